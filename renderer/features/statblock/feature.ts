import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/core/navigation'

export default {
  statblock: defineAsyncComponent(() => import('./BeingStatblock.vue')),
} satisfies Feature
