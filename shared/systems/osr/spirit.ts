import { range } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import { diceRange } from '@shared/base/dice'
import {
  derivedRows,
  filledRow,
  kindName,
  kindTitle,
  nameOf,
  newSheet,
  pickedEntry,
  pickEntries,
  pickName,
  pickOf,
  plainRow,
  strengthScale,
  tierOfHitDice,
  type Essence,
  type Rules,
  type SpiritRules,
  type StatblockBody,
  type StatEntry,
} from '@shared/rules'
import { counted } from '@shared/base/text'
import { oseMonster } from '../d20-kit/foundry'
import { boons, boonText, kinds, powers } from './catalogues'
import { generate } from './generate'
import { describeCost, hostingCost } from './hosting'
import { POWER_DICE, rankAt, rankNumber, RANKS } from './ranks'
import { figuresOf, readFields, spiritSheet } from './sheet'

const WEAKER_LEVELS_LISTED = 10

/** What it costs a medium of every level, in three lines. */
function hostingEntries(dt: number): StatEntry[] {
  const weaker = range(1, Math.min(dt, WEAKER_LEVELS_LISTED + 1))
  const costs = weaker.map((level) => `${hostingCost(level, dt).conPerInterval} at level ${level}`)
  const lines = [
    [
      `Below level ${dt}`,
      costs.length > 0 && `CON lost every 10 minutes from the start: ${costs.join(', ')}.`,
    ],
    [`Level ${dt} or ${dt + 1}`, `${describeCost(hostingCost(dt, dt))}.`],
    [`Level ${dt + 2}`, `${describeCost(hostingCost(dt + 2, dt))}. Each further level adds an hour.`],
  ] as const
  return lines.flatMap(([name, text]) => (text ? [{ name, text, reference: 'osr.hosting' }] : []))
}

function boonEntries(sheet: Sheet, rules: Rules): StatEntry[] {
  const { rank, boons: own } = readFields(sheet.fields)
  return pickEntries(boons, own, rules, (boon) => boonText(boon, rank && rankNumber(rank)))
}

function statblock(sheet: Sheet, rules: Rules): StatblockBody {
  const fields = readFields(sheet.fields)
  const { derived, dt } = figuresOf(sheet, rules)
  const rank = fields.rank && rankNumber(fields.rank)
  const kind = kindTitle(kinds, sheet, rules)
  const domain = fields.domain && nameOf(fields.domain, rules)
  const explained = fields.authority.filter(({ detail }) => detail)
  const authority = [domain, ...fields.authority.map((pick) => pickName(pick, rules))].filter(Boolean)
  return {
    subtitle: [domain ? `${kind} of ${domain}` : kind, fields.rank].filter(Boolean).join(', '),
    characteristics: [plainRow('Rank', rank), ...derivedRows(derived, 'hitDiceCount', 'names')],
    rows: [...filledRow('Authority', authority.join(', ')), ...derivedRows(derived, 'mediumPowers')],
    sections: [
      { title: 'Powers', abilities: true, entries: pickEntries(powers, fields.powers, rules) },
      {
        title: 'Authority',
        entries: explained.map((pick) => ({ name: pickName(pick, rules), text: pick.detail })),
      },
      { title: 'Boons', abilities: true, entries: boonEntries(sheet, rules) },
      { title: 'Hosting', entries: dt === null ? [] : hostingEntries(dt) },
    ],
  }
}

function problems(sheet: Sheet): string[] {
  const { rank, powers: own } = readFields(sheet.fields)
  // A spirit that lists no powers is played by its Authority alone.
  if (!rank || own.length === 0) return []
  const { min, max } = diceRange(POWER_DICE[rank])
  if (own.length >= min && own.length <= max) return []
  const allowed = min === max ? counted(max, 'power') : `${min} to ${max} powers`
  return [`The rank of ${rank} gives ${allowed}, and it has ${own.length}.`]
}

const rankScale = strengthScale({ key: 'rank', label: 'Rank (1–6)', max: 6, byTier: [1, 2, 3, 4, 5, 6] })

function tierOf(sheet: Sheet, rules: Rules): number | null {
  const { rank } = readFields(sheet.fields)
  if (rank) {
    const number = rankNumber(rank)
    const tier = rankScale.values(rules).findIndex((value) => value >= number)
    return tier < 0 ? number - 1 : tier
  }
  return tierOfHitDice(figuresOf(sheet, rules).hd, rules)
}

/** A rank has room for only so many powers. Any more become its Authority, and too few are made up from the list. */
function fromEssence({ tier, kind, powers: carried }: Essence, rules: Rules): Sheet {
  const rank = tier === null ? null : rankAt(rankScale.at(tier, rules))
  if (!rank || carried.length === 0) return newSheet(kind, { rank, powers: carried })
  const { min, max } = diceRange(POWER_DICE[rank])
  const spare = powers
    .entries(rules)
    .filter((entry) => !carried.some((pick) => pickedEntry(powers, pick, rules) === entry))
    .map((entry) => pickOf(entry))
  const all = [...carried, ...spare.slice(0, Math.max(0, min - carried.length))]
  return newSheet(kind, { rank, powers: all.slice(0, max), authority: all.slice(max) })
}

export const spirit: SpiritRules = {
  ...spiritSheet,
  kinds,
  powers,
  derive: (sheet, rules) => figuresOf(sheet, rules).derived,
  problems,
  statblock,
  strengthLabel: 'Rank',
  strengthScale: rankScale,
  strengths: () => RANKS.map((rank) => ({ value: rankNumber(rank), label: rank })),
  generate,
  nameCount: (sheet, rules) => figuresOf(sheet, rules).names,
  foundryGame: 'Old-School Essentials',
  foundryActor(who, sheet, rules) {
    const fields = readFields(sheet.fields)
    const hd = fields.hd ?? figuresOf(sheet, rules).hd?.toString() ?? null
    const abilities = [...pickEntries(powers, fields.powers, rules), ...boonEntries(sheet, rules)]
    return oseMonster(who, { hd }, abilities)
  },
  stats(sheet, rules) {
    const { hd, names, mediumPowers } = figuresOf(sheet, rules)
    return { rank: readFields(sheet.fields).rank, hd, names, mediumPowers }
  },
  toEssence: (sheet, rules) => ({
    tier: tierOf(sheet, rules),
    kind: kindName(kinds, sheet, rules),
    powers: readFields(sheet.fields).powers,
  }),
  fromEssence,
}
