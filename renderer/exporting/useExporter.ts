import { proxy, wrap, type Remote } from 'comlink'
import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import { loadImage } from '@renderer/images'
import { useCampaign } from '@renderer/storage'
import { checkPrintable } from '@shared/exchange/export'
import type { Exporter, Helpers } from './export.worker'
import { PICTURE_FORMAT, type Job, type Progress, type Result } from './job'
import { picturesOf } from './pictures'

interface Exporting {
  /** Null while idle. */
  progress: ShallowRef<Progress | null>
  /** Stops any job that is under way. Gives undefined if this one is stopped in its turn. */
  make(job: Job): Promise<Result | undefined>
  cancel(): void
}

interface Helper {
  worker: Worker
  exporter: Remote<Exporter>
}

/** From the GM's campaign in either edition, since the players' has no picture to lay the fog over. */
async function drawMap({ locationId, edition }: Job): Promise<Uint8Array | null> {
  const { printMapAround } = await import('@renderer/cartography')
  return printMapAround(useCampaign().campaign, locationId ?? '', { edition })
}

function startWorker(): Helper {
  const worker = new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' })
  return { worker, exporter: wrap<Exporter>(worker) }
}

/** Makes exports off the window's thread, one at a time. */
export function useExporter(): Exporting {
  const progress = shallowRef<Progress | null>(null)
  let helper: Helper | undefined
  let running: AbortController | undefined

  function dismissWorker(): void {
    helper?.worker.terminate()
    helper = undefined
  }

  function cancel(): void {
    // A busy worker cannot be interrupted, only ended. An idle one is kept, with its fonts.
    if (running) dismissWorker()
    running?.abort()
    running = undefined
    progress.value = null
  }

  function inWorker(job: Job, signal: AbortSignal): Promise<Result> {
    const { worker, exporter } = (helper ??= startWorker())
    const helpers: Helpers = {
      loadImage,
      drawMap: () => drawMap(job),
      onProgress(next) {
        if (running?.signal === signal) progress.value = next
      },
    }
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason))
      worker.onerror = () => {
        dismissWorker()
        reject(new Error('The export stopped. It may be too large for this computer’s memory.'))
      }
      exporter.make(job, proxy(helpers)).then(resolve, reject)
    })
  }

  async function asPictures(job: Job, signal: AbortSignal): Promise<Result> {
    checkPrintable(job.spiritIds.length)
    const { output, warnings } = await inWorker({ ...job, formatId: 'html' }, signal)
    const pictures = await picturesOf(output as string, (done) => {
      signal.throwIfAborted()
      progress.value = { stage: 'Drawing pictures', done }
    })
    const [first] = pictures.values()
    return first && pictures.size === 1
      ? { output: first, extension: PICTURE_FORMAT.extension, warnings }
      : { output: pictures, extension: 'zip', warnings }
  }

  async function make(job: Job): Promise<Result | undefined> {
    cancel()
    const { signal } = (running = new AbortController())
    progress.value = { stage: 'Preparing' }
    const isPicture = job.subject === 'statblocks' && job.formatId === PICTURE_FORMAT.id
    try {
      const result = await (isPicture ? asPictures : inWorker)(job, signal)
      return signal.aborted ? undefined : result
    } catch (error) {
      if (signal.aborted) return undefined
      throw error
    } finally {
      if (!signal.aborted) [running, progress.value] = [undefined, null]
    }
  }

  onScopeDispose(() => {
    cancel()
    dismissWorker()
  })
  return { progress, make, cancel }
}
