import { plainText } from '@shared/world/prose'

/** A name as a map letters it: without the marks of its links and secret parts. */
export const letteredName = (name: string): string => plainText(name, () => [])
