import { defineAsyncComponent } from 'vue'

export const NotesFields = defineAsyncComponent(() => import('./NotesFields.vue'))
export const MarkdownText = defineAsyncComponent(() => import('./reading/MarkdownText.vue'))
export const ProseBlock = defineAsyncComponent(() => import('./reading/ProseBlock.vue'))
export { useNewNote } from './new-note'
export { describeTarget } from './targets'
