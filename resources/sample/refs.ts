const refIn =
  <T extends string>(table: T) =>
  (id: string): { table: T; id: string } => ({ table, id })

export const court = refIn('courts')
export const mortal = refIn('mortals')
export const place = refIn('locations')
export const spirit = refIn('spirits')
