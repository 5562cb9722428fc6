import { shallowRef } from 'vue'
import type { Id, Minutes } from '@shared/campaign'

/** What the dialog starts with. The GM can change all of it there. */
export interface ExportPreset {
  /** A subject's id: statblocks, unless given. */
  subject?: string
  /** In the order they are exported. */
  spiritIds?: readonly Id[]
  locationId?: Id
  mapId?: Id
  /** Of a prep packet; the clock's, unless given. */
  time?: Minutes
}

export const exportPreset = shallowRef<ExportPreset | null>(null)

export function openExport(preset: ExportPreset): void {
  exportPreset.value = preset
}
