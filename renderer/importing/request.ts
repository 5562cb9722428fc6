import { shallowRef } from 'vue'
import type { TableKind } from '@shared/exchange/import'

/** One thing to import: a file, pasted text, or the files of a folder of notes, named by their paths. */
export interface Source {
  name: string
  files: { name: string; blob: Blob }[]
}

export interface ImportRequest {
  /** What a table is taken for, if its columns do not say. */
  table?: TableKind
  /** They are previewed one after another. With none, the dialog asks for one. */
  sources: Source[]
}

export const importRequest = shallowRef<ImportRequest | null>(null)

export function openImport({ table }: { table?: TableKind } = {}): void {
  importRequest.value = { table, sources: [] }
}

export function queueImports(sources: Source[]): void {
  if (sources.length === 0) return
  importRequest.value = {
    ...importRequest.value,
    sources: [...(importRequest.value?.sources ?? []), ...sources],
  }
}

export function closeImport(): void {
  importRequest.value = null
}

/** Moves on to the next source, or closes the dialog after the last. */
export function finishImport(): void {
  const sources = importRequest.value?.sources.slice(1) ?? []
  importRequest.value = sources.length > 0 ? { ...importRequest.value, sources } : null
}
