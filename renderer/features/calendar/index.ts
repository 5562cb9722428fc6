import { defineAsyncComponent } from 'vue'

export const CalendarPage = defineAsyncComponent(() => import('./CalendarPage.vue'))
export { happeningsOn } from './happenings'
