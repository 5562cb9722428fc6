import { cloneDeepWith, isEqual, mapValues } from 'es-toolkit'
import { isMatch } from 'es-toolkit/compat'
import { expect, it } from 'vitest'
import { InputError } from '@shared/base/errors'
import { edited } from '@shared/campaign'
import { anchored, carryDate, changeCalendar, DAY, describeRecurrence, mod } from '@shared/world/calendar'
import { importFiles } from '../testing/importing'
import { asJson, asTable, asVtt, battleMap, burgs, world } from '../testing/small-maps'
import { variations } from '../testing/variations'
import calendarium from './formats/calendars/testing/calendarium.json'
import fantasy from './formats/calendars/testing/fantasy-calendar.json'
import simple from './formats/calendars/testing/simple-calendar.json'

const TABLES = ['maps', 'locations', 'zones', 'routes', 'notes', 'events']

/** A campaign's records and calendar, with no ids, and its times as they are written. */
function contents(campaign): Record<string, unknown>[] {
  const { calendar } = campaign.settings
  const names = new Map([...calendar.months, ...calendar.festivals].map(({ id, name }) => [id, name]))
  const moons = calendar.moons.map(({ newMoon, ...moon }) => ({
    ...moon,
    age: Math.round(mod(newMoon - calendar.epoch, moon.days * DAY)),
  }))
  const records = TABLES.flatMap((table) =>
    [...campaign[table].values()].map((record) => ({ ...record, table })),
  )
  return cloneDeepWith([{ ...calendar, moons, table: 'calendar' }, ...records], (value, key) => {
    if (['id', 'mapId', 'source', 'epoch'].includes(key as string)) return null
    return key === 'when' ? describeRecurrence(calendar, value) : names.get(value)
  })
}

const refused = (error) => {
  if (!(error instanceof InputError)) throw error
}
const lacking = (wanted, had) => wanted.filter((record) => !had.some((other) => isEqual(record, other)))
const labelOf = ({ table, name }) => `${table} ${name}`

/** How a second import differs from a first. What the file has lost stays, except for lines. */
function differences(before, updated, fresh): string[] {
  const [had, wanted] = [contents(updated), contents(fresh)]
  const kept = contents(before)
    .filter(({ table }) => table !== 'routes')
    .map(labelOf)
  return [
    ...lacking(wanted, had),
    ...lacking(had, wanted).filter((record) => !kept.includes(labelOf(record))),
  ].map(labelOf)
}

/** What a GM might make of each field. */
const EDITS = {
  name: () => 'Mine',
  secrets: () => 'Mine',
  description: () => 'Mine',
  folder: () => 'Mine',
  tags: () => ['mine'],
  icon: () => 'portal',
  base: () => 'metropolis',
  kind: () => 'ley line',
  size: () => 7,
  duration: () => 77,
  days: (days) => days + 7,
  custom: (custom) => mapValues(custom, () => 'Mine'),
  pin: (pin) => ({ ...pin, at: [1, 2] }),
  path: (path) => [...path, [1, 2]],
  scale: () => ({ metresPerUnit: 7, unit: 'm' }),
  when: () => ({ kind: 'monthly', day: 13, at: 7 }),
}

const partsOf = (campaign, list) =>
  TABLES.includes(list) ? [...campaign[list].values()] : campaign.settings.calendar[list]

/** An edit of each field that the two campaigns differ in. */
const rivalEdits = (before, fresh) =>
  [...TABLES, 'months', 'weekdays', 'festivals', 'moons'].flatMap((list) => {
    const [olds, news] = [partsOf(before, list), partsOf(fresh, list)]
    return olds.flatMap((old, index) =>
      Object.keys(EDITS)
        .filter((field) => olds.length === news.length && !isEqual(old[field], news[index][field]))
        .map((field) => ({ list, id: old.id, patch: { [field]: EDITS[field](old[field]) } })),
    )
  })

const withEdit = (campaign, { list, id, patch }) =>
  edited(campaign, (draft) => {
    if (TABLES.includes(list)) return void draft.update(list, id, patch)
    const { calendar: old, clock } = campaign.settings
    const calendar = {
      ...old,
      [list]: old[list].map((part) => (part.id === id ? { ...part, ...patch } : part)),
    }
    changeCalendar(draft, anchored(calendar, clock, carryDate(old, calendar, clock)), 'dates')
  })

// `stays` matches the changes that the manual excepts: a blank cell, a map of another size and a file with no moons.
it.each([
  { format: 'an Azgaar world', file: world, write: asJson },
  {
    format: 'a table of burgs',
    file: burgs,
    write: asTable,
    stays: /(?:Province|Culture|Religion|Population) blanked/,
  },
  { format: 'a Universal VTT map', file: battleMap, write: asVtt, stays: /map_size/ },
  { format: 'Fantasy Calendar', file: fantasy, write: asJson },
  { format: 'Calendarium', file: calendarium, write: asJson, stays: /moons without/ },
  { format: 'Simple Calendar', file: simple, write: asJson, stays: /moons without/ },
])(
  'takes in any one change to $format as a first import would, unless the GM has changed the same',
  { timeout: 60_000 },
  async ({ file, write, stays }) => {
    const imported = async (json, into?) => (await importFiles(write(json), { into })).campaign
    const original = await imported(file)
    const faults: string[] = []
    const tried = new Set<string>()
    for (const [change, json] of variations(file)) {
      const varied = await imported(json).catch(refused)
      if (!varied || stays?.test(change) || isEqual(varied, original)) continue
      const found = [
        ...differences(original, await imported(json, original), varied),
        ...differences(varied, await imported(file, varied), original).map(
          (fault) => `${fault}, when undone`,
        ),
      ]
      // A taller world moves all that is on it, the GM's work too.
      for (const edit of change.includes('height') ? [] : rivalEdits(original, varied)) {
        if (tried.has(JSON.stringify(edit))) continue
        tried.add(JSON.stringify(edit))
        const part = partsOf(await imported(json, withEdit(original, edit)), edit.list).find(
          ({ id }) => id === edit.id,
        )
        if (!isMatch(part, edit.patch)) found.push(`the GM’s ${JSON.stringify(edit)}`)
      }
      faults.push(...found.map((fault) => `${change}: ${fault}`))
    }
    expect(faults).toEqual([])
  },
)
