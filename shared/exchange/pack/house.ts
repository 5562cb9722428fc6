import { isEqual, omit, pickBy } from 'es-toolkit'
import type { Being, Campaign, Settings } from '@shared/campaign'
import { isSpirit, rulesOf, type Rules } from '@shared/rules'
import { sheetsOf } from '@shared/systems'

type House = Settings['house']

const readingsOf = (rules: Rules, being: Being): unknown[] =>
  sheetsOf(being, rules).map(({ system, sheet }) => {
    const sheetRules = isSpirit(being) ? system.spirit : system.mortal
    const { subtitle, characteristics, rows, sections } = sheetRules.statblock(sheet, rules)
    const figures = [...sheetRules.derive(sheet, rules), ...characteristics, ...rows]
    return [subtitle, figures.map(({ value }) => value), sections]
  })

/** Those beings whose sheets would read otherwise under other house tables. */
export function changedBy(campaign: Campaign, beings: readonly Being[], house: House): Being[] {
  const rules = rulesOf(campaign)
  if (isEqual(house, rules.house)) return []
  const other = { ...rules, house }
  return beings.filter((being) => !isEqual(readingsOf(rules, being), readingsOf(other, being)))
}

/** The campaign's changed house tables, but for those that these beings read the same without. */
export function houseTablesOf(campaign: Campaign, beings: readonly Being[]): House {
  const { house } = campaign.settings
  return pickBy(house, (_, id) => changedBy(campaign, beings, omit(house, [id])).length > 0) as House
}
