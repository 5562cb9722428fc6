import { range, uniqBy } from 'es-toolkit'
import type { Being } from '@shared/campaign'
import {
  choose,
  entryNameOf,
  pickedEntry,
  withTarget,
  type ActionSpecs,
  type CataloguePick,
  type Play,
  type PlayContext,
  type Procedure,
} from '@shared/rules'
import { castingNumbers } from '../house'
import { MAX_MANA, USUAL_MANA } from '../mana'
import { paths } from '../paths'
import { figuresOf, powerOf, skillIn, whyNotKnown } from '../sheet'
import { castingMinutes, skillNeeded, spells, type Spell } from '../spells'
import { breakConcentration, enchant, sourceOf } from './enchantments'
import { craft, numbered } from './reserve'
import { rollCasting } from './rolling'
import { fieldsOf, manaHere, whyLocked } from './state'

const SHORT_OF_MANA = -2

/** A defiler finds one more level where plants are scarce, though none where there are no plants. */
function manaFor(context: PlayContext, caster: Being, spell: Spell): { mana: number; defiles: boolean } {
  const source = sourceOf(context, spell)
  const { value } = manaHere(context, source)
  const defiles = source === 'druidic' && value === 1 && fieldsOf(context, caster).defiler
  return { mana: value + Number(defiles), defiles }
}

function whyNotCast(context: PlayContext, caster: Being, spell: Spell): string | undefined {
  const { mana } = manaFor(context, caster, spell)
  if (mana === 0) return `There is no mana here for ${spell.name}.`
  if (spell.power > mana + 1)
    return `${spell.name} needs mana ${spell.power - 1} at the very least, and there is ${mana}.`
  return (
    whyLocked(context, caster, entryNameOf(spell.id, spell.name, context.rules)) ??
    whyNotKnown(fieldsOf(context, caster), spell, context.rules) ??
    undefined
  )
}

function* choosePower(spell: Spell, mana: number, modified: boolean): Procedure<number> {
  const most = modified || spell.scalable ? mana + 1 : Math.min(mana + 1, spell.maxPower ?? 0)
  const options = range(spell.power, Math.max(most, spell.power) + 1).map((power) => ({
    value: String(power),
    label: `Power level ${power}`,
    hint: power > mana ? 'More than the mana here: −2' : undefined,
  }))
  return Number(yield* choose('At what power?', options, String(spell.power)))
}

function* cast(play: Play, caster: Being, spell: Spell, modified: boolean): Procedure {
  const { mana, defiles } = manaFor(play, caster, spell)
  const skill = skillIn(fieldsOf(play, caster), spell.path, play.rules)
  const power = yield* choosePower(spell, mana, modified)
  const minutes = castingMinutes(spell, power)
  breakConcentration(play, caster)
  if (defiles) play.say(`${caster.name} drains the land for 1 more mana, and its weaker plants die.`)
  const works = yield* rollCasting(play, caster, {
    spell: entryNameOf(spell.id, spell.name, play.rules),
    power,
    skill,
    mana,
    modifiers: [
      ['Below the caster’s level', skill > skillNeeded(spell) ? 1 : 0],
      ['Very high mana', mana === MAX_MANA ? 1 : 0],
      [`Only mana ${mana} here`, power > mana ? SHORT_OF_MANA : 0],
      ['Modified', modified ? -1 : 0],
    ],
    minutes,
    mayBeUnhurried: spell.casting === 'ritual' && !modified && power <= mana,
  })
  play.say(`${spell.name} ${works ? `works, at power level ${power}` : 'fails'}.`)
  play.spend(minutes)
  if (works && spell.crafts) yield* craft(play, caster, spell, power)
  if (works) enchant(play, caster, spell, mana, minutes)
}

function* useInnate(play: Play, creature: Being, pick: CataloguePick): Procedure {
  const skill = fieldsOf(play, creature).powerLevel ?? 0
  const power = powerOf(pick, play.rules)
  const spell = pickedEntry(spells, pick, play.rules)
  breakConcentration(play, creature)
  const works = yield* rollCasting(play, creature, {
    spell: entryNameOf(pick.entryId, pick.name, play.rules),
    power,
    skill,
    mana: USUAL_MANA,
    modifiers: [['Beyond its power level', power > skill ? -castingNumbers.get(play.rules, 'strain') : 0]],
    mayBeUnhurried: false,
  })
  play.say(
    `${pick.name} ${works ? 'works' : 'fails'}, and leaves ${creature.name} ${power > skill ? 'exhausted' : 'tired'}.`,
  )
  if (works && spell) enchant(play, creature, spell, USUAL_MANA)
}

/** A spell that was typed freely is cast as a basic invocation of the caster's first path. */
function spellOf(context: PlayContext, caster: Being, pick: CataloguePick): Spell {
  const [first] = fieldsOf(context, caster).paths
  const path = (first && pickedEntry(paths, first, context.rules)?.id) ?? undefined
  const improvised = {
    ...spells.schema.parse({ path }),
    id: pick.name,
    name: pick.name,
    description: '',
    homebrew: true,
    baseId: pick.name,
  }
  return pickedEntry(spells, pick, context.rules) ?? improvised
}

export function castingActions(context: PlayContext, caster: Being): ActionSpecs {
  const { prepared, powers } = fieldsOf(context, caster)
  const sheet = context.sheetOf(caster)
  const strainLevel = (sheet && figuresOf(sheet, context.rules).strainLevel) ?? Infinity
  const ready = uniqBy(
    prepared.map((pick) => spellOf(context, caster, pick)),
    ({ id }) => id,
  )
  const barred = whyLocked(context, caster)
  const casting = {
    ask: 'Which spell?',
    topic: 'rip.casting',
    barred,
    whyNot: (spell: Spell) => whyNotCast(context, caster, spell),
  }
  const whyNotUse = (pick: CataloguePick): string | undefined =>
    powerOf(pick, context.rules) > strainLevel
      ? `${pick.name} is beyond it, even at a strain.`
      : whyLocked(context, caster, entryNameOf(pick.entryId, pick.name, context.rules))
  return [
    withTarget({ ...casting, label: 'Cast', common: true }, ready, (play, spell) =>
      cast(play, caster, spell, false),
    ),
    withTarget({ ...casting, label: 'Cast with changes' }, ready, (play, spell) =>
      cast(play, caster, spell, true),
    ),
    withTarget(
      {
        label: 'Innate power',
        ask: 'Which power?',
        topic: 'rip.innate',
        common: !sheet?.convertedFrom,
        barred,
        whyNot: whyNotUse,
      },
      numbered(powers),
      (play, pick) => useInnate(play, caster, pick),
    ),
  ]
}
