import type { Id } from './records/fields'

export const newId = (): Id => crypto.randomUUID()
