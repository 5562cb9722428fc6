import { range } from 'es-toolkit'
import { DAY, formatTime, holds, HOUR, moonsAt, occurrences } from '@shared/world/calendar'
import { edited, restoreDiscarded, type Campaign } from '@shared/campaign'
import { allTimers, cardsFor } from '@shared/play'
import { isSpirit, rulesOf } from '@shared/rules'
import { sheetsOf, systemsOf } from '@shared/systems'
import { readLocation, readPoint } from '@shared/world/veil'

const YEARS = 5 * 366 * DAY

const byId = (records, read) => Object.fromEntries([...records].map((record) => [record.id, read(record)]))

function worldReadings(campaign: Campaign) {
  const { calendar, clock } = campaign.settings
  const times = range(0, 60).map((index) => clock + index * index * (5 * HOUR + 7))
  const watches = range(clock, clock + YEARS, 7 * HOUR)
  const dates = (all: number[]) => ({
    count: all.length,
    some: [...all.slice(0, 5), ...all.slice(5).slice(-1)].map((time) => formatTime(calendar, time)),
  })
  const conditioned = [campaign.zones, campaign.locations, campaign.crossings]
    .flatMap((table) => [...table.values()])
    .filter(({ condition }) => condition)
  return {
    sky: times.map((time) =>
      [
        formatTime(calendar, time),
        ...moonsAt(calendar, time).map(({ name, phase }) => `${name} ${phase}`),
      ].join('; '),
    ),
    places: byId(campaign.locations.values(), ({ id }) =>
      times.map((time) => readLocation(campaign, id, time).value).join(' '),
    ),
    maps: byId(campaign.maps.values(), ({ id, width, height }) =>
      range(0, 140)
        .map((cell) => [(((cell % 14) + 0.5) * width) / 14, ((Math.floor(cell / 14) + 0.5) * height) / 10])
        .map((at, cell) => readPoint(campaign, id, at, times[cell % times.length]).value)
        .join(' '),
    ),
    conditions: byId(conditioned, ({ condition }) =>
      dates(watches.filter((time) => holds(calendar, condition, time))),
    ),
    events: byId(campaign.events.values(), (event) =>
      dates(occurrences(calendar, event, { start: clock, end: clock + YEARS }).map(({ start }) => start)),
    ),
  }
}

function ruleReadings(campaign: Campaign) {
  const figures = (being) =>
    Object.fromEntries(
      sheetsOf(being, campaign).flatMap(({ system, sheet }) =>
        (isSpirit(being) ? system.spirit : system.mortal)
          .derive(sheet, rulesOf(campaign))
          .map(({ label, value }) => [`${system.id}: ${label}`, value]),
      ),
    )
  const entries = (being) =>
    sheetsOf(being, campaign).map(({ system, sheet }) =>
      (isSpirit(being) ? system.spirit : system.mortal)
        .statblock(sheet, rulesOf(campaign))
        .sections.flatMap((section) => section.entries.map(({ name }) => name))
        .join('; '),
    )
  const beings = [...campaign.spirits.values(), ...campaign.mortals.values()]
  const tracked = cardsFor(campaign, systemsOf(campaign)).flatMap(({ being, parts }) =>
    parts.flatMap(({ system, status, combatants }) => [
      ...status
        .filter(({ value }) => typeof value === 'number')
        .map(({ label, value }) => [`${system.id}: ${being?.id ?? 'scene'}: ${label}`, value]),
      ...combatants.map(({ id, left }) => [`${system.id}: ${id} is fighting`, left]),
    ]),
  )
  return {
    figures: byId(beings, figures),
    entries: byId(beings, entries),
    tracked: Object.fromEntries(tracked),
    timers: byId(allTimers(campaign), ({ at }) => at),
  }
}

/** The DCs, dates and figures that a GM reads from a campaign, with everything back from its trash. */
export function readingsOf(stored: Campaign) {
  const campaign = edited(stored, (draft) => {
    for (const id of [...stored.trash.keys()].reverse()) restoreDiscarded(draft, id)
  })
  return { ...worldReadings(campaign), ...ruleReadings(campaign) }
}
