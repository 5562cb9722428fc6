import { defineAsyncComponent } from 'vue'

export { openExport } from './request'

/** Loaded when shown, since it brings the exporters with it. */
export const EditionBanner = defineAsyncComponent(() => import('./preview/EditionBanner.vue'))
