import type { RouteLocationRaw } from 'vue-router'
import type { Id, Minutes } from '@shared/campaign'

/** The map at a location, previewing a time without moving the clock. */
export const routeToPreview = (location: Id, at: Minutes): RouteLocationRaw => ({
  path: '/atlas',
  query: { location, at },
})
