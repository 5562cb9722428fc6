/** IndexedDB belongs to the origin: changing either part would show every GM an empty database. */
export const SCHEME = 'app'
const HOST = 'veilkeeper'

export const pageUrl = (page: string): string => `${SCHEME}://${HOST}/${page}`

/** Node gives a custom scheme the origin "null", so the parts are compared. */
export function isOwnUrl(url: string): boolean {
  const parsed = URL.parse(url)
  return parsed?.protocol === `${SCHEME}:` && parsed.host === HOST
}
