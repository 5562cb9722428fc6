import { syntaxTree } from '@codemirror/language'
import { StateField, type Extension, type Range, type Text } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import { linksIn, secretRanges, type Names } from '@shared/world/prose'
import { isUnsettled, SETTLED } from './settling'

const mark = (name: string): Decoration => Decoration.mark({ class: name })

const [SECRET, LINK, MISSING] = [mark('secret-part'), mark('cm-link'), mark('cm-link cm-missing')]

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

const secretsIn = (doc: Text): DecorationSet =>
  Decoration.set(secretRanges(doc.toString()).map(({ from, to }) => SECRET.range(from, to)))

const secrets = StateField.define({
  create: ({ doc }) => secretsIn(doc),
  update(before, change) {
    if (isUnsettled(change)) return before.map(change.changes)
    return change.docChanged || change.annotation(SETTLED) ? secretsIn(change.newDoc) : before
  },
  provide: (field) => EditorView.outerDecorations.from(field),
})

/** Shows Markdown's structure, which links lead somewhere, and what is secret. */
export const marks = (names: () => Names): Extension => [
  EditorView.decorations.of((view) => marksInView(view, names())),
  secrets,
]
