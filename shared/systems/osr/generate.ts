import type { Sheet } from '@shared/campaign'
import { oneOf, rollTotal, someOf, type Random } from '@shared/base/dice'
import { nameOf, newSheet, pickOf, type GenerateRequest, type Rules } from '@shared/rules'
import { boons, domains, kinds, powers } from './catalogues'
import { POWER_DICE, rankAt, rankNumber } from './ranks'
import { readFields } from './sheet'

export function generate({ kind, strength, locked }: GenerateRequest, random: Random, rules: Rules): Sheet {
  const kept = readFields(locked)
  const rank = kept.rank ?? rankAt(strength)
  const nature = kinds.find(rules, kind)?.nature
  const fitting = domains.entries(rules).filter((each) => !nature || !each.nature || each.nature === nature)
  const entry = kept.domain ? domains.find(rules, kept.domain) : oneOf(random, fitting)
  const domain = kept.domain ?? (entry?.homebrew ? entry.id : entry?.name) ?? ''
  const authority =
    'authority' in locked ? kept.authority : someOf(random, entry?.related ?? [], rankNumber(rank) - 1)
  const subjects = [nameOf(domain, rules), ...authority.map(({ name }) => name)]
  const suitable = entry?.boons.length ? entry.boons : boons.entries(rules).map((boon) => pickOf(boon))
  return newSheet(
    kind,
    readFields({
      rank,
      domain,
      authority,
      powers: someOf(random, powers.entries(rules), rollTotal(POWER_DICE[rank], random)).map((power) =>
        pickOf(power, oneOf(random, subjects)),
      ),
      boons: someOf(random, suitable, Math.ceil(rankNumber(rank) / 2)),
      ...locked,
    }),
  )
}
