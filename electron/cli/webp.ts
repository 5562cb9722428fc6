import decoder from '@jsquash/webp/codec/dec/webp_dec.wasm?url&inline'
import decode, { init } from '@jsquash/webp/decode.js'
import { encode } from 'fast-png'
import { bytesOfDataUrl } from '@shared/exchange/export'

let ready: Promise<void> | undefined

export async function webpToPng(bytes: Uint8Array): Promise<Uint8Array> {
  await (ready ??= init({ wasmBinary: bytesOfDataUrl(decoder).slice().buffer }))
  return encode(await decode(new Uint8Array(bytes).buffer))
}
