export { default as BeingPortrait } from './BeingPortrait.vue'
export { default as BeingSheets } from './inspector/BeingSheets.vue'
export { default as EndedMark } from './EndedMark.vue'
