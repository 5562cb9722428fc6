import { shallowRef } from 'vue'
import type { Id, Minutes } from '@shared/campaign'

export type Subject = 'statblocks' | 'packet' | 'vault' | 'geojson'

/** What the dialog starts with. The GM can change all of it there. */
export interface ExportRequest {
  /** Statblocks, unless given. */
  subject?: Subject
  /** In the order they are exported. */
  spiritIds?: readonly Id[]
  locationId?: Id
  mapId?: Id
  /** Of a prep packet; the clock's, unless given. */
  time?: Minutes
}

export const exportRequest = shallowRef<ExportRequest | null>(null)

export function openExport(request: ExportRequest): void {
  exportRequest.value = request
}
