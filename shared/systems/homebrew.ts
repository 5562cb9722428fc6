import { isEqual, mapValues } from 'es-toolkit'
import {
  recordsOf,
  type AnyRecord,
  type Being,
  type Bond,
  type Campaign,
  type Change,
  type Diff,
  type Draft,
  type Homebrew,
  type Json,
  type JsonFields,
  type Settings,
  type Sheet,
} from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { isSpirit, mapEntryNames, rulesOf, storedName, type Field, type Rules } from '@shared/rules'
import { fold } from '@shared/base/text'
import { isObject } from '@shared/base/values'
import { sheetsOf } from './convert'
import { formOf } from './forms'
import { findCatalogue, findSystem, systemsOf } from './registry'

/** What a spirit's own `kind` stores for a typed word: the id of the homebrew kind so named, or else the word. */
export const storedKind = (typed: string, rules: Rules): string =>
  storedName(
    typed,
    systemsOf(rules).map(({ spirit }) => spirit.kinds),
    rules,
  )

type Holder = Being | Homebrew
const HOLDERS = ['spirits', 'mortals', 'homebrew'] as const

/** Gives the new value of a word, an id or a pick that stands where an entry of these catalogues may. */
type Replace = (held: Json, catalogues: (string | undefined)[]) => Json

const mapFields = (fields: JsonFields, form: Field[], replace: Replace): JsonFields =>
  mapValues(fields, (value, key) => {
    const field = form.find((each) => each.key === key)
    // A conversion may give homebrew to any list of picks, and a field that was removed may have been one.
    if (field && !field.catalogue && !Array.isArray(value)) return value
    const each = (held: Json): Json => replace(held, [field?.catalogue])
    return Array.isArray(value) ? value.map(each) : each(value)
  })

/** The parts of a record that can hold a catalogue's entry, with each such value replaced. */
function mapEntries(holder: Holder, replace: Replace, rules: Rules): Partial<Holder> {
  if ('catalogue' in holder)
    return {
      fields: mapFields(holder.fields, findCatalogue(rules, holder.catalogue)?.form(rules) ?? [], replace),
    }
  const sheets = mapValues(holder.sheets, (sheet, systemId): Sheet => {
    const system = findSystem(rules, systemId)
    // Its system may be in the trash.
    const form = system ? formOf(isSpirit(holder) ? system.spirit : system.mortal, rules) : []
    return {
      ...sheet,
      kind: String(replace(sheet.kind, [system?.spirit.kinds.id])),
      fields: mapFields(sheet.fields, form, replace),
    }
  })
  const kinds = systemsOf(rules).map(({ spirit }) => spirit.kinds.id)
  return isSpirit(holder) ? { kind: String(replace(holder.kind, kinds)), sheets } : { sheets }
}

/** The ids and words that stand where a record can hold a catalogue's entry. */
const entriesIn = byIdentity((rules: Rules) =>
  byIdentity((holder: Holder): string[] => {
    const found: unknown[] = []
    mapEntries(
      holder,
      (held) => {
        found.push(isObject(held) ? held.entryId || held.name : held)
        return held
      },
      rules,
    )
    return found.filter((each) => typeof each === 'string')
  }),
)

/** The parts of a record that can hold this entry's id, with its name instead. Its picks become plain words. */
function detached(table: string, record: AnyRecord, { id, name }: Homebrew, rules: Rules): object {
  const spelled = (stored: string): string => (stored === id ? name : stored)
  const inPlace = (held: Json): Json => {
    if (typeof held === 'string') return spelled(held)
    return isObject(held) && held.entryId === id ? { ...held, entryId: null, name } : held
  }
  const inStates = (owner: 'spirits' | 'mortals' | 'scene', states: Being['state']): JsonFields =>
    mapValues(states, (state, system) =>
      mapEntryNames(findSystem(rules, system)?.playState?.[owner], state, spelled),
    )

  if (table === 'homebrew') return mapEntries(record as Homebrew, inPlace, rules)
  if (table === 'spirits' || table === 'mortals')
    return { ...mapEntries(record as Being, inPlace, rules), state: inStates(table, (record as Being).state) }
  if (table === 'bonds') {
    const { system, kind, state } = record as Bond
    return { state: mapEntryNames(findSystem(rules, system)?.playState?.bonds?.[kind], state, spelled) }
  }
  const { scene } = record as Settings
  return table === 'settings' ? { scene: { ...scene, state: inStates('scene', scene.state) } } : {}
}

/** Before an entry is deleted, whatever holds its id is given its name. */
export function detachHomebrew(draft: Draft, entry: Homebrew): void {
  const { campaign } = draft
  for (const table of [...HOLDERS, 'bonds', 'settings'] as const)
    for (const before of recordsOf(campaign, table)) {
      const after = { ...before, ...detached(table, before, entry, rulesOf(campaign)) }
      if (!isEqual(after, before)) draft.apply([{ table, id: before.id, before, after } as Change])
    }
}

/** The same for the records in the trash, which would otherwise come back with an id that leads nowhere. */
export function detachInTrash(draft: Draft, entry: Homebrew): void {
  const spelled = (table: string, record: JsonFields): JsonFields => ({
    ...record,
    ...detached(table, record as AnyRecord, entry, rulesOf(draft.campaign)),
  })
  for (const { id, changes } of draft.campaign.trash.values()) {
    const updated = changes.map(({ table, before, after }) =>
      before.id === entry.id
        ? { table, before, after }
        : { table, before: spelled(table, before), after: after && spelled(table, after) },
    )
    if (!isEqual(updated, changes)) draft.update('trash', id, { changes: updated })
  }
}

/** The changes that would give this entry's rules to all that has its name as a plain word, as an import may leave it. */
export function namesakeLinks(campaign: Campaign, entry: Homebrew): Diff {
  const name = fold(entry.name)
  const rules = rulesOf(campaign)
  if (findCatalogue(rules, entry.catalogue)?.find(rules, name)) return []
  const isItsName = (word: unknown): boolean => typeof word === 'string' && fold(word) === name
  function link(held: Json, catalogues: (string | undefined)[]): Json {
    if (!catalogues.includes(entry.catalogue)) return held
    if (!isObject(held)) return isItsName(held) ? entry.id : held
    return !held.entryId && isItsName(held.name) ? { ...held, entryId: entry.id } : held
  }
  return HOLDERS.flatMap((table) =>
    [...campaign[table].values()].flatMap((before: Holder) => {
      if (!entriesIn(rules)(before).some(isItsName)) return []
      const after = { ...before, ...mapEntries(before, link, rules) }
      return isEqual(after, before) ? [] : [{ table, id: before.id, before, after } as Change]
    }),
  )
}

/** The homebrew without which these beings' statblocks would come out wrong: what they hold, and what that gives them. */
export function shownHomebrew(beings: Being[], rules: Rules): Homebrew[] {
  if (rules.homebrew.size === 0) return []
  const innate = (being: Being): (string | null)[] =>
    sheetsOf(being, rules)
      .flatMap(({ system, sheet }) => (isSpirit(being) && system.spirit.innatePowers?.(sheet, rules)) || [])
      .map(({ entryId }) => entryId)
  const held = new Set(beings.flatMap((being) => [...entriesIn(rules)(being), ...innate(being)]))
  return [...rules.homebrew.values()].filter(({ id }) => held.has(id))
}
