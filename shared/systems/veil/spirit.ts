import { range, round, upperFirst } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import { isDice, diceRange } from '@shared/base/dice'
import {
  derivedRows,
  filledRow,
  hitDiceAtTier,
  kindName,
  kindTitle,
  MAX_HIT_DICE,
  newSheet,
  pickEntries,
  plainRow,
  tierOfHitDice,
  traitEntries,
  type Rules,
  type SpiritRules,
  type StatblockBody,
  type StatEntry,
} from '@shared/rules'
import { signed } from '@shared/base/text'
import { oseMonster } from '../d20-kit/foundry'
import { hitPointDice } from '../d20-kit/monster'
import { kinds, powers } from './catalogues'
import { generate } from './generate'
import { figuresOf, isChimera, readFields, spiritSheet } from './sheet'

const STRONGEST_GENERATED = 14

function traits(sheet: Sheet, rules: Rules): StatEntry[] {
  const { resonance, persistent, diesWithHost } = readFields(sheet.fields)
  const bonus = signed(figuresOf(sheet).resonanceBonus ?? 0)
  return traitEntries(
    [resonance, 'Resonance', `${upperFirst(resonance ?? '')}: ${bonus} to Veil Checks.`, 'veil.checks'],
    [
      isChimera(sheet, rules),
      'Chimera',
      'Any success manifests it fully, and it stays until it passes a Veil Check to return.',
      'veil.chimera',
    ],
    [persistent, 'Persistent', 'May try to possess a mortal again on the day it fails.', 'veil.possession'],
    [diesWithHost, 'Dies with its host', 'Killing a body that it possesses destroys it.', 'veil.possession'],
  )
}

function statblock(sheet: Sheet, rules: Rules): StatblockBody {
  const fields = readFields(sheet.fields)
  const { derived, veilBonus } = figuresOf(sheet)
  return {
    subtitle: [kindTitle(kinds, sheet, rules), fields.hd && `${fields.hd} HD`].filter(Boolean).join(', '),
    characteristics: [
      plainRow('HD', fields.hd),
      ...filledRow('AC', fields.ac),
      ...filledRow('HP', fields.hp),
      ...filledRow('THAC0', fields.thac0),
      ...filledRow('Morale', fields.morale),
    ],
    rows: [
      ...derivedRows(derived, 'veilBonus').map((row) =>
        veilBonus === null ? row : { ...row, value: veilBonus === 0 ? '+0' : signed(veilBonus) },
      ),
      ...derivedRows(derived, 'checksPerDay'),
      ...(isChimera(sheet, rules) ? [] : derivedRows(derived, 'manifestMinutes')),
      ...derivedRows(derived, 'possessionThreshold'),
      ...filledRow('Attacks', fields.attacks),
      ...filledRow('Saves', fields.saves),
      ...filledRow('Movement', fields.movement),
      ...filledRow('Flight', fields.flight),
      ...(fields.movement ? derivedRows(derived, 'phasing', 'hover') : []),
    ],
    sections: [
      { title: 'Nature', entries: traits(sheet, rules) },
      { title: 'Powers', abilities: true, entries: pickEntries(powers, fields.powers, rules) },
    ],
  }
}

function problems(sheet: Sheet): string[] {
  const { hd, hp } = readFields(sheet.fields)
  const dice = hitPointDice(hd)
  const most = dice && isDice(dice) ? Math.max(1, diceRange(dice).max) : Infinity
  return hp !== null && hp > most ? [`${hd} HD give at most ${most} hit points, not ${hp}.`] : []
}

export const spirit: SpiritRules = {
  ...spiritSheet,
  kinds,
  powers,
  derive: (sheet) => figuresOf(sheet).derived,
  problems,
  statblock,
  strengthLabel: 'Hit Dice',
  strengths: () => range(1, STRONGEST_GENERATED + 1).map((value) => ({ value, label: `${value} HD` })),
  generate,
  foundryGame: 'Old-School Essentials',
  foundryActor(who, sheet, rules) {
    const fields = readFields(sheet.fields)
    return oseMonster(who, fields, pickEntries(powers, fields.powers, rules))
  },
  stats(sheet) {
    const { hd: hitDice, ac, hp, thac0, morale } = readFields(sheet.fields)
    const { hd, veilBonus, checksPerDay, manifestMinutes, possessionThreshold } = figuresOf(sheet)
    const veilFigures = { veilBonus, checksPerDay, manifestMinutes, possessionThreshold }
    return { hd, hitDice, ...veilFigures, ac, hp, thac0, morale }
  },
  toEssence: (sheet, rules) => ({
    tier: tierOfHitDice(figuresOf(sheet).hd, rules),
    kind: kindName(kinds, sheet, rules),
    powers: readFields(sheet.fields).powers,
  }),
  fromEssence: ({ tier, hitDice, kind, powers: carried }, rules) => {
    const dice = hitDice ?? (tier === null ? null : hitDiceAtTier(tier, rules))
    return newSheet(kind, {
      hd: dice === null ? null : String(round(Math.min(MAX_HIT_DICE, dice), 3)),
      powers: carried,
    })
  },
}
