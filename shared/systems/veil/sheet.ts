import type { Sheet } from '@shared/campaign'
import { sumOf, type Explained } from '@shared/base/explained'
import {
  blankInt,
  countedHitDice,
  describeSheet,
  field,
  grouped,
  hitDiceField,
  Working,
  type Derived,
  type Rules,
  type VeilProfile,
} from '@shared/rules'
import { kinds, powers } from './catalogues'
import { numbersIn } from '../d20-kit/monster'

const RESONANCE_BONUS = 4
const USUAL_THRESHOLD = 3
const MINUTES_PER_HIT_DIE = 10
const HOVER_FEET = 30

/** What spirits and their hosts both have in an old-school stat line. */
export const STAT_LINE_FIELDS = {
  ac: field.text('AC', { hint: 'Descending, ascending or both: 5 [14].' }),
  hp: field.number('Hit points', blankInt(0, 99_999)),
  attacks: field.text('Attacks', { hint: '2 × claw (1d4), 1 × bite (1d8)' }),
  saves: field.text('Saves', { hint: 'D12 W13 P14 B15 S16' }),
  movement: field.text('Movement', { hint: 'In feet: 120’ (40’).' }),
}

export const spiritSheet = describeSheet('In the Old-school sheet', {
  hd: hitDiceField('As the book prints it: 3+1, 1/2, 4**.'),
  resonance: field.text('Resonance', { hint: 'What it feeds on, for +4 to Veil Checks.' }),
  chimera: field.flag('Chimera', { hint: 'Half flesh. Fae and djinn always are.' }),
  ...grouped('Possession', {
    threshold: field.number('Possession threshold', blankInt(0, 99), {
      hint: 'Levels of Oppression it needs first. Blank means 3.',
    }),
    persistent: field.flag('May try again the same day'),
    diesWithHost: field.flag('Dies with its host'),
  }),
  ...grouped('Old-school line', {
    ...STAT_LINE_FIELDS,
    flight: field.text('Flight', { hint: 'Blank if it only hovers.' }),
    thac0: field.number('THAC0', blankInt(-20, 30)),
    morale: field.number('Morale', blankInt(0, 20)),
  }),
  powers: field.picks('Powers', { catalogue: powers.id }),
})
export const readFields = spiritSheet.read

export const isChimera = (sheet: Sheet, rules: Rules): boolean =>
  readFields(sheet.fields).chimera || (kinds.find(rules, sheet.kind)?.chimera ?? false)

function perHitDie(hd: number | null, each: number, label: string): Explained<number | null> {
  if (hd === null) return sumOf(['Hit Dice', null])
  const dice = Math.max(1, Math.floor(hd))
  return sumOf([`${label} × ${dice} HD${hd < 1 ? ' (under 1 HD counts as 1)' : ''}`, dice * each])
}

interface Figures {
  hd: number | null
  veilBonus: number | null
  resonanceBonus: number | null
  checksPerDay: number | null
  manifestMinutes: number | null
  possessionThreshold: number | null
  derived: Derived[]
}

export function figuresOf(sheet: Sheet): Figures {
  const fields = readFields(sheet.fields)
  const working = new Working(sheet.overrides)
  const hd = working.number('hitDiceCount', 'Counts as', countedHitDice(fields.hd), ' HD')
  const [speed] = numbersIn(fields.movement)
  const figures = {
    hd,
    veilBonus: working.bonus(
      'veilBonus',
      'Veil bonus',
      sumOf([`Half of ${hd ?? 'its'} HD, rounded down`, hd === null ? null : Math.floor(hd / 2)]),
    ),
    resonanceBonus: working.bonus(
      'resonanceBonus',
      'Resonance bonus',
      sumOf(['While the scene suits its nature', RESONANCE_BONUS]),
    ),
    checksPerDay: working.number('checksPerDay', 'Checks per day', perHitDie(hd, 1, 'One check')),
    manifestMinutes: working.number(
      'manifestMinutes',
      'Manifests for',
      perHitDie(hd, MINUTES_PER_HIT_DIE, '10 minutes'),
      ' minutes',
    ),
    possessionThreshold: working.number(
      'possessionThreshold',
      'Oppression to possess',
      sumOf([
        fields.threshold === null ? 'As for most spirits' : 'Its own threshold',
        fields.threshold ?? USUAL_THRESHOLD,
      ]),
    ),
  }
  working.number(
    'phasing',
    'Through solid things',
    sumOf([`Half its movement of ${speed ?? '—'} ft`, speed === undefined ? null : speed / 2]),
    ' ft',
  )
  if (!fields.flight)
    working.number('hover', 'Hovers up to', sumOf(['From any surface, as it cannot fly', HOVER_FEET]), ' ft')
  return { ...figures, derived: working.values }
}

/** Null while the sheet has no Hit Dice. */
export function veilProfile(sheet: Sheet, rules: Rules): VeilProfile | null {
  const { veilBonus, resonanceBonus } = figuresOf(sheet)
  if (veilBonus === null) return null
  return { bonus: veilBonus, resonanceBonus: resonanceBonus ?? 0, chimera: isChimera(sheet, rules) }
}
