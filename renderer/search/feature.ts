import type { Feature } from '@renderer/navigation'
import SearchBox from './SearchBox.vue'
import SearchPalette from './SearchPalette.vue'

export default { topBar: [{ order: 2, component: SearchBox }], overlays: [SearchPalette] } satisfies Feature
