import { minBy } from 'es-toolkit'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { useCommands } from '@renderer/core/commands'
import type { Point } from '@shared/campaign'
import { addCornerAfter, distance, handlesOf, moveHandle, withoutCorner } from '@shared/base/geometry'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import type { Camera } from './useCamera'

export interface Corners {
  /** Which corner is in hand, counted from 1, and of how many. */
  inHand: Readonly<Ref<{ number: number; of: number } | undefined>>
  /** Moves the corner in hand, by map units. Returns whether there was one. */
  move(by: Point): boolean
  release(): void
}

/** Takes a corner of the selected zone in hand, to move, remove or add to, and keeps it under the crosshair. */
export function useCorners(camera: Camera, onTaken: () => void): Corners {
  const atlas = useAtlas()
  const tools = useTools()
  // A place, not an index: storing an outline may put its corners in another order.
  const held = shallowRef<Point>()
  const release = (): void => (held.value = undefined)
  watch(() => atlas.zone?.id, release)

  const handles = computed(() => (atlas.zone ? handlesOf(atlas.zone.shape) : []))
  const nearest = (to: Point): Point | undefined => minBy(handles.value, (handle) => distance(handle, to))
  const corner = computed(() => held.value && nearest(held.value))
  const index = computed(() => (corner.value ? handles.value.indexOf(corner.value) : -1))

  function hold(at: Point | undefined): void {
    held.value = at
    if (corner.value) camera.olMap.getView().setCenter([...corner.value])
    onTaken()
  }

  const takeNext = (): void => hold(handles.value[(index.value + 1) % handles.value.length])
  const takePrevious = (): void => hold(handles.value.at(Math.max(index.value, 0) - 1))

  function move([right, up]: Point): boolean {
    const from = corner.value
    if (!from || !atlas.zone) return false
    const to: Point = [from[0] + right, from[1] + up]
    tools.reshape(atlas.zone, moveHandle(atlas.zone.shape, from, to))
    hold(to)
    return true
  }

  function add(): void {
    const after = corner.value ?? nearest(camera.center())
    if (!after || !atlas.zone) return
    const shape = addCornerAfter(atlas.zone.shape, after)
    const added = handlesOf(shape)[handles.value.indexOf(after) + 1]
    tools.reshape(atlas.zone, shape)
    hold(added)
  }

  function remove(): void {
    if (!corner.value || !atlas.zone) return
    tools.reshape(atlas.zone, withoutCorner(atlas.zone.shape, corner.value))
    hold(held.value)
  }

  const hasZone = (): boolean => tools.tool === 'select' && !!atlas.zone
  const hasPolygon = (): boolean => hasZone() && atlas.zone?.shape.kind === 'polygon'
  useCommands('Atlas', [
    {
      id: 'map.corner',
      label: 'Take the zone’s next corner',
      shortcuts: ['n'],
      enabled: hasZone,
      run: takeNext,
    },
    {
      id: 'map.previousCorner',
      label: 'Take the zone’s previous corner',
      shortcuts: ['shift+n'],
      enabled: hasZone,
      run: takePrevious,
    },
    {
      id: 'map.addCorner',
      label: 'Add a corner to the zone',
      shortcuts: ['a'],
      enabled: hasPolygon,
      run: add,
    },
    {
      id: 'map.removeCorner',
      label: 'Remove the corner in hand',
      shortcuts: ['x'],
      enabled: () => hasPolygon() && !!corner.value,
      run: remove,
    },
  ])

  const inHand = computed(() => corner.value && { number: index.value + 1, of: handles.value.length })
  return { inHand, move, release }
}
