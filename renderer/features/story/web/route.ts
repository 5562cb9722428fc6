import type { RouteLocationRaw } from 'vue-router'
import type { Subject } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'

/** The web around a record, or the whole web. */
export const routeToWeb = (centre?: Subject | null): RouteLocationRaw => ({
  path: '/story',
  query: { tab: 'web', around: centre ? addressOf(centre) : undefined },
})
