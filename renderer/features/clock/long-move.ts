import { proxy } from 'comlink'
import { defineStore } from 'pinia'
import { watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { useWorker } from '@renderer/core/workers'
import type { Campaign, Minutes } from '@shared/campaign'
import { DAY } from '@shared/world/calendar'
import type { PassTime } from './clock.worker'

/** About a tenth of a second's work, in days for one spirit. A day costs as much as 20 spirits by itself. */
const [MOST_AT_ONCE, DAY_ITSELF] = [20_000, 20]

export const isLongMove = ({ settings, spirits }: Campaign, to: Minutes): boolean =>
  ((to - settings.clock) / DAY) * (spirits.size + DAY_ITSELF) > MOST_AT_ONCE

/** Works out a move of the clock in a worker. It is given up as soon as the campaign changes. */
export const useLongMove = defineStore('long move', () => {
  const store = useCampaign()
  const { progress, run, cancel } = useWorker<PassTime>(
    () => new Worker(new URL('./clock.worker.ts', import.meta.url), { type: 'module' }),
    'The clock could not be moved.',
  )

  watch(() => store.id, cancel, { flush: 'sync' })
  store.onDiff(() => {
    if (progress.value === null) return
    cancel()
    showToast({ message: 'The campaign changed while time was passing, so the clock has not moved.' })
  })

  const workOut = (
    campaign: Campaign,
    to: Minutes,
    passRolls: boolean,
  ): Promise<ReturnType<PassTime> | undefined> =>
    run(0, (passTime, report) => passTime(campaign, to, passRolls, proxy(report)))

  return { progress, workOut, cancel }
})
