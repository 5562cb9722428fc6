import { fold } from '@shared/base/text'

/** A header or keyword for matching: letters and digits only, so `Location ID` is `location_id`. */
export const squash = (text: string): string => fold(text.normalize('NFKC')).replace(/[^\p{L}\p{N}]/gu, '')

export const quoted = (text: string): string =>
  `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`.replace(/\s+/g, ' ')

export const isBlank = (text: string): boolean => /^[\s\p{Cc}\u200b]*$/u.test(text)

export const isPlaceholder = (text: string): boolean => /^(?:[-–—]+|n\/?a|null)$/i.test(text.trim())

// eslint-disable-next-line no-control-regex -- colour codes and control characters are what it removes
const UNPRINTABLE = /\x1b\[[\d;]*m|[^\P{Cc}\t\n]|[\u200b\ufeff]/gu

export const cleanParagraph = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(UNPRINTABLE, '').normalize('NFC')

export const cleanLine = (text: string): string =>
  cleanParagraph(text)
    .replace(/[\t\n\u00a0\u202f]+/g, ' ')
    .trim()
