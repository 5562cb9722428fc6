export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value))

/** As JSON means it: neither null nor a list. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
