import { shallowRef } from 'vue'

/** One thing to import: a file, pasted text, or the files of a folder of notes, named by their paths. */
export interface ImportSource {
  name: string
  files: { name: string; blob: Blob }[]
}

/** Sources are previewed one after another. With none, the dialog asks for one; null closes it. */
export const importQueue = shallowRef<ImportSource[] | null>(null)

export function openImport(): void {
  importQueue.value ??= []
}

export function queueImports(sources: ImportSource[]): void {
  if (sources.length > 0) importQueue.value = [...(importQueue.value ?? []), ...sources]
}

export function closeImport(): void {
  importQueue.value = null
}

/** Moves on to the next source, or closes the dialog after the last. */
export function finishImport(): void {
  const rest = importQueue.value?.slice(1) ?? []
  importQueue.value = rest.length > 0 ? rest : null
}
