import {
  ChangeSet,
  StateEffect,
  StateField,
  Transaction,
  type ChangeDesc,
  type Extension,
} from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import { delay } from 'es-toolkit'
import { onScopeDispose } from 'vue'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { useWorker } from '@renderer/core/workers'
import { secretRanges } from '@shared/base/secrets'

/** Finding secrets reads the whole text, since one mark can change all that follows. Past this it would slow a key. */
const LONG = 5000
/** Between readings, so that unbroken typing does not keep a processor busy. */
const REST_MS = 250

const SECRET = Decoration.mark({ class: 'secret-part' })

const shading = (ranges: ReturnType<typeof secretRanges>): DecorationSet =>
  Decoration.set(ranges.map(({ from, to }) => SECRET.range(from, to)))

const isKeyInLongText = (change: Transaction): boolean =>
  change.newDoc.length > LONG &&
  (change.isUserEvent('input.type') ||
    change.isUserEvent('delete') ||
    change.annotation(Transaction.userEvent) === 'input')

const found = StateEffect.define<DecorationSet>()

const shaded = StateField.define({
  create: ({ doc }) => shading(secretRanges(doc.toString())),
  update(before, change) {
    if (!change.docChanged) return change.effects.find((effect) => effect.is(found))?.value ?? before
    return isKeyInLongText(change)
      ? before.map(change.changes)
      : shading(secretRanges(change.newDoc.toString()))
  },
  provide: (field) => EditorView.outerDecorations.from(field),
})

/** Shades what is secret. In a long text the shading moves with the keys, and a worker corrects it just after. */
export function useSecretMarks(): Extension {
  const reader = useWorker<{ secretRanges: typeof secretRanges }>(
    () => new Worker(new URL('./secrets.worker.ts', import.meta.url), { type: 'module' }),
    'The secret parts of this text could not be shaded.',
  )
  let [isStale, isReading] = [false, false]
  /** The keys since the worker was given the text. Null if its answer is no longer wanted. */
  let typed: ChangeDesc | null = null

  async function catchUp(view: EditorView): Promise<void> {
    isReading = true
    try {
      while (isStale) {
        const { doc } = view.state
        isStale = false
        typed = ChangeSet.empty(doc.length)
        const ranges = await reader.run(0, (remote) => remote.secretRanges(doc.toString()))
        if (ranges && typed) view.dispatch({ effects: found.of(shading(ranges).map(typed)) })
        await delay(REST_MS)
      }
    } finally {
      isReading = false
    }
  }

  onScopeDispose(() => (isStale = false))

  return [
    shaded,
    EditorView.updateListener.of(({ transactions, view }) => {
      for (const change of transactions.filter(({ docChanged }) => docChanged)) {
        isStale = isKeyInLongText(change)
        typed = isStale && typed ? typed.composeDesc(change.changes.desc) : null
      }
      if (isStale && !isReading) catchUp(view).catch(showError)
    }),
  ]
}
