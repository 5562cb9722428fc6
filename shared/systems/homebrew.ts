import { isEqual, mapValues } from 'es-toolkit'
import type {
  Being,
  Campaign,
  Change,
  Diff,
  Draft,
  Homebrew,
  Json,
  JsonFields,
  Sheet,
} from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { isSpirit, rulesOf, storedName, type Field, type Rules } from '@shared/rules'
import { fold } from '@shared/base/text'
import { isObject } from '@shared/base/values'
import { sheetsOf } from './convert'
import { formOf } from './forms'
import { findCatalogue, findSystem, SYSTEMS } from './registry'

/** What a spirit's own `kind` stores for a typed word: the id of the homebrew kind so named, or else the word. */
export const storedKind = (typed: string, rules: Rules): string =>
  storedName(
    typed,
    SYSTEMS.map(({ spirit }) => spirit.kinds),
    rules,
  )

/** A value with a name wherever it held the id of one of these entries. Their picks become plain words. */
function spelledOut<T>(value: T, homebrew: Rules['homebrew']): T {
  if (typeof value === 'string') return (homebrew.get(value)?.name ?? value) as T
  if (Array.isArray(value)) return value.map((item: unknown) => spelledOut(item, homebrew)) as T
  if (!isObject(value)) return value
  const picked = typeof value.entryId === 'string' && homebrew.get(value.entryId)
  return (
    picked
      ? { ...value, entryId: null, name: picked.name }
      : mapValues(value, (item) => spelledOut(item, homebrew))
  ) as T
}

type Holder = Being | Homebrew
const HOLDERS = ['spirits', 'mortals', 'homebrew'] as const

function heldBy(holder: Holder): Partial<Holder> {
  if ('catalogue' in holder) return { fields: holder.fields }
  const { sheets, state } = holder
  return isSpirit(holder) ? { kind: holder.kind, sheets, state } : { sheets, state }
}

/** Before an entry is deleted, whatever holds its id is given its name. */
export function detachHomebrew(draft: Draft, entry: Homebrew): void {
  const only = new Map([[entry.id, entry]])
  const { campaign } = draft
  for (const table of HOLDERS)
    for (const holder of campaign[table].values()) {
      const held = heldBy(holder)
      const spelled = spelledOut(held, only)
      if (!isEqual(spelled, held)) draft.update(table, holder.id, spelled)
    }
}

/** The same for the beings in the trash, which would otherwise come back with an id that leads nowhere. */
export function detachInTrash(draft: Draft, entry: Homebrew): void {
  const only = new Map([[entry.id, entry]])
  for (const { id, changes } of draft.campaign.trash.values()) {
    const spelled = changes.map((change) =>
      change.before.id === entry.id ? change : spelledOut(change, only),
    )
    if (!isEqual(spelled, changes)) draft.update('trash', id, { changes: spelled })
  }
}

/** A holder with this entry's id wherever it has the entry's name as a plain word. */
function linked(holder: Holder, entry: Homebrew, rules: Rules): Holder {
  const catalogue = findCatalogue(entry.catalogue)
  const isItsName = (word: unknown): boolean =>
    typeof word === 'string' && fold(word) === fold(entry.name) && !catalogue?.find(rules, word)

  function link(value: Json): Json {
    if (Array.isArray(value)) return value.map(link)
    if (!isObject(value)) return isItsName(value) ? entry.id : value
    return !value.entryId && isItsName(value.name) ? { ...value, entryId: entry.id } : value
  }
  const inFields = (fields: JsonFields, form: Field[] = []): JsonFields =>
    mapValues(fields, (value, key) =>
      form.some((field) => field.key === key && field.catalogue === entry.catalogue) ? link(value) : value,
    )
  if ('catalogue' in holder)
    return { ...holder, fields: inFields(holder.fields, findCatalogue(holder.catalogue)?.form(rules)) }

  const sheets = mapValues(holder.sheets, (sheet, systemId): Sheet => {
    const system = findSystem(systemId)
    if (!system?.catalogues.some((each) => each === catalogue)) return sheet
    const kind = system.spirit.kinds === catalogue && isItsName(sheet.kind) ? entry.id : sheet.kind
    return {
      ...sheet,
      kind,
      fields: inFields(sheet.fields, formOf(isSpirit(holder) ? system.spirit : system.mortal, rules)),
    }
  })
  const isKind =
    isSpirit(holder) && SYSTEMS.some(({ spirit }) => spirit.kinds === catalogue) && isItsName(holder.kind)
  return { ...holder, sheets, ...(isKind && { kind: entry.id }) }
}

const wordsOf = byIdentity((holder: Holder) => fold(JSON.stringify(heldBy(holder))))

/** The changes that would give this entry's rules to all that has its name as a plain word, as an import may leave it. */
export function namesakeLinks(campaign: Campaign, entry: Homebrew): Diff {
  const rules = rulesOf(campaign)
  const word = fold(JSON.stringify(entry.name))
  return HOLDERS.flatMap((table) =>
    [...campaign[table].values()].flatMap((before: Holder) => {
      const after = wordsOf(before).includes(word) ? linked(before, entry, rules) : before
      return isEqual(after, before) ? [] : [{ table, id: before.id, before, after } as Change]
    }),
  )
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}

/** The homebrew without which these beings' statblocks would come out wrong: what they hold, and what that gives them. */
export function shownHomebrew(beings: Being[], rules: Rules): Homebrew[] {
  if (rules.homebrew.size === 0) return []
  const innate = (being: Being): unknown =>
    isSpirit(being) && sheetsOf(being).map(({ system, sheet }) => system.spirit.innatePowers?.(sheet, rules))
  const held = new Set(
    beings.flatMap((being) => stringsIn([isSpirit(being) && being.kind, being.sheets, innate(being)])),
  )
  return [...rules.homebrew.values()].filter(({ id }) => held.has(id))
}
