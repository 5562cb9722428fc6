import { upperFirst } from 'es-toolkit'
import { z } from 'zod'
import type { Sheet } from '@shared/campaign'
import { step, sumOf, type Explained } from '@shared/base/explained'
import {
  blankInt,
  describeSheet,
  diceWithin,
  field,
  grouped,
  inputsOf,
  orBlank,
  pickedEntry,
  picksNamed,
  Working,
  type CataloguePick,
  type Derived,
  type Field,
  type Rules,
} from '@shared/rules'
import { diseases, kinds, powers, runes } from './catalogues'
import { numbers } from './house'
import { combatLevel, damageFor, ELEMENT_TRAITS, ELEMENTS, MAX_CHARACTERISTIC } from './tables'

/** What spirits and mortals both bring to spirit combat. */
export const FIGHTER_FIELDS = {
  pow: field.number('POW', blankInt(0, MAX_CHARACTERISTIC)),
  int: field.number('INT', blankInt(0, MAX_CHARACTERISTIC)),
  cha: field.number('CHA', blankInt(0, MAX_CHARACTERISTIC)),
  skill: field.number('Own skill at Spirit Combat', blankInt(0, 9999), { unit: '%' }),
  armour: field.number('Spirit armour', blankInt(0, 999)),
}

export const spiritSheet = describeSheet('In the RuneQuest sheet', {
  ...FIGHTER_FIELDS,
  skill: { ...FIGHTER_FIELDS.skill, hint: 'Blank follows its kind, or POW × 5.' },
  element: field.choice('Element', orBlank(z.enum(ELEMENTS)), {
    options: ELEMENTS.map((value) => ({ value, label: upperFirst(value) })),
  }),
  runes: field.picks('Runes', { catalogue: runes.id, amount: '%' }),
  powers: field.picks('Powers', { catalogue: powers.id }),
  diseases: field.picks('Diseases', { catalogue: diseases.id }),
  spells: field.picks('Spells', { amount: 'Points' }),
  runePoints: field.number('Rune points', blankInt(0, 999)),
  weaponDamage: field.dice('Weapon damage', orBlank(diceWithin(-99, 9999))),
  hurtsBody: field.flag('Takes hit points, not magic points'),
  silent: field.flag('Gives no warning'),
  ...grouped('Genius loci', {
    tiedTo: field.text('Tied to', { hint: 'A site, thing or person.' }),
    radius: field.number('Can stray', blankInt(0, 10_000_000), { unit: 'm' }),
  }),
})
export const readFields = spiritSheet.read

export const roleOf = (sheet: Sheet, rules: Rules): string | null =>
  kinds.find(rules, sheet.kind)?.role ?? null

export const hasPower = (sheet: Sheet, id: string, rules: Rules): boolean =>
  readFields(sheet.fields).powers.some((pick) => pickedEntry(powers, pick, rules)?.baseId === id)

export function form(sheet: Sheet | null, rules: Rules): Field[] {
  if (!sheet) return inputsOf(spiritSheet.fields, rules)
  const role = roleOf(sheet, rules)
  const has = (power: string): boolean => hasPower(sheet, power, rules)
  return inputsOf(spiritSheet.fields, rules, {
    shown: {
      diseases: role === 'disease' || readFields(sheet.fields).diseases.length > 0,
      spells: has('spirit magic'),
      runePoints: has('rune magic'),
      weaponDamage: has('spirit weapon'),
      hurtsBody: has('spirit weapon') || role === 'guardian',
      silent: role === 'guardian',
    },
  })
}

const timesPow = (pow: number | null, factor: number, unit = ''): Explained<number | null> =>
  sumOf([`POW ${pow ?? '—'} × ${factor}${unit}`, pow === null ? null : pow * factor])

export function spiritDamage(pow: number | null, cha: number | null): Explained<string | null> {
  const { value, steps } = sumOf(['POW', pow], ['CHA', cha])
  if (value === null) return { value, steps }
  return { value: damageFor(value), steps: [...steps, step(`Damage for ${value}`, damageFor(value))] }
}

export interface Figures {
  magicPoints: number | null
  spiritCombat: number | null
  spiritDamage: string | null
  derived: Derived[]
}

interface SpiritFigures extends Figures {
  move: number | null
  senseRange: number | null
  speechRange: number | null
  weaponSkill: number | null
}

export function figuresOf(sheet: Sheet, rules: Rules): SpiritFigures {
  const { pow, cha, skill, element } = readFields(sheet.fields)
  const kind = kinds.find(rules, sheet.kind)
  const working = new Working(sheet.overrides)

  function combatSkill(): Explained<number | null> {
    if (skill !== null) return sumOf(['Its own skill', skill])
    return kind?.skill ? sumOf([`As for any ${kind.name.toLowerCase()}`, kind.skill]) : timesPow(pow, 5, '%')
  }

  function movement(): Explained<number | null> {
    if (element) return sumOf([`${upperFirst(element)} spirits`, ELEMENT_TRAITS[element].move])
    if (kind?.role === 'elemental') return sumOf(['Element', null])
    const byTheBook = kind?.role === 'ghost' || kind?.role === 'disease'
    return sumOf([byTheBook ? 'POW' : 'POW (house default, as for ghosts)', pow])
  }

  const magicPoints = working.number('magicPoints', 'Magic points', sumOf(['POW', pow]))
  const spiritCombat = working.number('spiritCombat', 'Spirit Combat', combatSkill(), '%')
  working.text('combatLevel', 'Level', combatLevel(spiritCombat))
  return {
    magicPoints,
    spiritCombat,
    spiritDamage: working.dice(
      'spiritDamage',
      'Spirit damage',
      spiritDamage(pow, cha ?? (kind?.noCha ? numbers.get(rules, 'missingCha') : null)),
    ),
    move: working.number('move', 'Move', movement()),
    senseRange: working.number('senseRange', 'Senses POW within', timesPow(pow, 10, ' m'), ' m'),
    speechRange: working.number('speechRange', 'Spiritspeech within', timesPow(pow, 1, ' m'), ' m'),
    weaponSkill: hasPower(sheet, 'spirit weapon', rules)
      ? working.number('weaponSkill', 'Weapon skill', timesPow(pow, 5, '%'), '%')
      : null,
    derived: working.values,
  }
}

/** The Runes on its sheet, after those that it cannot be without. */
export function runesOf(sheet: Sheet, rules: Rules): CataloguePick[] {
  const { element, runes: listed } = readFields(sheet.fields)
  const own = listed.map((pick) => ({ ...pick, name: pickedEntry(runes, pick, rules)?.name ?? pick.name }))
  const given = picksNamed('Spirit', ...(element ? [ELEMENT_TRAITS[element].rune] : []))
  const implied = given.filter(
    ({ entryId }) => !own.some((pick) => pickedEntry(runes, pick, rules)?.baseId === entryId),
  )
  return [...implied, ...own]
}
