import { partition } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import { isImageFile } from '@shared/base/images/types'
import { isMarkdown, isPicturedMap, isVaultFile, mayHoldVaultFiles } from '@shared/exchange'
import { counted } from '@shared/base/text'
import type { ImportSource } from './request'

type NamedBlob = ImportSource['files'][number]

/** Markdown files go together with any pictures, and a map's data with its own. Any other file is its own import. */
export function sourcesOf(files: NamedBlob[]): ImportSource[] {
  if (isPicturedMap(files)) return [{ name: files.map(({ name }) => name).join(' and '), files }]
  const notes = files.filter(isMarkdown)
  const [linked, others] = partition(
    files,
    (file) => isMarkdown(file) || (notes.length > 0 && isImageFile(file)),
  )
  const name = notes.length === 1 ? (notes[0]?.name ?? '') : counted(notes.length, 'Markdown file')
  return [
    ...others.map((file) => ({ name: file.name, files: [file] })),
    ...(notes.length > 0 ? [{ name, files: linked }] : []),
  ]
}

export const pastedSource = (text: string): ImportSource => ({
  name: 'Pasted text',
  files: [{ name: 'Pasted text', blob: new Blob([text]) }],
})

/** `files` are named by their paths, which start with the folder. */
export function folderSource(files: NamedBlob[]): ImportSource {
  const wanted = files.filter(isVaultFile)
  const page = wanted.find(isMarkdown)
  if (!page) throw new InputError('The folder holds no Markdown notes.')
  return { name: page.name.split('/')[0] ?? '', files: wanted }
}

/** Every file in a dropped folder. */
export async function filesUnder(entry: FileSystemEntry): Promise<NamedBlob[]> {
  const name = entry.fullPath.slice(1)
  if (!mayHoldVaultFiles({ name })) return []
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    )
    return [{ name, blob }]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const files: NamedBlob[] = []
  // The reader gives a hundred entries at a time, and then none.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    )
    if (entries.length === 0) return files
    for (const child of entries) files.push(...(await filesUnder(child)))
  }
}
