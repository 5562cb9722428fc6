import { useLocalStorage } from '@vueuse/core'
import { createRouter, createWebHashHistory, type Router } from 'vue-router'
import { views } from './features'
import { keepCourse } from './keep-course'

/** Where the GM last was in each view, so that the rail and a restart both lead back there. */
export const lastVisited = useLocalStorage<Record<string, string>>(
  'veilkeeper.visited',
  {},
  { flush: 'sync' },
)
const lastView = useLocalStorage('veilkeeper.view', '', { flush: 'sync' })

export function createAppRouter(): Router {
  const home = views.find(({ id }) => id === lastView.value) ?? views[0]
  const router = createRouter({
    history: createWebHashHistory(),
    routes: [
      ...views.map(({ id, load }) => ({ name: id, path: `/${id}`, component: load })),
      ...(home ? [{ path: '/', redirect: lastVisited.value[home.id] ?? `/${home.id}` }] : []),
    ],
  })
  keepCourse(router)
  router.afterEach(({ name, fullPath }, _from, failure) => {
    if (failure || typeof name !== 'string') return
    lastView.value = name
    lastVisited.value[name] = fullPath
  })
  return router
}
