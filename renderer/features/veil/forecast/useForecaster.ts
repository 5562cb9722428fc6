import { proxy, type Remote } from 'comlink'
import { shallowRef, watch, type Ref } from 'vue'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { useWorker } from '@renderer/core/workers'
import type { Forecaster } from './forecast.worker'

interface Work<Result> {
  /** The last result, which stays while the next is worked out. */
  result: Ref<Result | null>
  /** From 0 to 1, or null when idle. */
  progress: Ref<number | null>
  cancel(): void
  run(): Promise<void>
}

/** Runs a job in a worker whenever its input changes. A job still running is dropped for the new one. */
export function useForecaster<Input, Result>(
  input: Readonly<Ref<Input | null>>,
  job: (forecaster: Remote<Forecaster>, input: Input, onProgress: (done: number) => void) => Promise<Result>,
): Work<Result> {
  const result = shallowRef<Result | null>(null)
  const worker = useWorker<Forecaster>(
    () => new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' }),
    'The forecast could not be started.',
  )

  function cancel(): void {
    worker.cancel()
    result.value = null
  }

  async function run(): Promise<void> {
    const asked = input.value
    if (asked === null) return cancel()
    try {
      const answer = await worker.run(0, (forecaster, report) => job(forecaster, asked, proxy(report)))
      if (answer !== undefined) result.value = answer
    } catch (error) {
      result.value = null
      showError(error)
    }
  }

  watch(input, run, { immediate: true })
  return { result, progress: worker.progress, cancel, run }
}
