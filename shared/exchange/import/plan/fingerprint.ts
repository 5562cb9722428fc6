import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { isObject } from '@shared/base/values'
import { isUnset } from './unset'

const BYTES = 12

const inOneOrder = (_key: string, value: unknown): unknown =>
  isObject(value)
    ? Object.fromEntries(
        Object.entries(value)
          .filter(([, each]) => !isUnset(each))
          .sort(([a], [b]) => (a < b ? -1 : 1)),
      )
    : value

/** Equal for equal values, whatever the order of their keys and whichever blanks are spelled out. It is stored. */
export const fingerprint = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify([value], inOneOrder))).subarray(0, BYTES))
