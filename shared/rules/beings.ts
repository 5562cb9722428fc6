import {
  findRecord,
  type Being,
  type BeingTable,
  type Bond,
  type Campaign,
  type Id,
  type Sheet,
} from '@shared/campaign'
import { listed } from '@shared/base/text'
import type { BondKinds } from './bond-kinds'
import { isSpirit } from './play'
import type { Rules } from './rules'
import type { RuleSystem, SheetRules } from './system'

export const isPartyTo = ({ spiritId, mortalId }: Bond, being: Being): boolean =>
  being.id === (isSpirit(being) ? spiritId : mortalId)

export const tableOf = (being: Being): BeingTable => (isSpirit(being) ? 'spirits' : 'mortals')

/** How a system describes the beings of a table. */
export const sheetRulesFor = (table: BeingTable, system: RuleSystem): SheetRules =>
  table === 'spirits' ? system.spirit : system.mortal

/** The key and the label of every input and figure on a sheet. */
export const statNames = (sheetRules: SheetRules, sheet: Sheet, rules: Rules): string[] =>
  [...sheetRules.form(null, rules), ...sheetRules.derive(sheet, rules)].flatMap(({ key, label }) => [
    key,
    label,
  ])

export const latestOf = (campaign: Campaign, being: Being): Being =>
  findRecord(campaign, tableOf(being), being.id) ?? being

export const findBeing = ({ spirits, mortals }: Campaign, id: Id): Being | undefined =>
  spirits.get(id) ?? mortals.get(id)

/** Why each spirit that is bound or has a host cannot come or go, under whichever rules that was done. */
export function heldSpirits(campaign: Campaign, kinds: BondKinds): Map<Id, string> {
  return new Map(
    [...campaign.bonds.values()].flatMap(({ kind, spiritId, mortalId }) => {
      const [spirit, mortal] = [campaign.spirits.get(spiritId), campaign.mortals.get(mortalId)]
      const how = kinds[kind]?.holds
      return how && spirit && mortal ? [[spiritId, `${spirit.name} ${how} ${mortal.name}.`] as const] : []
    }),
  )
}

/** The word for this being once it has ended. */
export const endOf = (being: Being): 'dead' | 'destroyed' => (isSpirit(being) ? 'destroyed' : 'dead')

/** "Asha, Bran and Wisp". */
export const listedNames = (named: readonly { name: string }[]): string =>
  listed(named.map(({ name }) => name))
