import { base64 } from '@scure/base'
import type { EncodedPicture } from './format'

export const dataUrlOf = ({ type, bytes }: EncodedPicture): string =>
  `data:${type};base64,${base64.encode(bytes)}`

export const bytesOfDataUrl = (url: string): Uint8Array => base64.decode(url.slice(url.indexOf(',') + 1))
