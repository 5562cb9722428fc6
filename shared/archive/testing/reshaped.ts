/**
 * The stored paths whose values a migration rewrites, or whose schema has changed in a way that needs none.
 * Everywhere else, the tests hold each released value and schema to be just as it was.
 */
const RESHAPED: RegExp[] = []

export const isReshaped = (path: string) => RESHAPED.some((pattern) => pattern.test(path))
