import type { Feature } from '@renderer/core/navigation'
import ExportLauncher from './ExportLauncher.vue'

export default { overlays: [ExportLauncher] } satisfies Feature
