import { uniqBy } from 'es-toolkit'
import type { Being } from '@shared/campaign'
import {
  choose,
  chooseOne,
  entryNameOf,
  pickedEntry,
  pickOf,
  withTarget,
  type ActionSpecs,
  type CataloguePick,
  type Play,
  type PlayContext,
  type Procedure,
  type Timer,
} from '@shared/rules'
import { durations, reserveTimes } from '../house'
import { USUAL_MANA } from '../mana'
import { figuresOf, whyNotKnown } from '../sheet'
import { spells, type Spell } from '../spells'
import { enchant } from './enchantments'
import { casterState, fieldsOf, whyLocked } from './state'

export function reserveOf(context: PlayContext, caster: Being): { size: number; used: number } {
  const sheet = context.sheetOf(caster)
  const figures = sheet && figuresOf(sheet, context.rules)
  return { size: figures?.reserve ?? 0, used: figures?.reserveUsed ?? 0 }
}

function isOverfull(context: PlayContext, caster: Being): boolean {
  const { size, used } = reserveOf(context, caster)
  return used > size
}

const knownSpells = (context: PlayContext, caster: Being): Spell[] =>
  spells
    .entries(context.rules)
    .filter((spell) => !whyNotKnown(fieldsOf(context, caster), spell, context.rules))

function addToReserve(
  play: Play,
  caster: Being,
  list: 'prepared' | 'consumables',
  pick: CataloguePick,
): void {
  play.setFields(caster, { [list]: [...fieldsOf(play, caster)[list], pick] })
  const { size, used } = reserveOf(play, caster)
  play.say(`The reserve holds ${used} of ${size}.${used > size ? ' The excess will be lost at dawn.' : ''}`)
  if (used > size || casterState.of(play, caster).neglectsUpkeep)
    casterState.set(play, caster, { settlesAt: play.nextDawn(play.now) })
}

/** The end of a crafting ritual: a scroll or potion that holds one of the caster's invocations. */
export function* craft(play: Play, caster: Being, ritual: Spell, power: number): Procedure {
  const effects = knownSpells(play, caster).filter(
    (spell) =>
      spell.casting === 'invocation' &&
      spell.power <= power &&
      (ritual.path === 'primal' || spell.path === ritual.path),
  )
  if (effects.length === 0)
    return play.say(`${caster.name} knows no invocation to put into it at that power.`)
  const effect = yield* chooseOne('Which effect does it hold?', effects)
  play.say(`${caster.name} makes a consumable of ${effect.name}.`)
  addToReserve(play, caster, 'consumables', { ...pickOf(effect), amount: power })
}

function* prepare(play: Play, caster: Being, spell: Spell): Procedure {
  const usual = reserveTimes.get(play.rules, spell.level)
  const familiarity = ['Well, or from a book', 'Not used for a long time', 'Hardly at all']
  const options = familiarity.map((label, index) => ({
    value: String(usual * (index + 1)),
    label,
    hint: `${usual * (index + 1)} minutes`,
  }))
  const distinct = uniqBy(options, ({ value }) => value)
  const minutes = Number(yield* choose('How well is it known?', distinct))
  play.say(`${caster.name} spends ${minutes} minutes preparing ${spell.name}.`)
  addToReserve(play, caster, 'prepared', pickOf(spell))
  play.spend(minutes)
}

/** Drops the newest consumable or, with none left, the newest spell. False if there is nothing to lose. */
function loseNewest(play: Play, caster: Being): boolean {
  const fields = fieldsOf(play, caster)
  const list = fields.consumables.length > 0 ? 'consumables' : 'prepared'
  const lost = fields[list].at(-1)
  if (!lost) return false
  play.setFields(caster, { [list]: fields[list].slice(0, -1) })
  play.say(list === 'prepared' ? `${lost.name} is forgotten.` : `The consumable of ${lost.name} spoils.`)
  return true
}

function settle(play: Play, caster: Being): void {
  const { neglectsUpkeep } = casterState.of(play, caster)
  while (isOverfull(play, caster)) if (!loseNewest(play, caster)) break
  const decay = neglectsUpkeep ? durations.get(play.rules, 'decay') : 0
  for (let lost = 0; lost < decay; lost++) if (!loseNewest(play, caster)) break
  const goesOn = decay > 0 && reserveOf(play, caster).used > 0
  casterState.set(play, caster, { settlesAt: goesOn ? play.nextDawn(play.now) : null })
}

function keepUp(play: Play, caster: Being): void {
  const minutes =
    reserveTimes.get(play.rules, 'upkeep') +
    reserveTimes.get(play.rules, 'dedication') * (fieldsOf(play, caster).dedication ?? 0)
  const settlesAt = isOverfull(play, caster) ? play.nextDawn(play.now) : null
  casterState.set(play, caster, { neglectsUpkeep: false, settlesAt })
  play.say(`${caster.name} spends ${minutes} minutes on upkeep.`)
  play.spend(minutes)
}

function neglect(play: Play, caster: Being): void {
  casterState.set(play, caster, { neglectsUpkeep: true, settlesAt: play.nextDawn(play.now) })
  play.say('Something will decay each dawn until the upkeep is done.')
}

/** Picks as things to choose between. */
export const numbered = (picks: CataloguePick[]): (CataloguePick & { id: string })[] =>
  picks.map((pick, index) => ({ ...pick, id: String(index) }))

export function reserveActions(context: PlayContext, caster: Being): ActionSpecs {
  const { paths, prepared, consumables } = fieldsOf(context, caster)
  const unprepared = knownSpells(context, caster).filter(
    ({ id }) => !prepared.some((pick) => pickedEntry(spells, pick, context.rules)?.id === id),
  )
  return [
    withTarget(
      {
        label: 'Prepare a spell',
        ask: 'Prepare which spell?',
        whyNot: ({ id, name }) => whyLocked(context, caster, entryNameOf(id, name, context.rules)),
      },
      unprepared,
      (play, spell) => prepare(play, caster, spell),
    ),
    withTarget(
      { label: 'Cross out a spell', ask: 'Cross out which spell?' },
      numbered(prepared),
      (play, { id, name }) => {
        play.setFields(caster, { prepared: prepared.toSpliced(Number(id), 1) })
        play.say(`${caster.name} lets ${name} go.`)
      },
    ),
    withTarget(
      { label: 'Use a consumable', ask: 'Use which consumable?' },
      numbered(consumables),
      (play, pick) => {
        const spell = pickedEntry(spells, pick, play.rules)
        play.setFields(caster, { consumables: consumables.toSpliced(Number(pick.id), 1) })
        play.say(`${pick.name} takes effect.`)
        if (spell) enchant(play, caster, spell, USUAL_MANA)
      },
    ),
    paths.length > 0 && { label: 'Daily upkeep', run: (play) => keepUp(play, caster) },
    paths.length > 0 &&
      !casterState.of(context, caster).neglectsUpkeep && {
        label: 'Neglect upkeep',
        run: (play) => neglect(play, caster),
      },
  ]
}

export function reserveTimers(context: PlayContext, caster: Being): Timer[] {
  const { settlesAt: at } = casterState.of(context, caster)
  const label = `${caster.name}’s reserve settles`
  return at === null ? [] : [{ id: `${caster.id}/reserve`, at, label, run: (play) => settle(play, caster) }]
}
