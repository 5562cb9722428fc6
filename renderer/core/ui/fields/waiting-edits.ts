import { isEqual } from 'es-toolkit'
import { shallowReactive, watch } from 'vue'

const waiting = new WeakMap<object, Map<string, object>>()

/**
 * A dialog's fields. Once edited they outlive the dialog, until they are dropped or `basis` changes:
 * the immutable value that they edit or, for a new record, belong to.
 */
export function useWaitingEdits<T extends object>(
  basis: object,
  key: string,
  fresh: T,
): { fields: T; drop(): void } {
  const edits = waiting.get(basis) ?? new Map<string, object>()
  waiting.set(basis, edits)
  const fields = shallowReactive({ ...fresh, ...edits.get(key) })
  watch(fields, () => (isEqual({ ...fields }, fresh) ? edits.delete(key) : edits.set(key, { ...fields })), {
    flush: 'sync',
  })
  return { fields, drop: () => void edits.delete(key) }
}
