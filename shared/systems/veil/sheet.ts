import { z } from 'zod'
import type { Sheet } from '@shared/campaign'
import { step, sumOf, type Explained } from '@shared/base/explained'
import {
  blankFlag,
  blankInt,
  blankText,
  countedHitDice,
  fieldReader,
  hitDiceField,
  picks,
  Working,
  type Derived,
  type Field,
  type Rules,
} from '@shared/rules'
import { kinds, powers } from './catalogues'
import { numbersIn } from '../d20-kit/monster'

const RESONANCE_BONUS = 4
const USUAL_THRESHOLD = 3
const MINUTES_PER_HIT_DIE = 10
const HOVER_FEET = 30

/** What spirits and their hosts both have in an old-school stat line. */
export const bodyShape = {
  hd: hitDiceField,
  ac: blankText,
  hp: blankInt(0, 99_999),
  attacks: blankText,
  saves: blankText,
  movement: blankText,
}

export const bodyForm = (group: string): Field[] => [
  { key: 'ac', label: 'AC', type: 'text', hint: 'Descending, ascending or both: 5 [14].', group },
  { key: 'hp', label: 'Hit points', type: 'number', min: 0, group },
  { key: 'attacks', label: 'Attacks', type: 'text', hint: '2 × claw (1d4), 1 × bite (1d8)', group },
  { key: 'saves', label: 'Saves', type: 'text', hint: 'D12 W13 P14 B15 S16', group },
  { key: 'movement', label: 'Movement', type: 'text', hint: 'In feet: 120’ (40’).', group },
]

export const schema = z.object({
  ...bodyShape,
  resonance: blankText,
  threshold: blankInt(0, 99),
  chimera: blankFlag,
  persistent: blankFlag,
  diesWithHost: blankFlag,
  thac0: blankInt(-20, 30),
  morale: blankInt(0, 20),
  flight: blankText,
  powers: picks,
})
export const readFields = fieldReader(schema, 'In the Veil sheet')

const LINE = 'Old-school line'
const POSSESSION = 'Possession'

export const FORM: Field[] = [
  { key: 'hd', label: 'HD', type: 'text', hint: 'As the book prints it: 3+1, 1/2, 4**.' },
  { key: 'resonance', label: 'Resonance', type: 'text', hint: 'What it feeds on, for +4 to Veil Checks.' },
  { key: 'chimera', label: 'Chimera', type: 'flag', hint: 'Half flesh. Fae and djinn always are.' },
  {
    key: 'threshold',
    label: 'Possession threshold',
    type: 'number',
    min: 0,
    hint: 'Levels of Oppression it needs first. Blank means 3.',
    group: POSSESSION,
  },
  { key: 'persistent', label: 'May try again the same day', type: 'flag', group: POSSESSION },
  { key: 'diesWithHost', label: 'Dies with its host', type: 'flag', group: POSSESSION },
  ...bodyForm(LINE),
  { key: 'flight', label: 'Flight', type: 'text', hint: 'Blank if it only hovers.', group: LINE },
  { key: 'thac0', label: 'THAC0', type: 'number', group: LINE },
  { key: 'morale', label: 'Morale', type: 'number', min: 0, max: 20, group: LINE },
  { key: 'powers', label: 'Powers', type: 'picks', catalogue: powers.id },
]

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
    working.number(
      'hover',
      'Hovers up to',
      { value: HOVER_FEET, steps: [step('From any surface, as it cannot fly', HOVER_FEET)] },
      ' ft',
    )
  return { ...figures, derived: working.values }
}
