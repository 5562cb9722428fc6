import { defineAsyncComponent } from 'vue'

export const CalendarChanges = defineAsyncComponent(() => import('./CalendarChanges.vue'))
export const EventDialog = defineAsyncComponent(() => import('./EventDialog.vue'))
export { happeningsOn, withShift } from './happenings'
