import { folderOf, lastPart, outwards } from '@shared/base/paths'
import type { Note } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { compareText } from '@shared/base/text'

/** A line of the tree: a note, or else a folder. */
export interface Row {
  name: string
  /** The folder that it is, or that its note is in. */
  path: string
  note?: Note
  /** From 1, as is its `position` among its `siblings`. */
  level: number
  position: number
  siblings: number
}

/** The rows in sight: in each open folder, its folders by name and then its notes in the order given. */
export function treeRows(notes: readonly Note[], isOpen: (path: string) => boolean): Row[] {
  const notesIn = groupBy(notes, ({ folder }) => folder)
  const foldersIn = groupBy([...new Set([...notesIn.keys()].flatMap(outwards))], folderOf)
  const rows: Row[] = []
  function list(path: string, level: number): void {
    const [folders, own] = [foldersIn.get(path)?.sort(compareText) ?? [], notesIn.get(path) ?? []]
    const siblings = folders.length + own.length
    let position = 0
    for (const inner of folders) {
      rows.push({ name: lastPart(inner), path: inner, level, position: ++position, siblings })
      if (isOpen(inner)) list(inner, level + 1)
    }
    for (const note of own) rows.push({ name: note.name, path, note, level, position: ++position, siblings })
  }
  list('', 1)
  return rows
}
