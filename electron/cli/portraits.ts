import type { Images } from '@shared/archive'
import type { Spirit } from '@shared/campaign'
import type { Picture } from '@shared/exchange/export'
import { warn } from './output'

/** By hash, in types that a PDF can hold. */
export async function portraitsOf(spirits: Spirit[], images: Images): Promise<Map<string, Picture>> {
  const portraits = new Map<string, Picture>()
  for (const { name, portrait } of spirits) {
    if (!portrait || portraits.has(portrait.hash)) continue
    const { hash, type } = portrait
    const bytes = images.get(hash)
    if (!bytes) warn(`The portrait of “${name}” could not be found.`)
    else if (type !== 'image/webp') portraits.set(hash, { type, bytes })
    else portraits.set(hash, { type: 'image/png', bytes: await (await import('./webp')).webpToPng(bytes) })
  }
  return portraits
}
