import { computed, onScopeDispose, type ComputedRef } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { checkTime, formatTime, type Calendar } from '@shared/world/calendar'
import type { Draft, Minutes } from '@shared/campaign'
import { advanceClock } from '@shared/play'

const MOST_NAMED = 3

interface Clock {
  now: ComputedRef<Minutes>
  calendar: ComputedRef<Calendar>
  /** The one way to move the clock: one step to undo, in which the rule systems' timers run. `first` is part of it. */
  moveTo(time: Minutes, first?: (draft: Draft) => void): void
}

let reporters = 0

/** For a component that tells what the clock brought. While it lives, no toast repeats it. */
export function useClockReporter(): void {
  reporters++
  onScopeDispose(() => reporters--)
}

function summarise(labels: string[]): string {
  const distinct = [...new Set(labels)]
  const named = distinct.slice(0, MOST_NAMED).map((label) => `${label}.`)
  const more = distinct.length - named.length
  return [...named, ...(more ? [`The log has ${more} more.`] : [])].join(' ')
}

export function useClock(): Clock {
  const store = useCampaign()
  const calendar = computed(() => store.campaign.settings.calendar)

  function move(to: Minutes, passRolls: boolean, first?: (draft: Draft) => void): void {
    const passage = store.edit('Move the clock', (draft) => {
      checkTime(calendar.value, to)
      first?.(draft)
      return advanceClock(draft, to, { passRolls })
    })
    if (!passage) return
    const { happened, reached, stoppedFor } = passage
    const stillThen = (): boolean => store.campaign.settings.clock === reached
    const labels = [...(stoppedFor ? [stoppedFor] : []), ...happened.map(({ label }) => label)]
    if (labels.length > 0 && reporters === 0)
      showToast({
        message: summarise(labels),
        action: store.offer('Open the Table', () => runCommand('table.scene'), stillThen),
      })
    if (stoppedFor && reached < to)
      showToast({
        message: `The clock stopped at ${formatTime(calendar.value, reached)}.`,
        action: store.offer('Carry on', () => move(to, true), stillThen),
      })
  }

  return {
    now: computed(() => store.campaign.settings.clock),
    calendar,
    moveTo: (time, first) => move(time, false, first),
  }
}
