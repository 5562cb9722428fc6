import { proxy } from 'comlink'
import { loadImage, loadPixels } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import { useWorker, type WorkerJobs } from '@renderer/core/workers'
import type { Folder, MapView } from '@shared/exchange/export'
import type { MakeExport } from './export.worker'
import { exporterOf, type ExportJob, type ExportProgress, type ExportResult } from './job'
import { picturesOf } from './pictures'

interface Exporting extends Omit<WorkerJobs<MakeExport, ExportProgress>, 'run'> {
  /** Stops any job that is under way. Gives undefined if this one is stopped in its turn. */
  make(job: ExportJob): Promise<ExportResult | undefined>
}

/** Both editions' maps come from the GM's campaign, since the players' has no picture to lay fog over. */
async function drawMap(view: MapView, job: ExportJob): Promise<Uint8Array | null> {
  const { printPageMap } = await import('@renderer/core/cartography')
  return printPageMap(useCampaign().campaign, view, job)
}

/** Makes exports off the window's thread, one at a time. */
export function useExporter(): Exporting {
  const { progress, run, cancel } = useWorker<MakeExport, ExportProgress>(
    () => new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' }),
    'The export stopped. It may be too large for this computer’s memory.',
  )

  const make = (job: ExportJob): Promise<ExportResult | undefined> =>
    run({ stage: 'Preparing' }, async (makeExport, onProgress, signal) => {
      const services = proxy({
        loadImage,
        loadPixels,
        drawMap: (view: MapView) => drawMap(view, job),
        onProgress,
      })
      const result = await makeExport(job, services)
      if (!exporterOf(job).rasterised) return result
      const pictures = await picturesOf(result.output as string | Folder, (done) => {
        signal.throwIfAborted()
        onProgress({ stage: 'Drawing pictures', done })
      })
      const [first] = pictures.values()
      return first && pictures.size === 1
        ? { ...result, output: first }
        : { ...result, output: pictures, extension: 'zip' }
    })

  return { progress, make, cancel }
}
