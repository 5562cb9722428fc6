import type { RouteLocationNormalized, Router } from 'vue-router'

/**
 * A view keeps its selection in its query, and may update it while the next view is still loading.
 * The router would take that for a change of mind, and drop the GM's click.
 */
export function protectPendingNavigation(router: Router): void {
  let pending: RouteLocationNormalized | null = null
  router.beforeEach((to, from) => {
    if (to.name === from.name) return pending?.fullPath ?? true
    pending = to
    return true
  })
  router.afterEach((to) => {
    if (to === pending) pending = null
  })
  router.onError(() => (pending = null))
}
