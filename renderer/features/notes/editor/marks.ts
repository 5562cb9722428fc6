import { syntaxTree } from '@codemirror/language'
import type { Extension, Range } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import { linksIn, type Names } from '@shared/world/prose'

const mark = (name: string): Decoration => Decoration.mark({ class: name })

const [LINK, MISSING] = [mark('cm-link'), mark('cm-link cm-missing')]

/** By the names of the Markdown parser's nodes. */
const STYLES: [RegExp, Decoration][] = [
  [/Heading\d$/, mark('cm-heading')],
  [/^StrongEmphasis$/, mark('cm-strong')],
  [/^Emphasis$/, mark('cm-emphasis')],
  [/^(Header|Emphasis|Quote|List|Code)Mark$/, mark('muted')],
]

function marksInView({ state, viewport }: EditorView, names: Names): DecorationSet {
  const ranges: Range<Decoration>[] = linksIn(state.sliceDoc(viewport.from, viewport.to), names).map(
    ({ index, source, target }) =>
      (target ? LINK : MISSING).range(viewport.from + index, viewport.from + index + source.length),
  )
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      const style = STYLES.find(([pattern]) => pattern.test(name))?.[1]
      if (style && from < to) ranges.push(style.range(from, to))
    },
  })
  return Decoration.set(ranges, true)
}

/** Shows Markdown's structure, and which links lead somewhere. */
export const marks = (names: () => Names): Extension =>
  EditorView.decorations.of((view) => marksInView(view, names()))
