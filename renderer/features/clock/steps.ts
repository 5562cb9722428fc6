import { addDays, HOUR, nextDawn, nextDusk, type Calendar } from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import { useClock } from './useClock'

interface ClockStep {
  id: string
  label: string
  /** The words on the step's button. */
  short: string
  shortcuts: string[]
  run(): void
}

type Destination = (calendar: Calendar, now: Minutes) => Minutes

/** The usual moves of the clock, smallest first. */
export function useClockSteps(): Record<'back' | 'forward', ClockStep[]> {
  const { calendar, now, moveTo } = useClock()
  const step = (
    id: string,
    label: string,
    short: string,
    shortcut: string | null,
    to: Destination,
  ): ClockStep => ({
    id: `clock.${id}`,
    label,
    short,
    shortcuts: shortcut ? [shortcut] : [],
    run: () => moveTo(to(calendar.value, now.value)),
  })
  return {
    back: [
      step('back', 'Back 10 minutes', '−10 min', ',', (_, time) => time - 10),
      step('backHour', 'Back 1 hour', '−1 hour', '<', (_, time) => time - HOUR),
      step('backDay', 'Back 1 day', '−1 day', null, (calendar, time) => addDays(calendar, time, -1)),
    ],
    forward: [
      step('forward', 'Forward 10 minutes', '+10 min', '.', (_, time) => time + 10),
      step('forwardHour', 'Forward 1 hour', '+1 hour', '>', (_, time) => time + HOUR),
      step('forwardDay', 'Forward 1 day', '+1 day', null, (calendar, time) => addDays(calendar, time, 1)),
      step('dusk', 'Forward to dusk', 'To dusk', null, nextDusk),
      step('dawn', 'Forward to dawn', 'To dawn', null, nextDawn),
    ],
  }
}
