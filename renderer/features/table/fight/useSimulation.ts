import { proxy } from 'comlink'
import { computed, shallowRef, type Ref } from 'vue'
import { useWorker } from '@renderer/core/workers'
import type { Campaign } from '@shared/campaign'
import { messageOf } from '@shared/base/errors'
import type { FightRequest, simulateFights, Verdict } from '@shared/play'

type Outcome = { progress?: number; verdict?: Verdict; problem?: string }

interface Simulating {
  outcome: Readonly<Ref<Outcome>>
  run(campaign: Campaign, request: FightRequest): Promise<void>
  /** Stops the fights, and forgets their result. */
  cancel(): void
}

export function useSimulation(): Simulating {
  const ending = shallowRef<Outcome>({})
  const worker = useWorker<typeof simulateFights>(
    () => new Worker(new URL('./fight.worker.ts', import.meta.url), { type: 'module' }),
    'The simulation could not be started.',
  )

  async function run(campaign: Campaign, request: FightRequest): Promise<void> {
    ending.value = {}
    // These tables can be large, and no fight reads them.
    const lighter = { ...campaign, log: new Map(), notes: new Map(), trash: new Map() }
    try {
      const verdict = await worker.run(0, (simulate, report) => simulate(lighter, request, proxy(report)))
      if (verdict) ending.value = { verdict }
    } catch (error) {
      ending.value = { problem: messageOf(error) }
    }
  }

  function cancel(): void {
    worker.cancel()
    ending.value = {}
  }

  const outcome = computed(() => ({ ...ending.value, progress: worker.progress.value ?? undefined }))
  return { outcome, run, cancel }
}
