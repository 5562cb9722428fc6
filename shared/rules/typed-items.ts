/** The items of a list that the GM typed in a field, without blank ones. */
export const typedItems = (text: string | null | undefined, separator = /[,;]/): string[] =>
  (text ?? '').split(separator).flatMap((item) => item.trim() || [])
