import type { Being } from '@shared/campaign'
import {
  actionsOf,
  applicable,
  inTopic,
  nameOf,
  type ActionSpec,
  type PlayContext,
  type PlayRules,
  type Status,
} from '@shared/rules'
import { MAX_MANA } from '../mana'
import { MANA_SOURCES } from '../paths'
import { castingActions } from './casting'
import { endAction, setMinutesLeft, spellTimers } from './enchantments'
import { reserveActions, reserveOf, reserveTimers } from './reserve'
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
const hasMagician = (context: PlayContext): boolean =>
  context.everyone.some((being) => fieldsOf(context, being).paths.length > 0)

function sunlightAction(context: PlayContext): ActionSpec | false {
  const { sunlit } = surroundings(context)
  return (
    hasMagician(context) &&
    isDaylight(context) && {
      key: 'sunlight',
      label: sunlit ? 'Out of the sun' : 'In bright sunlight',
      topic: 'rip.mana',
      run: (play) => {
        setSurroundings(play, { sunlit: !sunlit })
        play.say(`Bright sunlight ${sunlit ? 'no longer bears' : 'now bears'} on the mana here.`)
      },
    }
  )
}

const manaStatus = (context: PlayContext): Status[] =>
  MANA_SOURCES.map(({ id, name }) => ({
    key: id,
    label: name,
    ...manaHere(context, id),
    max: MAX_MANA,
    set: (play, level) => setManaHere(play, id, level),
  }))

function casterStatus(context: PlayContext, caster: Being): Status[] {
  const { enchantments, locks, neglectsUpkeep } = casterState.of(context, caster)
  const { size, used } = reserveOf(context, caster)
  const { powerLevel, paths, prepared } = fieldsOf(context, caster)
  return applicable<Status>(
    powerLevel !== null && { label: 'Power level', value: powerLevel },
    paths.length > 0 && {
      label: 'Paths',
      value: paths.map(({ name, amount }) => `${name} ${amount ?? 1}`).join(', '),
    },
    prepared.length > 0 && { label: 'Prepared', value: prepared.map(({ name }) => name).join(', ') },
    size > 0 && { label: 'Reserve in use', value: used, max: size },
    neglectsUpkeep && { label: 'Upkeep', value: 'Neglected' },
    ...enchantments.map(({ key, name, until }, index): Status => ({
      key: `spell/${key}`,
      label: `${nameOf(name, context.rules)}${enchantments.findIndex((each) => each.name === name) < index ? ` (${key})` : ''}, minutes left`,
      value: until - context.now,
      set: (play, minutes) => setMinutesLeft(play, caster, key, minutes),
    })),
    ...locks.map(({ spell, until }) => ({
      label: `${nameOf(spell ?? 'All casting', context.rules)} locked`,
      value: `until ${context.formatTime(until)}`,
    })),
  )
}

export const playRules: PlayRules = {
  actions: (context) => [
    ...actionsOf(null, [sunlightAction(context)]),
    ...context.everyone.flatMap((being) =>
      actionsOf(being, [
        ...castingActions(context, being),
        endAction(context, being),
        ...inTopic('rip.reserve', reserveActions(context, being)),
      ]),
    ),
  ],
  status(context, being) {
    if (being) return casterStatus(context, being)
    return hasMagician(context) ? manaStatus(context) : []
  },
  timers: (context) =>
    context
      .withState()
      .flatMap((being) => [...spellTimers(context, being), ...reserveTimers(context, being)]),
}
