// First: in the browser host it takes the secret out of the address, which the router would read as a route.
import './core/host'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './core/shell/App.vue'
import { createAppRouter } from './core/shell/router'
import './core/ui/styles'
import { showError } from './core/ui/overlays/toasts'

const app = createApp(App)
app.config.errorHandler = showError
window.addEventListener('unhandledrejection', ({ reason }) => showError(reason))
app.use(createPinia()).use(createAppRouter()).mount('#app')
