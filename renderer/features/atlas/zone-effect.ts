import type { Zone } from '@shared/campaign'
import type { Rules } from '@shared/rules'
import { signed } from '@shared/base/text'
import { baseDc } from '@shared/world/veil'

/** What a zone does to the Veil, in brief: "DC 15", "−4", both or nothing. */
export const describeEffect = ({ base, shift }: Zone, rules: Rules): string =>
  [base !== null && `DC ${baseDc(base, rules)}`, shift !== 0 && signed(shift)].filter(Boolean).join(' ')
