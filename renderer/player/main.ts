import { createApp } from 'vue'
import '@renderer/ui/styles'
import PlayerWindow from './PlayerWindow.vue'

createApp(PlayerWindow).mount('#app')
