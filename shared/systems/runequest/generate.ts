import type { Sheet } from '@shared/campaign'
import { diceRange, oneOf, rollTotal, someOf, type Random } from '@shared/base/dice'
import {
  newSheet,
  pickedEntry,
  pickOf,
  picksNamed,
  type CataloguePick,
  type GenerateRequest,
  type Rules,
} from '@shared/rules'
import { diseases, kinds, powers, runes } from './catalogues'
import { strengthTable, USUAL_STRENGTH } from './house'
import { readFields } from './sheet'
import { ELEMENTS, MAX_CHARACTERISTIC } from './tables'

const TIES = ['a standing stone', 'a doorway', 'a buried blade', 'an old tree', 'a well', 'a cairn', 'an urn']
const WEAPONS = { sword: '1D8+1', spear: '1D6+1', axe: '1D8+2', claws: '1D6', club: '1D6+2' }
const DETAILS: Record<string, string[]> = {
  'affect environment': ['a sudden frost', 'a smell of smoke', 'distant drums', 'a weight of sorrow', 'mist'],
  curse: ['tools go blunt', 'milk turns', 'beasts go lame', 'fires will not catch', 'knots slip'],
  'spirit weapon': Object.keys(WEAPONS),
}

/** Kinds with dice of their own come as the book has them, or one step stronger. */
export function strengths(kind: string, rules: Rules): { value: number; label: string }[] {
  const all = strengthTable.rows(rules).map(({ label }, index) => ({ value: index + 1, label }))
  return kinds.find(rules, kind)?.pow ? all.slice(USUAL_STRENGTH - 1, USUAL_STRENGTH + 1) : all
}

const midpoint = (dice: string): number => (diceRange(dice).min + diceRange(dice).max) / 2

/** What a strength adds to a kind's own POW dice: as much as it adds, on average, to any other spirit's. */
function powBonus(dice: string, rules: Rules): number {
  const usual = strengthTable.rows(rules)[USUAL_STRENGTH - 1]?.pow ?? dice
  return Math.max(0, Math.round(midpoint(dice) - midpoint(usual)))
}

function rollPowers(
  usual: CataloguePick[],
  count: number,
  powerful: boolean,
  random: Random,
): CataloguePick[] {
  const chosen = someOf(random, usual, count)
  const aura = powerful && !chosen.some(({ entryId }) => entryId === 'affect environment')
  return [...chosen, ...(aura ? picksNamed('Affect Environment') : [])].map((pick) => {
    const details = DETAILS[pick.entryId ?? '']
    return details && !pick.detail ? { ...pick, detail: oneOf(random, details) } : pick
  })
}

export function generate({ kind, strength, locked }: GenerateRequest, random: Random, rules: Rules): Sheet {
  const entry = kinds.find(rules, kind)
  const kept = readFields(locked)
  const row = strengthTable.rows(rules).reduce((best, next, index) => (index < strength ? next : best))
  const roll = (dice: string): number => rollTotal(dice, random)
  const all = (list: { id: string; name: string }[]): CataloguePick[] => list.map((each) => pickOf(each))

  const isDisease = entry?.role === 'disease'
  const sentient = entry?.sentient || entry?.int || (!entry?.noCha && random.int(1, 6) < strength)
  const usual = entry?.powers.length ? entry.powers : all(powers.entries(rules))
  const ownPowers =
    'powers' in locked
      ? kept.powers
      : rollPowers(usual, isDisease ? 0 : row.powers, strength > USUAL_STRENGTH + 1, random)
  const power = (id: string): CataloguePick | undefined =>
    ownPowers.find((pick) => pickedEntry(powers, pick, rules)?.baseId === id)
  const weapon = power('spirit weapon')
  const spareRunes = runes
    .entries(rules)
    .filter(({ id, family }) => family === 'power' && !entry?.runes.some(({ entryId }) => entryId === id))

  return newSheet(
    kind,
    readFields({
      pow: entry?.pow
        ? Math.min(MAX_CHARACTERISTIC, roll(entry.pow) + powBonus(row.pow, rules))
        : roll(row.pow),
      cha: entry?.noCha ? null : roll(entry?.cha ?? row.cha),
      int: sentient ? roll(entry?.int ?? row.int) : null,
      element: entry?.role === 'elemental' ? oneOf(random, ELEMENTS) : null,
      runes: [...(entry?.runes ?? []), ...all(someOf(random, spareRunes, entry?.runes.length ? 0 : 1))].map(
        (pick) => ({ ...pick, amount: pick.amount ?? 5 * random.int(11, 19) }),
      ),
      powers: ownPowers,
      diseases: isDisease ? all(someOf(random, diseases.entries(rules), random.int(1, 2))) : [],
      runePoints: power('rune magic') ? roll('1D6') + Math.max(0, strength - USUAL_STRENGTH) : null,
      weaponDamage: weapon ? (new Map(Object.entries(WEAPONS)).get(weapon.detail) ?? '1D8') : null,
      hurtsBody: (weapon !== undefined || entry?.role === 'guardian') && random.int(1, 2) === 1,
      silent: entry?.role === 'guardian' && random.int(1, 4) === 1,
      tiedTo: entry?.tied ? oneOf(random, TIES) : null,
      radius: entry?.tied ? 10 * strength * random.int(1, 6) : null,
      ...locked,
    }),
  )
}
