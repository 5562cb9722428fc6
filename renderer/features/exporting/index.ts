import { defineAsyncComponent } from 'vue'

export { openExport } from './request'

/** The banner is loaded when shown, since it brings the exporters with it. */
export const EditionBanner = defineAsyncComponent(() => import('./preview/EditionBanner.vue'))
