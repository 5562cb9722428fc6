import { watch } from 'vue'
import { useCommands } from '@renderer/commands'
import type { Point } from '@shared/campaign'
import { distance, handlesOf, moveHandle } from '@shared/geometry'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import type { Camera } from './useCamera'

export interface Corners {
  /** Moves the corner in hand, by map units. Returns whether there was one. */
  move(by: Point): boolean
  release(): void
}

/** Takes each corner of the selected zone in hand in turn, and keeps it under the crosshair. */
export function useCorners(camera: Camera, onTaken: () => void): Corners {
  const atlas = useAtlas()
  const tools = useTools()
  // A place, not an index: storing an outline may put its corners in another order.
  let held: Point | undefined

  const handles = (): Point[] => (atlas.zone ? handlesOf(atlas.zone.shape) : [])
  const nearest = (to: Point): Point | undefined =>
    handles().toSorted((a, b) => distance(a, to) - distance(b, to))[0]
  const release = (): void => (held = undefined)
  watch(() => atlas.zone?.id, release)

  function hold(corner: Point | undefined): void {
    held = corner
    if (corner) camera.olMap.getView().setCenter([...corner])
  }

  function takeNext(): void {
    const all = handles()
    const current = held && nearest(held)
    const index = all.findIndex((corner) => current && distance(corner, current) === 0)
    hold(all[(index + 1) % all.length])
    onTaken()
  }

  function move([right, up]: Point): boolean {
    const from = held && nearest(held)
    if (!from || !atlas.zone) return false
    const to: Point = [from[0] + right, from[1] + up]
    tools.reshape(atlas.zone, moveHandle(atlas.zone.shape, from, to))
    hold(nearest(to))
    return true
  }

  useCommands([
    {
      id: 'map.corner',
      label: 'Take the zone’s next corner, to move with Alt and an arrow',
      group: 'Atlas',
      shortcuts: ['n'],
      enabled: () => tools.tool === 'select' && !!atlas.zone,
      run: takeNext,
    },
  ])

  return { move, release }
}
