import type { RouteLocationRaw } from 'vue-router'

/** `over` is a number of days, and `at` a location's id. Without them, it is the digest of the last jump. */
export const routeToSightings = (query: { over?: string; at?: string } = {}): RouteLocationRaw => ({
  path: '/story',
  query: { tab: 'sightings', ...query },
})
