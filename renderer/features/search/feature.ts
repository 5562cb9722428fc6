import type { Feature } from '@renderer/core/navigation'
import SearchBox from './SearchBox.vue'
import SearchPalette from './SearchPalette.vue'

export default { topBar: [{ order: 2, component: SearchBox }], overlays: [SearchPalette] } satisfies Feature
