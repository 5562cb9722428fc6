import { proxy, wrap, type Remote } from 'comlink'
import { onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import { showError } from '@renderer/ui/toasts'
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
  const progress = ref<number | null>(null)
  let running: { worker: Worker; forecaster: Remote<Forecaster> } | null = null

  function stop(): void {
    running?.worker.terminate()
    running = null
    progress.value = null
  }

  function cancel(): void {
    stop()
    result.value = null
  }

  function start(): NonNullable<typeof running> {
    const worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('error', () => {
      cancel()
      showError(new Error('The forecast could not be started.'))
    })
    return { worker, forecaster: wrap<Forecaster>(worker) }
  }

  async function run(): Promise<void> {
    if (input.value === null) return cancel()
    if (progress.value !== null) stop()
    const mine = (running ??= start())
    progress.value = 0
    const report = (done: number): void => {
      if (running === mine && progress.value !== null) progress.value = done
    }
    try {
      const value = await job(mine.forecaster, input.value, proxy(report))
      if (running !== mine) return
      result.value = value
      progress.value = null
    } catch (error) {
      cancel()
      showError(error)
    }
  }

  watch(input, run, { immediate: true })
  onScopeDispose(stop)
  return { result, progress, cancel, run }
}
