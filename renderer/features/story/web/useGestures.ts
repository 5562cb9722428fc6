import { shallowRef, type Ref } from 'vue'
import { distance } from '@shared/base/geometry'
import type { Point } from '@shared/campaign'
import { NODE_RADIUS, placeIn } from './curves'
import type { Camera } from './useCamera'

/** A press that travels fewer pixels than this is a click. */
const SLACK = 4

/** A relation on its way, between two addresses. */
export interface Proposal {
  from: string
  to: string
}

interface Drag {
  move(event: PointerEvent): void
  drop?(): void
  cancel?(): void
}

interface Gestures {
  /** Whether the pointer has taken hold of the web or a node. */
  dragging: Readonly<Ref<boolean>>
  /** With an address, the press is on that node. */
  press(event: PointerEvent, address?: string): void
  move(event: PointerEvent): void
  release(): void
  cancel(): void
}

/** Dragging the ground pans. Dragging a node moves it, unless it is dropped on another, which relates them. */
export function useGestures(
  camera: Camera,
  places: Map<string, Point>,
  proposal: Ref<Proposal | null>,
  accept: () => void,
): Gestures {
  const dragging = shallowRef(false)
  let pressed: { pixel: Point; drag: Drag } | null = null

  function panning(start: PointerEvent): Drag {
    let last = start
    return {
      move(event) {
        camera.pan([event.clientX - last.clientX, event.clientY - last.clientY])
        last = event
      },
    }
  }

  function carrying(start: PointerEvent, address: string): Drag {
    const [home, grip] = [placeIn(places, { address }), camera.pointOf(start)]
    return {
      move(event) {
        const point = camera.pointOf(event)
        const [to] =
          [...places].find(([other, at]) => other !== address && distance(at, point) < NODE_RADIUS) ?? []
        if (to !== proposal.value?.to) proposal.value = to ? { from: address, to } : null
        places.set(address, to ? home : [home[0] + point[0] - grip[0], home[1] + point[1] - grip[1]])
      },
      drop: accept,
      cancel: () => places.set(address, home),
    }
  }

  function press(event: PointerEvent, address?: string): void {
    if (event.button !== 0 || !event.isPrimary) return
    pressed = {
      pixel: [event.clientX, event.clientY],
      drag: address ? carrying(event, address) : panning(event),
    }
  }

  function move(event: PointerEvent): void {
    // A press can end outside the frame before it is captured.
    if (!pressed || event.buttons === 0 || !event.isPrimary) return
    if (!dragging.value) {
      if (distance(pressed.pixel, [event.clientX, event.clientY]) < SLACK) return
      // Captured only now, since the capture takes the click from whatever was pressed.
      ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
      dragging.value = true
    }
    pressed.drag.move(event)
  }

  const ending = (how: 'drop' | 'cancel') => (): void => {
    if (dragging.value) pressed?.drag[how]?.()
    pressed = null
    dragging.value = false
  }

  return { dragging, press, move, release: ending('drop'), cancel: ending('cancel') }
}
