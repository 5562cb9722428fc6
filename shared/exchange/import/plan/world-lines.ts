import { isTravelled, type Campaign, type CampaignMap, type Id } from '@shared/campaign'
import { digest } from './told'
import { toPixels } from './world-frame'
import { idAt } from './world-numbers'

/**
 * The names, rivers and borders that came with a drawn world, which a picture of that world has for itself.
 * Travel still needs the roads, and what the GM has renamed, redrawn or given a shift is the GM's.
 */
export function linesInPicture({ routes }: Campaign, map: CampaignMap): Id[] {
  if (!map.source || map.background?.kind === 'image') return []
  const inPixels = toPixels(map, map.source.frame)
  const { told } = map.source
  return Object.entries(told).flatMap(([key, last]) => {
    const line = routes.get(idAt(map.id, told, key))
    if (line?.mapId !== map.id || isTravelled(line.kind) || line.shift !== 0) return []
    const given = { name: line.name, kind: line.kind, path: line.path.map(inPixels) }
    return Object.entries(given).every(([field, value]) => digest(value) === last[field]) ? line.id : []
  })
}
