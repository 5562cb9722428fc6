import type { Being } from '@shared/campaign'
import {
  actionsOf,
  atOnce,
  everyoneAt,
  those,
  nameOf,
  type Deed,
  type Status,
  type Table,
  type TableRules,
} from '@shared/rules'
import { MAX_MANA } from '../mana'
import { MANA_SOURCES } from '../paths'
import { castingDeeds } from './casting'
import { endDeed, setMinutesLeft, spellTimers } from './enchantments'
import { reserveDeeds, reserveOf, reserveTimers } from './reserve'
import {
  casterState,
  fieldsOf,
  isDaylight,
  manaHere,
  setManaHere,
  setSurroundings,
  surroundings,
} from './state'

/** Mana matters only to those who cast spells, so a scene without one is left uncluttered. */
const hasMagician = (table: Table): boolean =>
  everyoneAt(table).some((being) => fieldsOf(table, being).paths.length > 0)

function sunlightDeed(table: Table): Deed | false {
  const { sunlit } = surroundings(table)
  return (
    hasMagician(table) &&
    isDaylight(table) && {
      key: 'sunlight',
      label: sunlit ? 'Out of the sun' : 'In bright sunlight',
      topic: 'rip.mana',
      run: atOnce((play) => {
        setSurroundings(play, { sunlit: !sunlit })
        play.say(`Bright sunlight ${sunlit ? 'no longer bears' : 'now bears'} on the mana here.`)
      }),
    }
  )
}

const manaStatus = (table: Table): Status[] =>
  MANA_SOURCES.map(({ id, name }) => ({
    label: name,
    ...manaHere(table, id),
    max: MAX_MANA,
    set: (play, level) => setManaHere(play, id, level),
  }))

function casterStatus(table: Table, caster: Being): Status[] {
  const { enchantments, locks, neglectsUpkeep } = casterState.of(table, caster)
  const { size, used } = reserveOf(table, caster)
  const { powerLevel, paths, prepared } = fieldsOf(table, caster)
  return those<Status>(
    powerLevel !== null && { label: 'Power level', value: powerLevel },
    paths.length > 0 && {
      label: 'Paths',
      value: paths.map(({ name, amount }) => `${name} ${amount ?? 1}`).join(', '),
    },
    prepared.length > 0 && { label: 'Prepared', value: prepared.map(({ name }) => name).join(', ') },
    size > 0 && { label: 'Reserve in use', value: used, max: size },
    neglectsUpkeep && { label: 'Upkeep', value: 'Neglected' },
    ...enchantments.map(({ key, name, until }, index): Status => ({
      label: `${name}${enchantments.findIndex((each) => each.name === name) < index ? ` (${key})` : ''}, minutes left`,
      value: until - table.now,
      set: (play, minutes) => setMinutesLeft(play, caster, key, minutes),
    })),
    ...locks.map(({ spell, until }) => ({
      label: `${nameOf(spell ?? 'All casting', table.rules)} locked`,
      value: `until ${table.formatTime(until)}`,
    })),
  )
}

export const tableRules: TableRules = {
  actions: (table) => [
    ...actionsOf(null, [sunlightDeed(table)]),
    ...everyoneAt(table).flatMap((being) =>
      actionsOf(being, [...castingDeeds(table, being), endDeed(table, being), ...reserveDeeds(table, being)]),
    ),
  ],
  status(table, being) {
    if (being) return casterStatus(table, being)
    return hasMagician(table) ? manaStatus(table) : []
  },
  timers: (table) =>
    table.withState().flatMap((being) => [...spellTimers(table, being), ...reserveTimers(table, being)]),
}
