import { Annotation, Transaction, type Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { useEventListener } from '@vueuse/core'
import { debounce } from 'es-toolkit/compat'
import { onScopeDispose } from 'vue'
import { useRouter } from 'vue-router'

/**
 * Storing a text and finding its secrets and links read all of it, since one mark can change all that follows.
 * Past this length that would slow each key, so it is done once for a run of keys.
 */
const LONG = 10_000
const [PAUSE_MS, LONGEST_WAIT_MS] = [400, 5000]

/** Marks the moment when a run of keys has been handed on. */
export const SETTLED = Annotation.define<boolean>()

export const isUnsettled = (change: Transaction): boolean =>
  change.newDoc.length > LONG &&
  (change.isUserEvent('input.type') ||
    change.isUserEvent('delete') ||
    change.annotation(Transaction.userEvent) === 'input')

/** Hands on each change to an editor's text: at once, or in a long text at a pause and before anything else is done. */
export function useSettling(write: (text: string) => void): Extension {
  const later = debounce(
    (view: EditorView) => {
      write(view.state.doc.toString())
      view.dispatch({ annotations: SETTLED.of(true) })
    },
    PAUSE_MS,
    { maxWait: LONGEST_WAIT_MS },
  )
  const settle = (): void => void later.flush()

  useEventListener(['pointerdown', 'blur', 'beforeunload', 'pagehide'], settle, { capture: true })
  useEventListener(
    'keydown',
    ({ key, ctrlKey, metaKey, altKey }) => (ctrlKey || metaKey || altKey || key === 'Escape') && settle(),
    { capture: true },
  )
  onScopeDispose(useRouter().beforeEach(settle))
  onScopeDispose(() => later.cancel())

  return EditorView.updateListener.of(({ transactions, view }) => {
    const changes = transactions.filter(({ docChanged }) => docChanged)
    if (changes.length === 0) return
    if (changes.every(isUnsettled)) return later(view)
    later.cancel()
    if (changes.some((each) => !each.annotation(Transaction.remote))) write(view.state.doc.toString())
  })
}
