import { omit, partition } from 'es-toolkit'
import {
  isTravelled,
  type Campaign,
  type CampaignMap,
  type Id,
  type MapSource,
  type Route,
} from '@shared/campaign'
import type { Incoming } from '../batch'
import { toPixels } from './world-frame'
import { freshIds, idAt, isSpareKey, isUnedited, kindOf } from './world-numbers'

interface ImportedLine {
  key: string
  line: Route
}

function uneditedLines({ routes }: Campaign, map: CampaignMap, { frame, told }: MapSource): ImportedLine[] {
  const inPixels = toPixels(map, frame)
  return Object.entries(told).flatMap(([key, last]) => {
    const line = routes.get(idAt(map.id, told, key))
    return line?.mapId === map.id && isUnedited(line, last, inPixels) ? { key, line } : []
  })
}

/**
 * The names, rivers and borders that came with a drawn world, which a picture of that world has for itself.
 * Travel still needs the roads, and what the GM has edited is the GM's.
 */
export function linesInPicture(campaign: Campaign, map: CampaignMap): Id[] {
  if (!map.source || map.background?.kind === 'image') return []
  return uneditedLines(campaign, map, map.source).flatMap(({ line }) =>
    isTravelled(line.kind) ? [] : line.id,
  )
}

/**
 * The lines that a world has lost and the GM has neither edited nor revealed, and what imports are to remember once
 * they are gone.
 */
export function lostLines(
  campaign: Campaign,
  map: CampaignMap,
  source: MapSource,
  rows: Incoming<'routes'>[],
  kinds: string[],
): { lost: Id[]; told: MapSource['told'] } {
  const keys = new Set(rows.map(({ id = '' }) => id))
  const lost = uneditedLines(campaign, map, source).filter(
    ({ key, line }) => !keys.has(key) && kinds.includes(kindOf(key)) && !line.revealed,
  )
  const [spare, numbered] = partition(
    lost.map(({ key }) => key),
    isSpareKey,
  )
  const told: MapSource['told'] = omit(source.told, spare)
  const freshId = freshIds(campaign, map.id, source.told)
  // A number that comes again is a new line, and not one that the GM deleted.
  for (const key of numbered) told[key] = { id: freshId(key) }
  return { lost: lost.map(({ line }) => line.id), told }
}
