import { shallowRef } from 'vue'
import type { Id } from '@shared/campaign'

export interface ExportRequest {
  /** In the order they are exported. */
  spiritIds: readonly Id[]
}

export const exportRequest = shallowRef<ExportRequest | null>(null)

/** Opens the export dialog for these spirits. */
export function openExport(request: ExportRequest): void {
  exportRequest.value = request
}
