import { isNavigationFailure, NavigationFailureType } from 'vue-router'
import type { RouteLocationNormalized, Router } from 'vue-router'
import { showError } from '@renderer/core/ui/overlays/toasts'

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
  router.afterEach((to, _from, failure) => {
    if (to === pending) pending = null
    // An update that changes nothing passes no guard, and still cancels what was loading.
    else if (pending && isNavigationFailure(failure, NavigationFailureType.duplicated))
      router.push(pending.fullPath).catch(showError)
  })
  router.onError(() => (pending = null))
}
