import { asGesture } from '@renderer/core/ui/gesture'
import { ARROWS } from '@shared/world/maps'
import type { Point } from '@shared/campaign'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import type { Camera } from './useCamera'
import { useCorners, type Corners } from './useCorners'
import type { Pointing } from './usePointing'

/** In pixels. The short step is with Shift. */
const [STEP, SHORT_STEP] = [40, 4]

export interface Keys {
  corner: Corners['inHand']
  /** Points at what lies under the crosshair. */
  aim(): void
  /** Returns whether the key was one of the map's. */
  handle(event: KeyboardEvent): boolean
}

/** The arrows move the map under a crosshair, and Enter clicks there. With Alt, they move the selection. */
export function useKeys(camera: Camera, pointing: Pointing, takeKeyboard: () => void): Keys {
  const { olMap, resolution } = camera
  const atlas = useAtlas()
  const tools = useTools()
  let nudging = {}

  function crosshair(): Point {
    // Pixels and map units agree only once the last pan has been drawn.
    olMap.renderSync()
    return olMap.getPixelFromCoordinate(camera.center()) as Point
  }
  const aim = (): void => pointing.point(crosshair())
  const corners = useCorners(camera, () => {
    takeKeyboard()
    aim()
  })

  function nudge([right, up]: Point): void {
    const { location, map } = atlas
    const by: Point = [right * resolution.value, up * resolution.value]
    if (corners.move(by)) return
    if (location?.pin && location.pin.mapId === map?.id)
      tools.pinLocation(location.id, pointing.pinAt([location.pin.at[0] + by[0], location.pin.at[1] + by[1]]))
  }

  function handle({ key, altKey, shiftKey, ctrlKey, metaKey, repeat }: KeyboardEvent): boolean {
    const arrow = ARROWS[key]?.map((part) => part * (shiftKey ? SHORT_STEP : STEP)) as Point | undefined
    if (ctrlKey || metaKey) return false
    if (!repeat) nudging = {}
    if (arrow && altKey) {
      if (!atlas.location && !atlas.zone && !atlas.route) return false
      asGesture(nudging, () => nudge(arrow))
    } else if (arrow) {
      corners.release()
      camera.pan(arrow)
    } else if (key === 'Enter' || key === ' ') pointing[shiftKey ? 'open' : 'press'](crosshair())
    else return false
    aim()
    return true
  }

  return { corner: corners.inHand, aim, handle }
}
