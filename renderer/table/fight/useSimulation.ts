import { proxy, wrap } from 'comlink'
import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import type { Campaign } from '@shared/campaign'
import { messageOf } from '@shared/errors'
import type { FightRequest, simulateFights, Verdict } from '@shared/play'

type Outcome = { progress?: number; verdict?: Verdict; problem?: string }

interface Simulating {
  outcome: ShallowRef<Outcome>
  run(campaign: Campaign, request: FightRequest): Promise<void>
  /** Stops the fights, and forgets their result. */
  cancel(): void
}

export function useSimulation(): Simulating {
  const outcome = shallowRef<Outcome>({})
  let running: Worker | null = null

  function end(result: Outcome): void {
    running?.terminate()
    running = null
    outcome.value = result
  }

  async function run(campaign: Campaign, request: FightRequest): Promise<void> {
    end({ progress: 0 })
    const worker = (running = new Worker(new URL('./fight.worker.ts', import.meta.url), { type: 'module' }))
    const finish = (result: Outcome): void => void (running === worker && end(result))
    const report = (progress: number): void => void (running === worker && (outcome.value = { progress }))
    worker.addEventListener('error', () => finish({ problem: 'The simulation could not be started.' }))
    // These can be large, and no fight reads them.
    const lighter = { ...campaign, log: new Map(), notes: new Map(), trash: new Map() }
    try {
      finish({ verdict: await wrap<typeof simulateFights>(worker)(lighter, request, proxy(report)) })
    } catch (error) {
      finish({ problem: messageOf(error) })
    }
  }

  const cancel = (): void => end({})
  onScopeDispose(cancel)
  return { outcome, run, cancel }
}
