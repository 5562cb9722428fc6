export { default as FieldsForm } from './forms/FieldsForm.vue'
export { useSystems } from './systems-in-use'
export { referencePages } from './pages'
