import type { JsonFields, Sheet } from '@shared/campaign'
import { pickEntries, type Rules } from '@shared/rules'
import { oseMonster } from '../d20-kit/foundry'
import { powers } from './catalogues'
import { readFields } from './sheet'

export function foundryActor(
  who: { name: string; biography: string },
  sheet: Sheet,
  rules: Rules,
): JsonFields {
  const fields = readFields(sheet.fields)
  return oseMonster(who, fields, pickEntries(powers, fields.powers, rules))
}
