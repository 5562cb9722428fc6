import { sumBy } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import {
  applicable,
  characteristicsOf,
  kindName,
  newSheet,
  type Rules,
  type SpiritRules,
} from '@shared/rules'
import { kinds, powers } from './catalogues'
import { foundryActor } from './foundry'
import { generate, strengths } from './generate'
import { figuresOf, form, hasPower, readFields, roleOf, spiritSheet } from './sheet'
import { statblock } from './statblock'
import { MAX_CHARACTERISTIC } from './tables'

function problems(sheet: Sheet, rules: Rules): string[] {
  const { pow, cha, spells, diseases } = readFields(sheet.fields)
  const points = sumBy(spells, ({ amount }) => amount ?? 1)
  return applicable(
    pow === 0 && 'A spirit with no POW has ceased to exist.',
    hasPower(sheet, 'spirit magic', rules) &&
      cha !== null &&
      points > cha &&
      `It has ${points} points of spirit magic, but CHA ${cha} holds only ${cha}.`,
    diseases.length > 0 && roleOf(sheet, rules) !== 'disease' && 'Only a disease spirit carries diseases.',
  )
}

export const spirit: SpiritRules = {
  ...spiritSheet,
  kinds,
  powers,
  form,
  derive: (sheet, rules) => figuresOf(sheet, rules).derived,
  problems,
  statblock,
  reach(sheet, rules) {
    const { senseRange, speechRange } = figuresOf(sheet, rules)
    const ranges = {
      'Senses POW': senseRange,
      Spiritspeech: speechRange,
      'Tied within': readFields(sheet.fields).radius,
    }
    return Object.entries(ranges).flatMap(([label, metres]) => (metres ? [{ label, metres }] : []))
  },
  strengthLabel: 'Strength',
  strengths,
  generate,
  foundryGame: 'RuneQuest',
  foundryActor,
  stats(sheet, rules) {
    const { pow, cha, int } = readFields(sheet.fields)
    const { magicPoints, spiritCombat, spiritDamage, move, senseRange } = figuresOf(sheet, rules)
    return { pow, cha, int, magicPoints, spiritCombat, spiritDamage, move, senseRange }
  },
  toEssence(sheet, rules) {
    const { pow, int, cha, powers: own } = readFields(sheet.fields)
    return {
      tier: pow === null ? null : Math.max(0, Math.floor((pow - 1) / 6)),
      kind: kindName(kinds, sheet, rules),
      powers: own,
      characteristics: { pow, int, cha },
    }
  },
  fromEssence(essence, rules) {
    const { pow, int, cha } = characteristicsOf(essence, rules)
    const fields = { pow: pow && Math.min(MAX_CHARACTERISTIC, pow), int, cha, powers: essence.powers }
    return newSheet(essence.kind, fields)
  },
}
