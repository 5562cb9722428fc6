import { findPicture } from '@shared/campaign'
import type { Statblock } from '@shared/rules'
import type { EncodedPicture, ExportRequest } from './format'
import { paragraphsOf } from './prose'

/** By the name that a text gives. */
export type Illustrations = ReadonlyMap<string, EncodedPicture>

/** The picture that a text embeds. One that the campaign lacks is reported. */
export async function loadIllustration(
  { campaign, loadPicture, onWarning }: ExportRequest,
  name: string,
): Promise<EncodedPicture | undefined> {
  const picture = findPicture(campaign, name)
  const loaded = picture && (await loadPicture?.(picture.image))
  if (!loaded) onWarning?.(`The picture “${name}” could not be found.`)
  return loaded
}

export async function illustrationsOf(
  request: ExportRequest,
  statblocks: Statblock[],
): Promise<Illustrations> {
  const entries = statblocks.flatMap(({ sections }) => sections).flatMap(({ entries }) => entries)
  const names = entries
    .filter(({ markdown }) => markdown?.includes('!['))
    .flatMap(paragraphsOf)
    .flatMap(({ pictures }) => pictures)
    .map(({ name }) => name)
  const loaded = new Map<string, EncodedPicture>()
  for (const name of new Set(names)) {
    const picture = await loadIllustration(request, name)
    if (picture) loaded.set(name, picture)
  }
  return loaded
}
