/**
 * The stored paths whose values a migration rewrites, or whose schema has changed in a way that needs none.
 * Everywhere else, the tests hold each released value and schema to be just as it was.
 */
const RESHAPED: RegExp[] = [
  /^(spirits|mortals)\.tags\[\]$/,
  /^(locations|zones|spirits|mortals|notes)\.tonight$/,
  /^spirits\.(kind|sheets\.mythras\.overrides\.mireGripReach)$/,
  /^bonds.*\.state\.(powers\[\]|disease$)/,
  /^settings\.calendar\b.*\b(weekdays|festivals|seasons|equinoxes)\b/,
  /^settings\.calendar\(custom\)\.months(\[\]\.(id|days))?$/,
  /\.(condition|when)\b.*\.(weekday|weekdayId|moonId|on|from|to)\b/,
]

export const isReshaped = (path: string) => RESHAPED.some((pattern) => pattern.test(path))
