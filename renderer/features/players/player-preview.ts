import { shallowRef } from 'vue'
import type { Id } from '@shared/campaign'
import type { RevealableTable } from '@shared/players/edition'

export interface RevealableRef {
  table: RevealableTable
  id: Id
}

export const previewed = shallowRef<RevealableRef | null>(null)

export const PREVIEW_LABEL = 'See it as they will'

/** Shows the GM a record as players get it, or would once it is revealed. */
export function previewForPlayers(record: RevealableRef): void {
  previewed.value = record
}
