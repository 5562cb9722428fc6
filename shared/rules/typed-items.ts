import { splitOutsideSecrets } from '@shared/base/secrets/cuts'

/** The items of a list that the GM typed in a field, without blank ones. */
export const typedItems = (text: string | null | undefined, separator = /[,;]/): string[] =>
  splitOutsideSecrets(text ?? '', separator).flatMap((item) => item.trim() || [])
