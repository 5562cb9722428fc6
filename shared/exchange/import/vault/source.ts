import { base64 } from '@scure/base'
import { attempt } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import type { VaultFile } from '@shared/campaign'
import type { NamedFile } from '@shared/host'
import { decodeText } from '../text'

/** A page's bytes as the campaign keeps them. */
export type Source = Pick<VaultFile, 'source' | 'encoding'>

/** A character of a string takes at most three bytes. The fourth leaves room for the properties. */
const MOST_BYTES = 4 * LIMITS.textLength

/** Keeps a byte-order mark, so that encoding the text again gives the very same bytes. */
const exactUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })

export const pageTooLong = (): InputError =>
  new InputError(
    `It is longer than ${formatNumber(LIMITS.textLength)} characters. Split it into several pages.`,
  )

/** `chosen` is the encoding of whichever pages are not UTF-8, since a vault may hold both kinds. */
export function sourceOf(file: NamedFile, chosen?: string): Source {
  if (file.bytes.length > MOST_BYTES) throw pageTooLong()
  const [, text] = attempt(() => exactUtf8.decode(file.bytes))
  if (text !== null) return { source: text, encoding: null }
  return { source: base64.encode(file.bytes), encoding: decodeText(file, chosen).encoding }
}

export const sourceBytes = ({ source, encoding }: Source): Uint8Array =>
  encoding ? base64.decode(source) : new TextEncoder().encode(source)

/** With the line ends that it was written with, and without a byte-order mark. */
export const sourceText = (stored: Source): string =>
  stored.encoding
    ? decodeText({ name: 'The page', bytes: sourceBytes(stored) }, stored.encoding).text
    : stored.source.replace(/^\ufeff/, '')
