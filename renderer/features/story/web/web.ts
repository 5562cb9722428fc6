import { uniqBy } from 'es-toolkit'
import { groupBy } from '@shared/base/group-by'
import { type Campaign, type Id, type Subject } from '@shared/campaign'
import { playerView } from '@shared/players/edition'
import { nameOfSubject } from '@shared/story/courts'
import { addressOf } from '@shared/world/prose'

/** More could not be read, and would be slow to lay out. */
export const MOST_NODES = 500

type TieTable = 'relations' | 'memberships' | 'bonds'

export interface WebNode {
  address: string
  subject: Subject
  name: string
}

/** The line that stands for a relation, membership or bond. */
export interface WebEdge {
  address: string
  table: TieTable
  id: Id
  from: WebNode
  to: WebNode
  label: string
  secret: boolean
}

export interface Web {
  nodes: WebNode[]
  ties: WebEdge[]
  /** How many nodes were too many. */
  leftOut: number
}

interface WebFilter {
  /** Null for everything. */
  centre: Subject | null
  /** How many ties a node may be from the centre. */
  depth: number
  tables: readonly TieTable[]
  revealedOnly: boolean
}

function nodeOf(campaign: Campaign, subject: Subject): WebNode {
  return { address: addressOf(subject), subject, name: nameOfSubject(campaign, subject) }
}

function allTies(campaign: Campaign): WebEdge[] {
  const tie = (
    table: TieTable,
    id: Id,
    from: Subject,
    label: string,
    to: Subject,
    secret: boolean,
  ): WebEdge => ({
    address: addressOf({ table, id }),
    table,
    id,
    from: nodeOf(campaign, from),
    to: nodeOf(campaign, to),
    label,
    secret,
  })
  return [
    ...[...campaign.relations.values()].map(({ id, from, label, to, revealed }) =>
      tie('relations', id, from, label, to, !revealed),
    ),
    ...[...campaign.memberships.values()].map(({ id, member, rank, courtId, revealed }) =>
      tie('memberships', id, member, rank || 'Member', { table: 'courts', id: courtId }, !revealed),
    ),
    ...[...campaign.bonds.values()].map(({ id, spiritId, kind, mortalId }) =>
      tie('bonds', id, { table: 'spirits', id: spiritId }, kind, { table: 'mortals', id: mortalId }, false),
    ),
  ]
}

/** The nodes within `depth` ties of the centre, the nearest first. */
function nodesAround(centre: WebNode, ties: WebEdge[], depth: number): WebNode[] {
  const steps = groupBy(
    ties.flatMap(({ from, to }) => [
      { from, to },
      { from: to, to: from },
    ]),
    ({ from }) => from.address,
  )
  const found = new Map([[centre.address, centre]])
  for (let step = 0; step < depth; step++)
    for (const address of [...found.keys()])
      for (const { to } of steps.get(address) ?? []) found.set(to.address, to)
  return [...found.values()]
}

function nodesByTies(ties: WebEdge[]): WebNode[] {
  const ends = ties.flatMap(({ from, to }) => [from, to])
  const alike = groupBy(ends, ({ address }) => address)
  const count = ({ address }: WebNode): number => alike.get(address)?.length ?? 0
  return uniqBy(ends, ({ address }) => address).sort((a, b) => count(b) - count(a))
}

/** A table's order changes with undo and reload, and the layout must not. */
const byAddress = (a: { address: string }, b: { address: string }): number => (a.address < b.address ? -1 : 1)

export function webOf(campaign: Campaign, { centre, depth, tables, revealedOnly }: WebFilter): Web {
  const players = revealedOnly ? playerView(campaign) : null
  const ties = allTies(campaign)
    .filter(({ table, id }) => tables.includes(table) && (!players || players.get(table, id)))
    .sort(byAddress)
  const wanted = centre ? nodesAround(nodeOf(campaign, centre), ties, depth) : nodesByTies(ties)
  const nodes = wanted.slice(0, MOST_NODES).sort(byAddress)
  const drawn = new Set(nodes.map(({ address }) => address))
  return {
    nodes,
    ties: ties.filter(({ from, to }) => drawn.has(from.address) && drawn.has(to.address)),
    leftOut: wanted.length - nodes.length,
  }
}

export const touches = ({ from, to }: WebEdge, address: string | null): boolean =>
  from.address === address || to.address === address

export function edgeInWords({ table, from, label, to, secret }: WebEdge): string {
  const words = {
    relations: `${from.name} ${label} ${to.name}`,
    memberships: `${from.name}, ${label} of ${to.name}`,
    bonds: `The ${label} between ${from.name} and ${to.name}`,
  }[table]
  return secret ? `${words} (secret)` : words
}
