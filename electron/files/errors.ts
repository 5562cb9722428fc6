import { messageOf } from '@shared/base/errors'

/** The system's code for a failure, such as `ENOENT`. */
export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? ''

/** Makes a `catch` handler that answers these codes with a fallback, and throws any other failure. */
export const onCodes =
  <T>(codes: string[], fallback: T) =>
  (error: unknown): T => {
    if (codes.includes(codeOf(error))) return fallback
    throw error
  }

/** The result of reading a file, or undefined if it does not exist. Any other failure is thrown. */
export const ifPresent = <T>(reading: Promise<T>): Promise<T | undefined> =>
  reading.catch(onCodes(['ENOENT'], undefined))

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EACCES: 'Veilkeeper is not allowed to use the folder.',
  EPERM: 'Veilkeeper is not allowed to use the folder.',
  EROFS: 'The disk is read-only.',
  EIO: 'The disk reported a fault.',
  ENOENT: 'The folder is missing.',
  ENOTDIR: 'A file stands where the folder should be.',
  EEXIST: 'A file stands where the folder should be.',
}

/** Why a file operation failed, as a sentence for the GM. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? messageOf(error)
