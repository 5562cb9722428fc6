import { attempt } from 'es-toolkit'
import { IMAGE_FILES } from '@shared/base/images/types'
import { toDocument } from './document'
import type { Picture } from './records/picture'
import type { Campaign } from './tables'

const ENDINGS = new RegExp(`\\.(?:${IMAGE_FILES.extensions.join('|')})`, 'g')

const folded = (text: string): string => text.normalize().toLowerCase()

const unescaped = (text: string): string =>
  text
    .replace(/\\(?=\W|_)|(?<=&)amp;/g, '')
    .replace(/(?:%[\da-f]{2})+/gi, (escaped) => attempt(() => decodeURIComponent(escaped))[1] ?? escaped)

function* textsIn(value: unknown): Generator<string> {
  if (typeof value === 'string') yield value
  else if (typeof value === 'object') for (const part of Object.values(value ?? {})) yield* textsIn(part)
}

/**
 * The pictures that nothing names or refers to, not even in the trash. To be on the safe side, a name counts
 * wherever it is written, embedded or not.
 */
export function unusedPictures(campaign: Campaign): Picture[] {
  const pictures = [...campaign.pictures.values()]
  if (pictures.length === 0) return []
  const unused = new Set(pictures.flatMap(({ id, name }) => [id, folded(name)]))
  const lengths = new Set(pictures.map(({ name }) => folded(name).length))
  for (const written of textsIn({ ...toDocument(campaign), pictures: [] })) {
    unused.delete(written)
    for (const text of written.includes('.') ? new Set([written, unescaped(written)].map(folded)) : [])
      for (const { 0: ending, index } of text.matchAll(ENDINGS)) {
        const end = index + ending.length
        for (const length of lengths) unused.delete(text.slice(Math.max(0, end - length), end))
      }
  }
  return pictures.filter(({ id, name }) => unused.has(id) && unused.has(folded(name)))
}
