import { EditorSelection, type StateCommand } from '@codemirror/state'
import { clamp, inRange } from 'es-toolkit'
import { markedSecrets, SECRET_MARK } from '@shared/world/prose'

/** Makes the selection secret, or, inside a secret part, makes that part open again. */
export const toggleSecret: StateCommand = ({ state, dispatch }) => {
  const { from, to, empty } = state.selection.main
  const width = SECRET_MARK.length
  const text = state.doc.toString()
  const touched = markedSecrets(text).filter((part) => part.from < to && from < part.to)
  const marks = touched.flatMap((part) => part.marks)
  const [first, last] = [touched[0], touched.at(-1)]
  if (first && first.from <= from && to <= first.to) {
    dispatch(state.update({ changes: marks, userEvent: 'delete' }))
    return true
  }
  // Marks do not nest, so the parts that the selection touches join it. A lone % beside a mark would shift it.
  let start = Math.min(from, first?.from ?? from)
  const end = clamp(last?.to ?? to, to, text.length)
  if (!empty && text[start - 1] === '%' && text[start - 2] !== '%') start--
  const closing = text[end - 1] === '%' && text[end - 2] !== '%' && !empty ? ` ${SECRET_MARK}` : SECRET_MARK
  const changes = state.changes([
    { from: start, insert: SECRET_MARK },
    ...marks,
    { from: end, insert: closing },
  ])
  const selection = EditorSelection.range(start + width, end + width * (1 - marks.length))
  dispatch(state.update({ changes, selection, userEvent: 'input' }))
  return true
}

/** Puts a pair of marks round the selection, or takes them away if they are there. */
export const toggleMarks =
  (mark: string): StateCommand =>
  ({ state, dispatch }) => {
    const { from, to } = state.selection.main
    const around = [
      { from: Math.max(0, from - mark.length), to: from },
      { from: to, to: to + mark.length },
    ]
    const selection = EditorSelection.range(from + mark.length, to + mark.length)
    const marked = around.every((range) => state.sliceDoc(range.from, range.to) === mark)
    const added = [from, to].map((at) => ({ from: at, insert: mark }))
    dispatch(state.update(marked ? { changes: around } : { changes: added, selection }))
    return true
  }

/** Opens a link before the selection, which then serves as the name to look for. */
export const openLink: StateCommand = ({ state, dispatch }) => {
  const { from, to } = state.selection.main
  dispatch(
    state.update({ changes: { from, insert: '[[' }, selection: { anchor: to + 2 }, userEvent: 'input.type' }),
  )
  return true
}

const MARKER = /(?:[-*+>]|\d+[.)])/.source
const MARKED_LINE = new RegExp(`^ *${MARKER} `)
const MARKED_TWICE = new RegExp(`^( *)(${MARKER}) (?:\\[ \\] )?( *${MARKER})$`)

/** A list within a quotation is no repeat, and nor is a year after a bullet. An indented marker starts a sublist. */
const repeats = (given: string, typed: string): boolean =>
  given === typed || /^[-*+]{2}$/.test(given + typed) || (given !== '>' && typed.startsWith(' '))

/** For the space bar. Enter continues a list or a quotation, and a marker typed from habit replaces that one. */
export const absorbMarker: StateCommand = ({ state, dispatch }) => {
  const { from, to } = state.selection.main
  const start = state.doc.lineAt(from).from
  const [, indent, given, typed] = MARKED_TWICE.exec(state.sliceDoc(start, from)) ?? []
  if (!given || !typed || !repeats(given, typed)) return false
  const above = state.doc.lineAt(state.sliceDoc(0, start).trimEnd().length)
  if (above.from === start || !MARKED_LINE.test(above.text)) return false
  const insert = `${indent}${typed} `
  const selection = { anchor: start + insert.length }
  dispatch(state.update({ changes: { from: start, to, insert }, selection, userEvent: 'input.type' }))
  return true
}

const EMPTY_ITEM = /^(?:[-*+]|\d+[.)]) (?:\[ \] )?$/

/** For Enter on a list's empty last item. Without a blank line, the next paragraph would join the item above. */
export const leaveList: StateCommand = ({ state, dispatch }) => {
  const { from, empty } = state.selection.main
  const { doc } = state
  const line = doc.lineAt(from)
  if (!empty || from < line.to || !EMPTY_ITEM.test(line.text)) return false
  const hasWords = (number: number): boolean =>
    inRange(number, 1, doc.lines + 1) && doc.line(number).text.trim() !== ''
  if (!hasWords(line.number - 1) || hasWords(line.number + 1)) return false
  const changes = { from: line.from, to: line.to, insert: '\n' }
  dispatch(
    state.update({ changes, selection: { anchor: line.from + 1 }, scrollIntoView: true, userEvent: 'input' }),
  )
  return true
}
