import { shallowRef } from 'vue'
import type { BeingTable, Id, Minutes } from '@shared/campaign'
import type { ExportSettings } from './job'

/** What the dialog starts with. The GM can change all of it there. */
export interface ExportPreset {
  /** A subject's id: statblocks, unless given. */
  subject?: string
  /** Asks for a PDF, whichever format was used last. */
  layout?: ExportSettings['layout']
  /** Spirits, unless given. */
  table?: BeingTable
  /** They are exported in this order. */
  beingIds?: readonly Id[]
  locationId?: Id
  mapId?: Id
  sessionId?: Id
  /** A prep packet is for this time, or else for the clock's. */
  time?: Minutes
}

export const exportPreset = shallowRef<ExportPreset | null>(null)

export function openExport(preset: ExportPreset): void {
  exportPreset.value = preset
}
