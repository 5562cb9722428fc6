import { proxy, wrap, type Remote } from 'comlink'
import { onScopeDispose, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { useCampaign } from '@renderer/storage'
import { messageOf } from '@shared/errors'
import type { Choices, Preview, Previewer } from './import.worker'
import type { Source } from './request'

interface Previewing {
  /** The last one made. It stays while the next is worked out, and after a choice that fails. */
  preview: ShallowRef<Preview | null>
  failure: Ref<string | null>
  /** From 0 to 1 while working, else null. */
  progress: Ref<number | null>
}

/** Keeps a preview in step with the GM's choices and the campaign. Leaving stops the work at once. */
export function usePreview(source: Source, choices: Readonly<Ref<Choices>>): Previewing {
  const store = useCampaign()
  const preview = shallowRef<Preview | null>(null)
  const failure = ref<string | null>(null)
  const progress = ref<number | null>(null)
  let helper: { worker: Worker; run: Remote<Previewer> } | undefined

  function stop(): void {
    helper?.worker.terminate()
    helper = undefined
  }

  function fail(message: string): void {
    failure.value = message
    progress.value = null
  }

  function start(): NonNullable<typeof helper> {
    const worker = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('error', () => {
      stop()
      fail(`${source.name} could not be read. It may be too large for this computer’s memory.`)
    })
    return { worker, run: wrap<Previewer>(worker) }
  }

  async function refresh(): Promise<void> {
    // A busy worker cannot be interrupted, only ended. Its answer then never comes.
    if (progress.value !== null) stop()
    helper ??= start()
    progress.value = 0
    let working = true
    const onProgress = proxy(
      (fraction: number) => void (working && progress.value !== null && (progress.value = fraction)),
    )
    try {
      preview.value = await helper.run(source, store.campaign, choices.value, onProgress)
      failure.value = progress.value = null
    } catch (error) {
      fail(messageOf(error))
    }
    working = false
  }

  watch([choices, () => store.campaign], refresh, { immediate: true })
  onScopeDispose(stop)
  return { preview, failure, progress }
}
