export { default as BondDue } from './BondDue.vue'
export { default as BondList } from './BondList.vue'
export { KIND_OPTIONS } from './kinds'
export { default as NewBondDialog } from './NewBondDialog.vue'
