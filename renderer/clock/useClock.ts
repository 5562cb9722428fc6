import { computed, type ComputedRef } from 'vue'
import { useCampaign } from '@renderer/storage'
import { checkTime, type Calendar } from '@shared/calendar'
import type { Minutes } from '@shared/campaign'

interface Clock {
  now: ComputedRef<Minutes>
  calendar: ComputedRef<Calendar>
  /** The one way to move the clock, as one step that can be undone. */
  moveTo(time: Minutes): void
}

export function useClock(): Clock {
  const store = useCampaign()
  const calendar = computed(() => store.campaign.settings.calendar)
  return {
    now: computed(() => store.campaign.settings.clock),
    calendar,
    moveTo(time) {
      store.edit('Move the clock', (draft) => {
        checkTime(calendar.value, time)
        draft.updateSettings({ clock: time })
      })
    },
  }
}
