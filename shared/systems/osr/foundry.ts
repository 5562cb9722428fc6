import type { JsonFields, Sheet } from '@shared/campaign'
import { pickEntries, type Rules } from '@shared/rules'
import { oseMonster } from '../d20-kit/foundry'
import { boons, boonText, powers } from './catalogues'
import { rankNumber } from './ranks'
import { figuresOf, readFields } from './sheet'

export function foundryActor(
  who: { name: string; biography: string },
  sheet: Sheet,
  rules: Rules,
): JsonFields {
  const fields = readFields(sheet.fields)
  const { hd } = figuresOf(sheet, rules)
  const rank = fields.rank && rankNumber(fields.rank)
  return oseMonster(who, { hd: fields.hd ?? (hd === null ? null : String(hd)) }, [
    ...pickEntries(powers, fields.powers, rules),
    ...pickEntries(boons, fields.boons, rules, (boon) => boonText(boon, rank)),
  ])
}
