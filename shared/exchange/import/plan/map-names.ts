import { isEqual } from 'es-toolkit'
import { fittedName } from '@shared/base/secrets/cuts'
import type { Campaign, CampaignMap } from '@shared/campaign'
import { fold } from '@shared/base/text'
import { quoted } from '../../clean-text'
import { notice, type Batch } from '../batch'

/** A map's name, with a number if another map has it. One that it `couldBe` is no other map. */
export function nameApart(
  { maps }: Campaign,
  wanted: string,
  couldBe: (map: CampaignMap) => boolean = () => false,
): string {
  const taken = new Set([...maps.values()].flatMap((map) => (couldBe(map) ? [] : fold(map.name))))
  let name = wanted
  for (let count = 2; taken.has(fold(name)); count++) name = fittedName(wanted, ` (${count})`)
  return name
}

/**
 * Keeps a file's picture off a namesake of another size or crop. Laid over that map it would slip from under the grid,
 * pins and fog, and the file does not say which side has grown. A map that the file made is known under any name.
 */
export function apartFromOtherSizes(campaign: Campaign, batch: Batch): Batch {
  const { map } = batch
  if (!map?.values.background) return batch
  const { id, values, initial } = map
  const fits = ({ width, height, origin = initial?.origin }: CampaignMap): boolean =>
    width === initial?.width && height === initial.height && isEqual(origin, initial.origin)
  const made = campaign.maps.get(id)
  if (made && fits(made)) return { ...batch, map: { ...map, values: { ...values, name: made.name } } }
  const name = nameApart(campaign, values.name, fits)
  const hasNamesake = [...campaign.maps.values()].some((each) => fold(each.name) === fold(name))
  const named = { ...map, id: made || hasNamesake ? undefined : id, values: { ...values, name } }
  if (name === values.name) return { ...batch, map: named }
  const why = notice(
    `${quoted(values.name)} has another size or crop, so it stays as it is and this map is ${quoted(name)}. To keep your work on it, export the new map as an image and choose Replace the image.`,
  )
  return { ...batch, map: named, problems: [...batch.problems, why] }
}

/** A copy of a file's map replaces no other, so it takes a name of its own. */
export function namedAsCopy(campaign: Campaign, batch: Batch): Batch {
  const { map } = batch
  if (!map) return batch
  return { ...batch, map: { ...map, values: { ...map.values, name: nameApart(campaign, map.values.name) } } }
}
