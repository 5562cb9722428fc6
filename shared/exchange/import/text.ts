import { analyse } from 'chardet'
import { InputError } from '@shared/base/errors'
import type { NamedFile } from '@shared/host'
import { LIMITS } from '@shared/base/limits'
import { megabytes } from '@shared/base/text'

const SAMPLE_BYTES = 16_384
/** What Excel and Notepad write in Western countries when they do not write Unicode. */
export const LEGACY_ENCODING = 'windows-1252'

function detectEncoding(bytes: Uint8Array): string {
  const start = bytes.findIndex((byte) => byte > 127)
  if (start < 0) return 'UTF-8'
  // chardet tells Unicode reliably, but a few fantasy names are too little to choose among code pages.
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES))
  return (
    matches.find(({ name, confidence }) => /^UTF-(?:8|16)/.test(name) && confidence > 10)?.name ??
    LEGACY_ENCODING
  )
}

export function decodeText({ name, bytes }: NamedFile, chosen?: string): { text: string; encoding: string } {
  if (bytes.length > LIMITS.importTextBytes)
    throw new InputError(`${name} is larger than the limit of ${megabytes(LIMITS.importTextBytes)} of text.`)
  const encoding = chosen ?? detectEncoding(bytes)
  try {
    const decoder = new TextDecoder(encoding, { fatal: true })
    // Streaming keeps Node 20 off a short cut that reads Windows-1252's quotes and dashes as Latin-1.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding }
  } catch {
    throw new InputError(`${name} cannot be read as ${encoding} text. Save it again as UTF-8.`)
  }
}

/** Blanks the code fence around text copied from a chat, so that line numbers stay true. */
export function unfenced(text: string): string {
  const trimmed = text.trimEnd()
  return /^\s*```/.test(text) && trimmed.endsWith('```') ? trimmed.slice(0, -3).replace(/```.*/, '') : text
}
