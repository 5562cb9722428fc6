/** Whether a value is what a field holds until it is given one. */
export const isUnset = (value: unknown): boolean =>
  value == null || value === '' || value === false || (Array.isArray(value) && value.length === 0)
