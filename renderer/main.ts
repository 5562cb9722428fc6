// First: in the browser host it takes the secret out of the address, which the router would read as a route.
import './host'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './shell/App.vue'
import { keepStoring } from './shell/keep-storing'
import { createAppRouter } from './shell/router'
import './ui/styles'
import { showError } from './ui/toasts'

keepStoring()
const app = createApp(App)
app.config.errorHandler = showError
window.addEventListener('unhandledrejection', ({ reason }) => showError(reason))
app.use(createPinia()).use(createAppRouter()).mount('#app')
