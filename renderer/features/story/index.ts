import { defineAsyncComponent } from 'vue'

export const RelationDialog = defineAsyncComponent(() => import('./courts/RelationDialog.vue'))
