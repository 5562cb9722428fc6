import fc from 'fast-check'
import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { anyWorld } from '@shared/world/veil/testing/any-world'
import {
  anchored,
  carryDate,
  changeCalendar,
  dateOf,
  DAY,
  holds,
  moonsAt,
  occurrences,
  withCalendarEdit,
  resolvedCalendar,
  skyEventsOn,
  daylightOn,
  workingCalendar,
} from '.'
import { anyCustomCalendar } from './testing/calendars'

const RUNS = FULL_PROOF ? 5000 : 150
const DAYS = Array.from({ length: 30 }, (_, day) => day)

/** Names that others have too, as happens on the way to a longer one. */
const anyRename = fc.record({
  part: fc.constantFrom('months', 'weekdays', 'weeks', 'festivals', 'moons'),
  index: fc.nat(3),
  name: fc.constantFrom('Month 1', 'Month 2', 'Feast 1', 'Feast 2', 'Week 1', 'Sun', 'Void', 'Other'),
})
const anyEdit = fc.oneof(
  anyRename.map(({ part, index, name }) => (calendar) => ({
    [part]: calendar[part].map((entry, at) => (at === index ? { ...entry, name } : entry)),
  })),
  fc.constant(({ moons }) => ({ moons: moons.toReversed() })),
)

/** The campaign after some edits in the calendar's editor. */
function afterEdits(campaign, edits, keep) {
  const { calendar, clock } = campaign.settings
  const shown = (working) =>
    resolvedCalendar(working, (next) => anchored(next, clock, carryDate(calendar, next, clock)))
  let working = workingCalendar(calendar, clock)
  for (const edit of edits)
    working = withCalendarEdit(working, shown(working), { ...shown(working), ...edit(shown(working)) })
  return edited(campaign, (draft) => changeCalendar(draft, shown(working), keep))
}

/** All that the calendar gives to a reading of the Veil, without its names. */
function meaningOf({ settings: { calendar }, events, zones, locations, veilChanges }) {
  return {
    days: DAYS.map((day) => ({
      date: { ...dateOf(calendar, day * DAY), festivalName: null },
      sky: [skyEventsOn(calendar, day), daylightOn(calendar, day)],
      moons: Object.fromEntries(moonsAt(calendar, day * DAY).map(({ id, phase }) => [id, phase])),
      inForce: [...zones.values(), ...locations.values()].map(({ condition }) =>
        holds(calendar, condition, day * DAY),
      ),
    })),
    runs: [...events.values()].map((event) =>
      occurrences(calendar, event, { start: 0, end: DAYS.length * DAY }),
    ),
    starts: [...veilChanges.values()].map(({ start }) => start),
  }
}

it(
  'changes no date, occurrence or condition when parts of the calendar are renamed, or moons reordered',
  { timeout: 600_000 },
  () => {
    fc.assert(
      fc.property(
        anyWorld(anyCustomCalendar, 9 * DAY, 3),
        fc.array(anyEdit, { minLength: 1, maxLength: 6 }),
        fc.constantFrom('dates', 'distances'),
        (campaign, edits, keep) => {
          expect(meaningOf(afterEdits(campaign, edits, keep))).toEqual(meaningOf(campaign))
        },
      ),
      { numRuns: RUNS },
    )
    report(`${RUNS} calendars had parts renamed and moons reordered, and nothing moved`)
  },
)
