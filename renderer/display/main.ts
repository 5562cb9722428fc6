import { createApp } from 'vue'
import '@renderer/core/ui/styles'
import PlayerWindow from './PlayerWindow.vue'

createApp(PlayerWindow).mount('#app')
