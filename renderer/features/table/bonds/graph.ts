import type { Bond, Id } from '@shared/campaign'

type Party = 'mortalId' | 'spiritId'

/** Three columns: mortals, bonds and spirits. A position is a row, counted from 0. */
interface GraphLayout {
  bonds: Bond[]
  mortalId: Map<Id, number>
  spiritId: Map<Id, number>
}

/** Bonds that share a party come together, so that unrelated webs never cross. */
function inWebs(bonds: readonly Bond[]): Bond[] {
  const ordered = new Set<Bond>()
  const takeAllOf = (mortalId: Id): void => {
    const own = bonds.filter((bond) => bond.mortalId === mortalId && !ordered.has(bond))
    const shared = (bond: Bond): Bond[] =>
      bonds.filter((other) => other.spiritId === bond.spiritId && !own.includes(other))
    // Those that lead to another mortal go last, next to that mortal's.
    const leadsOn = (bond: Bond): number =>
      Number(shared(bond).some((other) => !ordered.has(other))) -
      Number(shared(bond).some((other) => ordered.has(other)))
    for (const bond of own.toSorted((a, b) => leadsOn(a) - leadsOn(b))) ordered.add(bond)
    for (const other of own.flatMap(shared)) if (!ordered.has(other)) takeAllOf(other.mortalId)
  }
  for (const { mortalId } of bonds) takeAllOf(mortalId)
  return [...ordered]
}

/** Each party sits level with the middle one of its bonds. No two share a bond, so none overlap. */
function rowsOf(bonds: Bond[], party: Party): Map<Id, number> {
  const rows = new Map<Id, number[]>()
  bonds.forEach((bond, row) => rows.set(bond[party], [...(rows.get(bond[party]) ?? []), row]))
  return new Map([...rows].map(([id, own]) => [id, own[Math.floor((own.length - 1) / 2)] ?? 0]))
}

export function layOut(all: readonly Bond[]): GraphLayout {
  const bonds = inWebs(all)
  return { bonds, mortalId: rowsOf(bonds, 'mortalId'), spiritId: rowsOf(bonds, 'spiritId') }
}
