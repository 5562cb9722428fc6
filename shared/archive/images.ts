import { toDocument, type Campaign, type ImageRef } from '@shared/campaign'
import { image } from '@shared/base/images/schema'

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
