export { default as PlayerScreen } from './PlayerScreen.vue'
