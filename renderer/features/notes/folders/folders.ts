import { lastPart, outwards } from '@shared/base/paths'
import type { Campaign, Draft, Id, Note } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { compareText, fold } from '@shared/base/text'

/** A path as it is stored, however it was typed: `Lore/Gods`. */
export const folderPath = (...typed: string[]): string =>
  typed
    .flatMap((each) => each.split('/'))
    .map((name) => name.trim())
    .filter(Boolean)
    .join('/')

export const isWithinFolder = (path: string, outer: string): boolean => `${path}/`.startsWith(`${outer}/`)

export const notesWithin = ({ notes }: Campaign, path: string): Note[] =>
  [...notes.values()].filter(({ folder }) => isWithinFolder(folder, path))

export function allFolders({ notes }: Campaign): string[] {
  const used = new Set([...notes.values()].map(({ folder }) => folder))
  return [...new Set([...used].flatMap(outwards))].sort(compareText)
}

/** A typed path, spelled as the folders that it passes through already are. */
export function spelledAsKnown(path: string, known: string[]): string {
  for (const outer of outwards(path)) {
    const found = known.includes(outer) ? outer : known.find((each) => fold(each) === fold(outer))
    if (found) return found + path.slice(outer.length)
  }
  return path
}

/** What can be moved into a folder. */
export type Filed = { noteId: Id } | { path: string }

/** Gives a folder a new path, which renames or moves it. Should that be another's, the two become one. */
export function repathFolder(draft: Draft, from: string, to: string): void {
  for (const { id, folder } of notesWithin(draft.campaign, from))
    draft.update('notes', id, { folder: to + folder.slice(from.length) })
}

export const INTO_ITSELF = 'A folder cannot be moved into itself.'

export const canFile = (filed: Filed, folder: string): boolean =>
  !('path' in filed && isWithinFolder(folder, filed.path))

export function fileIn(draft: Draft, filed: Filed, folder: string): void {
  if (!canFile(filed, folder)) throw new InputError(INTO_ITSELF)
  if ('path' in filed) repathFolder(draft, filed.path, folderPath(folder, lastPart(filed.path)))
  else draft.update('notes', filed.noteId, { folder })
}
