import { defineAsyncComponent } from 'vue'

export const CalendarPage = defineAsyncComponent(() => import('./CalendarPage.vue'))
export const EventDialog = defineAsyncComponent(() => import('./EventDialog.vue'))
export { happeningsOn, withShift } from './happenings'
