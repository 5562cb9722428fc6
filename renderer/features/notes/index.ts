import { defineAsyncComponent } from 'vue'

export const NotesFields = defineAsyncComponent(() => import('./NotesFields.vue'))
export const NotesTies = defineAsyncComponent(() => import('./NotesTies.vue'))
export const MarkdownField = defineAsyncComponent(() => import('./MarkdownField.vue'))
export const BacklinkList = defineAsyncComponent(() => import('./reading/BacklinkList.vue'))
export const MarkdownText = defineAsyncComponent(() => import('./reading/MarkdownText.vue'))
export const RecordText = defineAsyncComponent(() => import('./reading/RecordText.vue'))
export const ProseBlock = defineAsyncComponent(() => import('./reading/ProseBlock.vue'))
export const RecordLink = defineAsyncComponent(() => import('./reading/RecordLink.vue'))
export const PlaceTables = defineAsyncComponent(() => import('./rolling/PlaceTables.vue'))
export const TablePicker = defineAsyncComponent(() => import('./rolling/TablePicker.vue'))
export const AttachedRolls = defineAsyncComponent(() => import('./rolling/AttachedRolls.vue'))
export { useNewNote } from './new-note'
export { describeTarget } from './targets'
