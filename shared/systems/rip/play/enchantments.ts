import type { Being } from '@shared/campaign'
import {
  entryNameOf,
  nameOf,
  withTarget,
  type ActionSpec,
  type Play,
  type PlayContext,
  type Timer,
} from '@shared/rules'
import { durations } from '../house'
import { paths, type ManaSource } from '../paths'
import { spells, type Spell } from '../spells'
import { casterState, type Enchantment } from './state'

/** The one spell that the book lets its caster keep up while casting others. */
const SURVIVES_CASTING = 'spirit sight'

export const sourceOf = (context: PlayContext, spell: Spell): ManaSource =>
  paths.find(context.rules, spell.path)?.source ?? 'flowing'

function endOf(context: PlayContext, spell: Spell, mana: number, castingMinutes: number): number | null {
  const scale = [null, 'low', null, 'high', 'veryHigh'] as const
  const key = scale[mana]
  const percentage = key ? durations.get(context.rules, key) : 100
  const minutes = spell.concentration
    ? durations.get(context.rules, 'concentration')
    : spell.minutes && (spell.minutes * percentage) / 100
  const sunrise = context.nextDawn(context.after(castingMinutes))
  if (minutes === null) return spell.untilSunrise ? sunrise : null
  const end = context.after(castingMinutes + Math.max(1, Math.ceil(minutes)))
  return spell.untilSunrise || paths.find(context.rules, spell.path)?.endsAtSunrise
    ? Math.min(end, sunrise)
    : end
}

/** Starts the clock on a spell that lasts, from when its casting is done. */
export function enchant(play: Play, caster: Being, spell: Spell, mana: number, castingMinutes = 0): void {
  const until = endOf(play, spell, mana, castingMinutes)
  if (spell.oddRule) play.say(`Its odd rule: ${spell.oddRule}`)
  if (until === null) return
  const { enchantments } = casterState.of(play, caster)
  const key = Math.max(0, ...enchantments.map((each) => each.key)) + 1
  casterState.set(play, caster, {
    enchantments: [
      ...enchantments,
      { key, name: entryNameOf(spell.id, spell.name, play.rules), until, concentration: spell.concentration },
    ],
  })
  play.say(
    `It lasts until ${play.formatTime(until)}${spell.concentration ? ', if concentration holds' : ''}.`,
  )
}

function end(play: Play, caster: Being, ends: (enchantment: Enchantment) => boolean): void {
  const { enchantments } = casterState.of(play, caster)
  for (const { name } of enchantments.filter(ends)) play.say(`${nameOf(name, play.rules)} ends.`)
  casterState.set(play, caster, { enchantments: enchantments.filter((each) => !ends(each)) })
}

export const breakConcentration = (play: Play, caster: Being): void =>
  end(
    play,
    caster,
    ({ concentration, name }) => concentration && spells.find(play.rules, name)?.baseId !== SURVIVES_CASTING,
  )

export function setMinutesLeft(play: Play, caster: Being, key: number, minutes: number): void {
  const until = play.now + Math.max(0, Math.round(minutes))
  const { enchantments } = casterState.of(play, caster)
  casterState.set(play, caster, {
    enchantments: enchantments.map((each) => (each.key === key ? { ...each, until } : each)),
  })
}

export const endAction = (context: PlayContext, caster: Being): ActionSpec | null =>
  withTarget(
    { label: 'End a spell', ask: 'Which is dropped, broken or dispelled?', topic: 'rip.duration' },
    casterState
      .of(context, caster)
      .enchantments.map(({ key, name }) => ({ id: String(key), name: nameOf(name, context.rules) })),
    (play, { id }) => end(play, caster, ({ key }) => String(key) === id),
  )

export function spellTimers(context: PlayContext, caster: Being): Timer[] {
  const { enchantments, locks } = casterState.of(context, caster)
  return [
    ...enchantments.map(({ key, name, until }): Timer => ({
      id: `${caster.id}/spell/${key}`,
      at: until,
      label: `${caster.name}’s ${nameOf(name, context.rules)} runs out`,
      run: (play) => end(play, caster, (each) => each.key === key),
    })),
    ...locks.map(({ spell, until }): Timer => ({
      id: `${caster.id}/lock/${spell ?? ''}`,
      at: until,
      label: `${caster.name} can cast ${spell ? `${nameOf(spell, context.rules)} ` : ''}again`,
      run: (play) => casterState.set(play, caster, { locks: locks.filter((each) => each.spell !== spell) }),
    })),
  ]
}
