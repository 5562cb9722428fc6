import { upperFirst } from 'es-toolkit'
import { z } from 'zod'
import type { Sheet } from '@shared/campaign'
import { step, sumOf, type Explained } from '@shared/base/explained'
import {
  blankFlag,
  blankInt,
  blankText,
  diceWithin,
  fieldReader,
  orBlank,
  pickedEntry,
  picks,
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
export const fighterShape = {
  pow: blankInt(0, MAX_CHARACTERISTIC),
  int: blankInt(0, MAX_CHARACTERISTIC),
  cha: blankInt(0, MAX_CHARACTERISTIC),
  skill: blankInt(0, 9999),
  armour: blankInt(0, 999),
}

export const fighterForm = (skillHint: string): Field[] => [
  { key: 'pow', label: 'POW', type: 'number', min: 0 },
  { key: 'int', label: 'INT', type: 'number', min: 0 },
  { key: 'cha', label: 'CHA', type: 'number', min: 0 },
  { key: 'skill', label: 'Own skill at Spirit Combat', type: 'number', min: 0, unit: '%', hint: skillHint },
  { key: 'armour', label: 'Spirit armour', type: 'number', min: 0 },
]

export const schema = z.object({
  ...fighterShape,
  element: orBlank(z.enum(ELEMENTS)),
  runes: picks,
  powers: picks,
  diseases: picks,
  spells: picks,
  runePoints: blankInt(0, 999),
  weaponDamage: orBlank(diceWithin(-99, 9999)),
  hurtsBody: blankFlag,
  silent: blankFlag,
  tiedTo: blankText,
  radius: blankInt(0, 10_000_000),
})
export const readFields = fieldReader(schema, 'In the RuneQuest sheet')

export const roleOf = (sheet: Sheet, rules: Rules): string | null =>
  kinds.find(rules, sheet.kind)?.role ?? null

export const hasPower = (sheet: Sheet, id: string, rules: Rules): boolean =>
  readFields(sheet.fields).powers.some((pick) => pickedEntry(powers, pick, rules)?.baseId === id)

export function form(sheet: Sheet | null, rules: Rules): Field[] {
  const role = sheet && roleOf(sheet, rules)
  const has = (power: string): boolean => !sheet || hasPower(sheet, power, rules)
  const optional: [shown: boolean, Field][] = [
    [
      !sheet || role === 'disease' || readFields(sheet.fields).diseases.length > 0,
      { key: 'diseases', label: 'Diseases', type: 'picks', catalogue: diseases.id },
    ],
    [has('spirit magic'), { key: 'spells', label: 'Spells', type: 'picks', amount: 'Points' }],
    [has('rune magic'), { key: 'runePoints', label: 'Rune points', type: 'number', min: 0 }],
    [has('spirit weapon'), { key: 'weaponDamage', label: 'Weapon damage', type: 'dice' }],
    [
      has('spirit weapon') || role === 'guardian',
      { key: 'hurtsBody', label: 'Takes hit points, not magic points', type: 'flag' },
    ],
    [!sheet || role === 'guardian', { key: 'silent', label: 'Gives no warning', type: 'flag' }],
  ]
  return [
    ...fighterForm('Blank follows its kind, or POW × 5.'),
    {
      key: 'element',
      label: 'Element',
      type: 'choice',
      options: ELEMENTS.map((value) => ({ value, label: upperFirst(value) })),
    },
    { key: 'runes', label: 'Runes', type: 'picks', catalogue: runes.id, amount: '%' },
    { key: 'powers', label: 'Powers', type: 'picks', catalogue: powers.id },
    ...optional.flatMap(([shown, field]) => (shown ? [field] : [])),
    { key: 'tiedTo', label: 'Tied to', type: 'text', hint: 'A site, thing or person.', group: 'Genius loci' },
    { key: 'radius', label: 'Can stray', type: 'number', min: 0, unit: 'm', group: 'Genius loci' },
  ]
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
