import { createRouter, createWebHashHistory, type Router } from 'vue-router'
import { z } from 'zod'
import { usePreference } from '@renderer/core/storage'
import { finishTyping } from '@renderer/core/ui/fields/typing'
import { pages, views } from './features'
import { protectPendingNavigation } from './pending-navigation'

/** Where the GM last was in each view, so that the rail and a restart both lead back there. */
export const lastVisited = usePreference('visited', z.record(z.string(), z.string()), {})
const lastView = usePreference('view', z.string(), '')

export function createAppRouter(): Router {
  const home = views.find(({ id }) => id === lastView.value) ?? views[0]
  const router = createRouter({
    history: createWebHashHistory(),
    routes: [
      ...views.map(({ id, load }) => ({ name: id, path: `/${id}`, component: load })),
      ...pages.map(({ path, load }) => ({ path, component: load, props: true })),
      ...(home ? [{ path: '/', redirect: lastVisited.value[home.id] ?? `/${home.id}` }] : []),
    ],
  })
  protectPendingNavigation(router)
  router.options.history.listen(finishTyping)
  router.afterEach(({ name, fullPath }, _from, failure) => {
    if (failure || typeof name !== 'string') return
    lastView.value = name
    lastVisited.value = { ...lastVisited.value, [name]: fullPath }
  })
  return router
}
