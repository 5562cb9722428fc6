import { Map } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/navigation'

/** The map's workers start with its code, so that they are ready by the time a campaign has been read. */
async function load(): Promise<typeof import('./AtlasView.vue')> {
  void import('@renderer/cartography').then(({ startWorkers }) => startWorkers())
  return import('./AtlasView.vue')
}

export default {
  views: [{ id: 'atlas', label: 'Atlas', icon: Map, order: 1, load }],
  overlays: [defineAsyncComponent(() => import('./MapIntake.vue'))],
} satisfies Feature
