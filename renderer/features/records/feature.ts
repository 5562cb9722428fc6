import type { Feature } from '@renderer/core/navigation'
import { FULL_PAGE_PATH } from './page-route'

export default {
  pages: [{ path: FULL_PAGE_PATH, load: () => import('./FullPage.vue') }],
} satisfies Feature
