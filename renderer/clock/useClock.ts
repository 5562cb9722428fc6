import { computed, type ComputedRef } from 'vue'
import { runCommand } from '@renderer/commands'
import { useCampaign } from '@renderer/storage'
import { showToast } from '@renderer/ui/toasts'
import { checkTime, formatTime, type Calendar } from '@shared/calendar'
import type { Minutes } from '@shared/campaign'
import { advanceClock, type Passage } from '@shared/play'

const MOST_NAMED = 3

interface Clock {
  now: ComputedRef<Minutes>
  calendar: ComputedRef<Calendar>
  /** The one way to move the clock: one step to undo, in which the rule systems' timers run. */
  moveTo(time: Minutes): void
}

function summarise(happened: Passage['happened']): string {
  const named = happened.slice(0, MOST_NAMED).map(({ label }) => `${label}.`)
  const more = happened.length - named.length
  return [...named, ...(more ? [`The log has ${more} more.`] : [])].join(' ')
}

export function useClock(): Clock {
  const store = useCampaign()
  const calendar = computed(() => store.campaign.settings.calendar)

  function move(to: Minutes, passRolls: boolean): void {
    const passage = store.edit('Move the clock', (draft) => {
      checkTime(calendar.value, to)
      return advanceClock(draft, to, { passRolls })
    })
    if (!passage) return
    const { happened, reached, stoppedFor } = passage
    const toTable = { label: 'Open the Table', run: () => runCommand('go.table') }
    if (stoppedFor) {
      const stopped = `The clock stopped at ${formatTime(calendar.value, reached)}.`
      showToast({ message: `${summarise(happened)} ${stoppedFor}.`.trim(), action: toTable })
      showToast({ message: stopped, action: { label: 'Carry on', run: () => move(to, true) } })
    } else if (happened.length > 0) showToast({ message: summarise(happened), action: toTable })
  }

  return { now: computed(() => store.campaign.settings.clock), calendar, moveTo: (time) => move(time, false) }
}
