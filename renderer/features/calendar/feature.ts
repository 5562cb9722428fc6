import { CalendarDays } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'

const load = (): Promise<object> => import('./CalendarView.vue')

export default {
  views: [{ id: 'calendar', label: 'Calendar', icon: CalendarDays, order: 2.5, digit: 0, load }],
} satisfies Feature
