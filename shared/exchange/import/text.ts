import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js'
import { chardet } from 'jschardet'
import { InputError } from '@shared/base/errors'
import type { NamedFile } from '@shared/host'
import { LIMITS } from '@shared/base/limits'
import { megabytes } from '@shared/base/text'
import { unreadable } from './file-names'

/** What Excel and Notepad write in Western countries when they do not write Unicode. */
export const LEGACY_ENCODING = 'windows-1252'

/** A few fantasy names are too little to choose among code pages, so the GM chooses any other. */
const DETECTION = {
  includeEncodings: ['ascii', 'utf-8', 'utf-16', LEGACY_ENCODING],
  maxBytes: LIMITS.importTextBytes,
}

export const notText = (name: string): InputError =>
  new InputError(
    /\.(?:[ct]sv|txt|md|\w*json)$/i.test(name)
      ? `${name} is not text, is damaged, or is UTF-16 with no byte-order mark. Save it again as UTF-8.`
      : unreadable(name),
  )

export function decodeText({ name, bytes }: NamedFile, chosen?: string): { text: string; encoding: string } {
  if (bytes.length > LIMITS.importTextBytes)
    throw new InputError(`${name} is larger than the limit of ${megabytes(LIMITS.importTextBytes)} of text.`)
  // The detector names no encoding for text that starts as a binary file does, such as "BM".
  const encoding = chosen ?? chardet.detect(bytes, DETECTION).encoding?.toLowerCase() ?? 'utf-8'
  try {
    // The detector calls both byte orders "UTF-16". The mark at the start says which it is.
    return {
      text: new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes),
      encoding,
    }
  } catch {
    throw chosen
      ? new InputError(`${name} cannot be read as ${chosen} text. Save it again as UTF-8.`)
      : notText(name)
  }
}

/** Blanks the code fence around text copied from a chat, so that line numbers stay true. */
export function unfenced(text: string): string {
  const trimmed = text.trimEnd()
  return /^\s*```(?!`*statblock)/.test(text) && trimmed.endsWith('```')
    ? trimmed.slice(0, -3).replace(/```.*/, '')
    : text
}
