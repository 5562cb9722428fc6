import { InputError } from '@shared/base/errors'
import { groupByEach } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { fold } from '@shared/base/text'
import {
  nameOrPhrase,
  SUBJECT_TABLES,
  type Campaign,
  type Draft,
  type Relation,
  type Subject,
} from '@shared/campaign'
import { addressOf } from '@shared/world/prose'

const isSame = (a: Subject, b: Subject): boolean => a.table === b.table && a.id === b.id

const byEnd = byIdentity((all: Campaign['relations']) =>
  groupByEach(all.values(), ({ from, to }) => [from, to].map(addressOf)),
)

/** The relations from and to a record. */
export const relationsOf = (
  { relations }: Pick<Campaign, 'relations'>,
  subject: Subject,
): readonly Relation[] => byEnd(relations).get(addressOf(subject)) ?? []

export const startsAt = ({ from }: Relation, subject: Subject): boolean => isSame(from, subject)

export const otherEnd = (relation: Relation, subject: Subject): Subject =>
  startsAt(relation, subject) ? relation.to : relation.from

export const nameOfSubject = (campaign: Campaign, { table, id }: Subject): string =>
  campaign[table].get(id)?.name ?? ''

/** The record at an address, if it is still there. */
export function subjectAt(campaign: Campaign, address: string | null): Subject | null {
  const table = SUBJECT_TABLES.find((each) => address?.startsWith(`${each}/`))
  if (!table || !address) return null
  const id = address.slice(table.length + 1)
  return campaign[table].has(id) ? { table, id } : null
}

/** A relation that is new has no id. */
export type RelationInput = Pick<Relation, 'from' | 'label' | 'to'> & Partial<Relation>

/** "Ash serves Elm". */
export const relationInWords = (campaign: Campaign, relation: RelationInput): string =>
  nameOrPhrase(campaign, 'relations', relation)

/** Why a relation cannot be made, if it cannot. */
export function faultOfRelation(
  campaign: Campaign,
  { id, from, label, to }: RelationInput,
): string | undefined {
  if (isSame(from, to)) return 'A relation joins two different things.'
  const twin = relationsOf(campaign, from).find(
    (other) => other.id !== id && isSame(other.to, to) && fold(other.label) === fold(label),
  )
  return twin && `“${relationInWords(campaign, twin)}” is there already.`
}

/** Makes a relation, or replaces the one with the same id. */
export function relate(draft: Draft, relation: RelationInput): Relation {
  const fault = faultOfRelation(draft.campaign, relation)
  if (fault) throw new InputError(fault)
  return draft.put('relations', { ...relation, label: relation.label.trim() })
}

const BETWEEN_PEOPLE = [
  'serves',
  'loves',
  'hates',
  'fears',
  'protects',
  'betrayed',
  'killed',
  'owes',
  'is the enemy of',
  'is the ally of',
  'is the rival of',
  'is the sister of',
  'is the brother of',
  'is the parent of',
]
const PERSON_TO_PLACE = ['guards', 'rules', 'covets', 'shuns', 'died at', 'is buried at', 'was born at']
const BETWEEN_OTHERS = ['leads to', 'hides', 'concerns', 'threatens', 'belongs to']

const isPerson = ({ table }: Subject): boolean => ['spirits', 'mortals', 'courts'].includes(table)
const isPlace = ({ table }: Subject): boolean => ['locations', 'zones', 'maps'].includes(table)

/** The labels that the campaign has used between such records, and then some that fit them. */
export function suggestedLabels({ relations }: Campaign, from: Subject, to: Subject | null): string[] {
  const toPerson = !to || isPerson(to)
  const fitting = toPerson ? BETWEEN_PEOPLE : isPlace(to) ? PERSON_TO_PLACE : BETWEEN_OTHERS
  const used = [...relations.values()]
    .filter((each) => isPerson(each.from) === isPerson(from) && isPerson(each.to) === toPerson)
    .map(({ label }) => label)
  return [...new Set([...used, ...(isPerson(from) ? fitting : BETWEEN_OTHERS)])]
}
