import type { ImportPlan } from '@shared/exchange/import'

/** A vault is copied by calling it a new one. Rows have no such choice, even when pages come with them. */
export const offersCopies = ({ matched, sync, records }: ImportPlan): boolean =>
  matched && (!sync || records.some(({ row }) => row !== null))
