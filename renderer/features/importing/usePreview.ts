import { proxy } from 'comlink'
import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { useWorker } from '@renderer/core/workers'
import { messageOf } from '@shared/base/errors'
import type { ImportSettings, PreviewedImport, PreviewImport } from './import.worker'
import type { ImportSource } from './request'

interface Previewing {
  /** The last preview stays while the next is worked out, and after a choice that fails. */
  preview: ShallowRef<PreviewedImport | null>
  failure: Ref<string | null>
  /** From 0 to 1 while working, else null. */
  progress: Ref<number | null>
}

/** Keeps a preview in step with the GM's choices and the campaign. Leaving stops the work at once. */
export function usePreview(source: ImportSource, choices: Readonly<Ref<ImportSettings>>): Previewing {
  const store = useCampaign()
  const preview = shallowRef<PreviewedImport | null>(null)
  const failure = ref<string | null>(null)
  const { progress, run } = useWorker<PreviewImport>(
    () => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }),
    `${source.name} could not be read. It may be too large for this computer’s memory.`,
  )

  async function refresh(): Promise<void> {
    try {
      const made = await run(0, (read, report) => read(source, store.campaign, choices.value, proxy(report)))
      if (made) [preview.value, failure.value] = [made, null]
    } catch (error) {
      failure.value = messageOf(error)
    }
  }

  watch([choices, () => store.campaign], refresh, { immediate: true })
  return { preview, failure, progress }
}
