import type { Feature } from '@renderer/navigation'
import ExportLauncher from './ExportLauncher.vue'

export default { overlays: [ExportLauncher] } satisfies Feature
