import { useCampaign } from '@renderer/core/storage'
import { addDays, DAY, HOUR, nextDawn, nextDusk } from '@shared/world/calendar'
import { realmOutOfStep } from '@shared/world/travel'
import { useClock } from './useClock'

interface ClockStep {
  id: string
  label: string
  /** The words on the step's button. */
  short: string
  shortcuts: string[]
  run(): void
}

/** The usual moves of the clock, smallest first. Lengths are the party's own; dusk and dawn are the campaign's. */
export function useClockSteps(): Record<'back' | 'forward', ClockStep[]> {
  const store = useCampaign()
  const { calendar, now, moveTo, spend } = useClock()
  const step = (
    id: string,
    label: string,
    short: string,
    shortcut: string | null,
    run: () => void,
  ): ClockStep => ({
    id: `clock.${id}`,
    label,
    short,
    shortcuts: shortcut ? [shortcut] : [],
    run,
  })
  const spendDays = (days: number): void =>
    realmOutOfStep(store.campaign) ? spend(days * DAY) : moveTo(addDays(calendar.value, now.value, days))
  return {
    back: [
      step('back', 'Back 10 minutes', '−10 min', ',', () => spend(-10)),
      step('backHour', 'Back 1 hour', '−1 hour', '<', () => spend(-HOUR)),
      step('backDay', 'Back 1 day', '−1 day', null, () => spendDays(-1)),
    ],
    forward: [
      step('forward', 'Forward 10 minutes', '+10 min', '.', () => spend(10)),
      step('forwardHour', 'Forward 1 hour', '+1 hour', '>', () => spend(HOUR)),
      step('forwardDay', 'Forward 1 day', '+1 day', null, () => spendDays(1)),
      step('dusk', 'Forward to dusk', 'To dusk', null, () => moveTo(nextDusk(calendar.value, now.value))),
      step('dawn', 'Forward to dawn', 'To dawn', null, () => moveTo(nextDawn(calendar.value, now.value))),
    ],
  }
}
