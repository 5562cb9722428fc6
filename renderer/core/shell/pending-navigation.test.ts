import { expect, test } from 'vitest'
import { createMemoryHistory, createRouter } from 'vue-router'
import { protectPendingNavigation } from './pending-navigation'

test.each(['/atlas?map=fen', '/atlas'])(
  'a view that updates its address to %s does not cancel the move to another view',
  async (address) => {
    let finishLoading
    const slowView = new Promise((resolve) => (finishLoading = () => resolve({})))
    const routes = [
      { name: 'atlas', path: '/atlas', component: {} },
      { name: 'backups', path: '/backups', component: () => slowView },
    ]
    const router = createRouter({ history: createMemoryHistory(), routes })
    protectPendingNavigation(router)
    await router.push('/atlas')

    const click = router.push('/backups')
    await new Promise((resolve) => setImmediate(resolve))
    const update = router.replace(address)
    await new Promise((resolve) => setImmediate(resolve))
    finishLoading()
    await Promise.all([click, update])
    await new Promise((resolve) => setImmediate(resolve))
    expect(router.currentRoute.value.fullPath).toBe('/backups')

    await router.replace('/backups?show=trash')
    expect(router.currentRoute.value.fullPath).toBe('/backups?show=trash')
  },
)
