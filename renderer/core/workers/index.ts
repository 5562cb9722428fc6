import { wrap, type Remote } from 'comlink'
import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'

/** Settles as `work` does, unless it is aborted or the worker fails: then Comlink would never answer. */
export function whileAlive<T>(
  worker: Worker,
  signal: AbortSignal,
  failure: string,
  work: Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason))
    worker.onerror = () => reject(new WorkerFailure(failure))
    work.then(resolve, reject)
  })
}

class WorkerFailure extends Error {}

type Job<Api, Progress, Result> = (
  remote: Remote<Api>,
  report: (progress: Progress) => void,
  signal: AbortSignal,
) => Promise<Result>

export interface WorkerJobs<Api, Progress> {
  /** Null while idle. */
  progress: ShallowRef<Progress | null>
  /** Stops any job that is under way. Gives undefined if this one is stopped in its turn. */
  run<Result>(start: Progress, job: Job<Api, Progress, Result>): Promise<Result | undefined>
  cancel(): void
}

/** Runs one job at a time in a worker that lives as long as the calling component. `failure` is said if it dies. */
export function useWorker<Api, Progress = number>(
  spawn: () => Worker,
  failure: string,
): WorkerJobs<Api, Progress> {
  const progress = shallowRef(null) as ShallowRef<Progress | null>
  let current: { worker: Worker; remote: Remote<Api> } | undefined
  let running: AbortController | undefined

  function startWorker(): NonNullable<typeof current> {
    const worker = spawn()
    return { worker, remote: wrap<Api>(worker) }
  }

  function endWorker(): void {
    current?.worker.terminate()
    current = undefined
  }

  function cancel(): void {
    // A busy worker cannot be interrupted, only ended. An idle one is kept, with all that it has loaded.
    if (running) endWorker()
    running?.abort()
    running = undefined
    progress.value = null
  }

  async function run<Result>(start: Progress, job: Job<Api, Progress, Result>): Promise<Result | undefined> {
    cancel()
    const { signal } = (running = new AbortController())
    const { worker, remote } = (current ??= startWorker())
    const report = (latest: Progress): void => {
      if (running?.signal === signal) progress.value = latest
    }
    report(start)
    try {
      const result = await whileAlive(worker, signal, failure, job(remote, report, signal))
      return signal.aborted ? undefined : result
    } catch (error) {
      if (signal.aborted) return undefined
      if (error instanceof WorkerFailure) endWorker()
      throw error
    } finally {
      if (!signal.aborted) [running, progress.value] = [undefined, null]
    }
  }

  onScopeDispose(() => {
    cancel()
    endWorker()
  })
  return { progress, run, cancel }
}
