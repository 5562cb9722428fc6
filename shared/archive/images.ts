import { cloneDeepWith } from 'es-toolkit'
import { fromDocument, toDocument, type Campaign, type ImageRef } from '@shared/campaign'
import { image } from '@shared/base/images/schema'
import { sha256 } from './container'

/** Every image that a JSON value refers to, once each. It looks everywhere, so none in the trash is missed. */
export function imagesIn(value: unknown): ImageRef[] {
  const found = new Map<string, ImageRef>()
  const visit = (part: unknown): void => {
    if (typeof part !== 'object' || part === null) return
    const reference = 'hash' in part ? image.safeParse(part).data : undefined
    if (reference) found.set(reference.hash, reference)
    else Object.values(part).forEach(visit)
  }
  visit(value)
  return [...found.values()]
}

export const imagesOf = (campaign: Campaign): ImageRef[] => imagesIn(toDocument(campaign))

/** A campaign with other bytes for its images, given by their old hashes, and those bytes by their own. */
export async function withImages(
  campaign: Campaign,
  replacements: ReadonlyMap<string, Uint8Array>,
): Promise<{ campaign: Campaign; images: Map<string, Uint8Array> }> {
  const [images, hashes] = [new Map<string, Uint8Array>(), new Map<string, string>()]
  for (const { hash } of imagesOf(campaign)) {
    const bytes = replacements.get(hash)
    if (!bytes) continue
    const ownHash = await sha256(bytes)
    images.set(ownHash, bytes)
    hashes.set(hash, ownHash)
  }
  const document = cloneDeepWith(toDocument(campaign), (value, key) =>
    key === 'hash' ? hashes.get(value) : undefined,
  )
  return { campaign: fromDocument(document), images }
}
