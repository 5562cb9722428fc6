export { default as RecordInput } from './RecordInput.vue'
