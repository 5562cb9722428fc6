import { shallowRef } from 'vue'

/** What the GM is waiting for. */
export const task = shallowRef<{ label: string; cancel?: () => void } | null>(null)

async function withProgress<T>(shown: NonNullable<typeof task.value>, work: Promise<T>): Promise<T> {
  task.value = shown
  try {
    return await work
  } finally {
    if (task.value === shown) task.value = null
  }
}

/** Shows progress for a transaction, which has to run to its end. */
export const waitFor = <T>(label: string, work: Promise<T>): Promise<T> => withProgress({ label }, work)

/** Shows progress with a Cancel button. Gives undefined if the GM cancels. */
export async function cancellable<T>(
  label: string,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const control = new AbortController()
  try {
    const result = await withProgress({ label, cancel: () => control.abort() }, work(control.signal))
    return control.signal.aborted ? undefined : result
  } catch (error) {
    if (control.signal.aborted) return undefined
    throw error
  }
}
