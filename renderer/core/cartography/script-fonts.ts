import { eastAsianFontsFor } from '@shared/exchange/export/pdf/layout/families'
import { formatTime } from '@shared/world/calendar'
import { markersOn, nameOn, zonesOn } from '@shared/world/maps'
import { EAST_ASIAN } from './canvas'
import { circlesOf } from './marks/links'
import type { MapScene } from './scene'

/** The GM's own words that a face of a map may be lettered with. */
function wordsOn(scene: MapScene): string[] {
  const { campaign, map, side, time, shading, layers } = scene
  return [
    map.name,
    shading ? formatTime(campaign.settings.calendar, time) : '',
    ...markersOn(campaign.locations, map, side).map(({ location }) => nameOn(location, side)),
    ...zonesOn(campaign.zones, map, side).map((zone) => nameOn(zone, side)),
    ...[...campaign.routes.values()].flatMap(({ mapId, name }) => (mapId === map.id ? name : [])),
    ...(layers.reach ? circlesOf(scene).map(({ being, label }) => being.name + label) : []),
  ]
}

/** Labels are kept until fonts load, and a font made from bytes does not announce itself. */
const forgetLabels = (): boolean => document.fonts.dispatchEvent(new Event('loadingdone'))

/** Paints with the book's Chinese, Japanese and Korean fonts if the scenes need them, as the computer may have none. */
export async function withScriptFonts<T>(scenes: MapScene[], paint: () => Promise<T>): Promise<T> {
  const files = eastAsianFontsFor(scenes.flatMap(wordsOn).join(''))
  if (files.length === 0) return paint()
  const faces = await Promise.all(
    files.map(async (file) => new FontFace(EAST_ASIAN, new Uint8Array((await file()).default)).load()),
  )
  // The last to be added is the first to be tried.
  for (const face of faces.toReversed()) document.fonts.add(face)
  forgetLabels()
  try {
    return await paint()
  } finally {
    for (const face of faces) document.fonts.delete(face)
    forgetLabels()
  }
}
