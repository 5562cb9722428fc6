import { proxy } from 'comlink'
import type { ShallowRef } from 'vue'
import { loadImage } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import { useWorker } from '@renderer/core/workers'
import type { Exporter } from './export.worker'
import { PICTURE_FORMAT, type Job, type Progress, type Result } from './job'
import { picturesOf } from './pictures'

interface Exporting {
  /** Null while idle. */
  progress: ShallowRef<Progress | null>
  /** Stops any job that is under way. Gives undefined if this one is stopped in its turn. */
  make(job: Job): Promise<Result | undefined>
  cancel(): void
}

/** From the GM's campaign in either edition, since the players' has no picture to lay the fog over. */
async function drawMap({ locationId, edition, time }: Job): Promise<Uint8Array | null> {
  const { printMapAround } = await import('@renderer/core/cartography')
  return printMapAround(useCampaign().campaign, locationId ?? '', { edition, time })
}

async function asPictures({ output, warnings }: Result, onProgress: (done: number) => void): Promise<Result> {
  const pictures = await picturesOf(output as string, onProgress)
  const [first] = pictures.values()
  return first && pictures.size === 1
    ? { output: first, extension: PICTURE_FORMAT.extension, warnings }
    : { output: pictures, extension: 'zip', warnings }
}

/** Makes exports off the window's thread, one at a time. */
export function useExporter(): Exporting {
  const { progress, run, cancel } = useWorker<Exporter, Progress>(
    () => new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' }),
    'The export stopped. It may be too large for this computer’s memory.',
  )

  const make = (job: Job): Promise<Result | undefined> =>
    run({ stage: 'Preparing' }, async (exporter, onProgress, signal) => {
      const helpers = proxy({ loadImage, drawMap: () => drawMap(job), onProgress })
      if (job.subject !== 'statblocks' || job.formatId !== PICTURE_FORMAT.id)
        return exporter.make(job, helpers)
      return asPictures(await exporter.make({ ...job, formatId: 'html' }, helpers), (done) => {
        signal.throwIfAborted()
        onProgress({ stage: 'Drawing pictures', done })
      })
    })

  return { progress, make, cancel }
}
