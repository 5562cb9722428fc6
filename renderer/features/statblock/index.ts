export type { Override } from './override'
export { default as SpiritStatblock } from './SpiritStatblock.vue'
export { default as StatblockView } from './StatblockView.vue'
export { default as StatValue } from './StatValue.vue'
