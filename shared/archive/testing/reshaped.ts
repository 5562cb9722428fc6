/**
 * By format, the stored paths whose values the migration to it rewrites, or whose schema it changed in a way
 * that needs none. Everywhere else, the tests hold each released value and schema to be just as it was.
 */
const RESHAPED: Record<number, RegExp[]> = {
  2: [
    /^(spirits|mortals)\.tags\[\]$/,
    /^(locations|zones|spirits|mortals|notes)\.tonight$/,
    /^spirits\.(kind|sheets\.mythras\.overrides\.mireGripReach)$/,
    /^bonds.*\.state\.(powers\[\]|disease$)/,
    /^settings\.calendar\b.*\b(weekdays|festivals|seasons|equinoxes)\b/,
    /^settings\.calendar\(custom\)\.months(\[\]\.(id|days))?$/,
    /\.(condition|when)\b.*\.(weekday|weekdayId|moonId|on|from|to)\b/,
  ],
}

export const isReshaped = (path: string, since: number) =>
  Object.entries(RESHAPED).some(
    ([format, patterns]) => Number(format) > since && patterns.some((pattern) => pattern.test(path)),
  )
