import { sumBy } from 'es-toolkit'

export function concatBytes(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(sumBy(parts, ({ length }) => length))
  let offset = 0
  for (const part of parts) {
    whole.set(part, offset)
    offset += part.length
  }
  return whole
}
