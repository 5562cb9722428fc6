import { megabytes } from '@shared/base/text'
import { InputError } from './errors'
import { LIMITS } from './limits'

/** Refuses a file that is past the limit. Call it before reading the file. */
export function checkFileSize(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new InputError(`${name} is larger than the limit of ${megabytes(LIMITS.fileBytes)}.`)
  }
}
