import { Map } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/navigation'

export default {
  views: [{ id: 'atlas', label: 'Atlas', icon: Map, order: 1, load: () => import('./AtlasView.vue') }],
  overlays: [defineAsyncComponent(() => import('./MapIntake.vue'))],
} satisfies Feature
