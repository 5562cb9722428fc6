import type { Sheet } from '@shared/campaign'
import {
  derivedRows,
  filledRow,
  kindTitle,
  pickEntries,
  plainRow,
  traitEntries,
  type CataloguePick,
  type Rules,
  type StatblockBody,
  type StatEntry,
} from '@shared/rules'
import { counted, formatNumber } from '@shared/base/text'
import { diseases, kinds, powers } from './catalogues'
import { figuresOf, readFields, roleOf, runesOf } from './sheet'

const withAmounts = (list: Pick<CataloguePick, 'name' | 'amount'>[], unit = ''): string =>
  list.map(({ name, amount }) => (amount === null ? name : `${name} ${amount}${unit}`)).join(', ')

/** The powers that scale, worked out for this spirit. Those that cannot be yet keep their general wording. */
function scaledPowers(sheet: Sheet, rules: Rules): Record<string, string | null> {
  const { cha, runePoints, spells, weaponDamage, hurtsBody } = readFields(sheet.fields)
  const { magicPoints, weaponSkill } = figuresOf(sheet, rules)
  const when = (value: number | null, text: (value: number) => string): string | null =>
    value === null ? null : text(value)
  const known = spells.length > 0 ? `: ${withAmounts(spells)}` : ''
  const points = hurtsBody ? 'hit points' : 'magic points'
  return {
    healing: when(
      magicPoints,
      (most) => `Mends up to ${most} damage in an hour, once a day for each patient.`,
    ),
    'rune magic': when(runePoints, (own) => `${counted(own, 'Rune point')}, belonging to one of its Runes.`),
    'spirit magic': when(cha, (own) => `${counted(own, 'point')} of spirit magic${known}.`),
    'spirit weapon': when(
      weaponSkill,
      (skill) => `${skill}%, for ${weaponDamage ?? 'the weapon’s usual'} damage to ${points}.`,
    ),
  }
}

function traits(sheet: Sheet, rules: Rules): StatEntry[] {
  const { tiedTo, radius, silent, hurtsBody, element } = readFields(sheet.fields)
  const role = roleOf(sheet, rules)
  const range = radius === null ? '' : `, and keeps within ${formatNumber(radius)} m`
  return traitEntries(
    [tiedTo || radius, 'Genius loci', `Tied to ${tiedTo || 'its haunt'}${range}.`, 'runequest.genius-loci'],
    [element === 'air', 'Flight', 'It can fly.', 'runequest.movement'],
    [
      role === 'ghost',
      'Ghost',
      'Shows itself at will, and possesses a foe at 0 magic points.',
      'runequest.ghosts',
    ],
    [role === 'disease', 'Infection', 'May infect a foe who fails while it succeeds.', 'runequest.disease'],
    [
      role === 'guardian',
      'Guardian',
      `Attacks intruders ${silent ? 'without warning' : 'after one round’s warning'}${hurtsBody ? ', taking hit points' : ''}. It cannot be bound.`,
      'runequest.guardians',
    ],
  )
}

export function statblock(sheet: Sheet, rules: Rules): StatblockBody {
  const fields = readFields(sheet.fields)
  const { derived } = figuresOf(sheet, rules)
  const scaled = new Map(Object.entries(scaledPowers(sheet, rules)))
  const kind = kindTitle(kinds, sheet, rules)
  return {
    subtitle: `${kind}${fields.element ? ` (${fields.element})` : ''}${fields.pow === null ? '' : `, POW ${fields.pow}`}`,
    characteristics: [plainRow('POW', fields.pow), plainRow('CHA', fields.cha), plainRow('INT', fields.int)],
    rows: [
      ...derivedRows(derived, 'magicPoints', 'spiritCombat', 'combatLevel', 'spiritDamage'),
      ...filledRow('Spirit armour', fields.armour),
      ...derivedRows(derived, 'move', 'senseRange', 'speechRange'),
      plainRow('Runes', withAmounts(runesOf(sheet, rules), '%')),
    ],
    sections: [
      { title: 'Nature', entries: traits(sheet, rules) },
      {
        title: 'Powers',
        abilities: true,
        entries: pickEntries(
          powers,
          fields.powers,
          rules,
          (each) => scaled.get(each.baseId) ?? each.description,
        ),
      },
      { title: 'Diseases', abilities: true, entries: pickEntries(diseases, fields.diseases, rules) },
    ],
  }
}
