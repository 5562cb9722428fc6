import type { BeingTable, JsonFields } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import type { Lore } from './lore'

export interface BeingRequest<Traits> {
  seed: string
  /** The theme and the GM's own lists. Of a sheet, they change only its animal or land. */
  lore?: Lore
  /** Traits to keep. Locking one changes nothing else that the seed gives. */
  locked?: Partial<Traits>
  /** Fields of the sheet to keep. The rest are rolled to fit them. */
  lockedFields?: JsonFields
}

/** Asking for more never changes the earlier ones. */
export function batchOf<T>(count: number, table: BeingTable, next: () => T): T[] {
  if (count > LIMITS.generatedSpirits)
    throw new InputError(
      `At most ${formatNumber(LIMITS.generatedSpirits)} ${table} can be generated at once.`,
    )
  return Array.from({ length: count }, next)
}
