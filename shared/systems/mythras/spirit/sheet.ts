import type { JsonFields, Sheet } from '@shared/campaign'
import {
  blankText,
  DEFAULT_RULES,
  describeSheet,
  field,
  freePick,
  grouped,
  inputsOf,
  pickedEntry,
  pickOf,
  typedItems,
  typedPick,
  withCurrentNames,
  type Catalogue,
  type CataloguePick,
  type Field,
  type Rules,
} from '@shared/rules'
import type { Term } from '@shared/base/explained'
import { termOf } from '../attributes'
import { abilities, type Ability } from '../catalogues/abilities'
import { conditions, effects, passions } from '../catalogues/afflictions'
import { abilityChoices, abilityList, findKind, kinds, type Kind } from '../catalogues/kinds'
import { traditions } from '../catalogues/traditions'
import { BODY, BODY_FIELDS, powField, score } from '../fields'

export const spiritSheet = describeSheet('On the Mythras sheet', {
  ...grouped('Characteristics', {
    int: field.number('INT', score, { standardColumn: { position: 2, aliases: ['intelligence'] } }),
    ins: field.number('INS', score, { standardColumn: { position: 3, aliases: ['instinct'] } }),
    pow: powField,
    cha: field.number('CHA', score, { standardColumn: { position: 4, aliases: ['charisma'] } }),
  }),
  aspect: field.text('Species or element', { schema: blankText.transform((text) => text ?? '') }),
  tradition: field.entry('Tradition', traditions),
  ...grouped('Abilities', {
    powers: field.picks('Abilities', {
      catalogue: abilities.id,
      hint: 'Beside those that its type always has.',
    }),
    blessings: field.picks('Blessings', { catalogue: effects.id }),
    curses: field.picks('Curses', { catalogue: effects.id }),
    conditions: field.picks('Conditions', { catalogue: conditions.id }),
    passions: field.picks('Passions', { catalogue: passions.id }),
    vassals: field.picks('Vassals', { amount: 'Intensity' }),
    /** Abilities of its kind that the GM took away. */
    lacks: abilityList('Lacks'),
    skills: field.picks('Other skills', { amount: '%' }),
  }),
  ...grouped('Host body', BODY_FIELDS),
})
export const readFields = spiritSheet.read
export type SpiritFields = ReturnType<typeof readFields>

/** The abilities whose particulars are a list of their own, with that list's field. */
export const LISTS = {
  bless: 'blessings',
  curse: 'curses',
  disease: 'conditions',
  passion: 'passions',
  subjugate: 'vassals',
} as const
export type Listed = keyof typeof LISTS
const LIST_CATALOGUES: Partial<Record<Listed, Catalogue>> = {
  bless: effects,
  curse: effects,
  disease: conditions,
  passion: passions,
}
export const isListed = (id: string | undefined): id is Listed => id !== undefined && Object.hasOwn(LISTS, id)

export interface Power {
  /** Missing for one in the GM's own words. */
  ability: Ability | undefined
  entryId: string | null
  name: string
  detail: string
  innate: boolean
}

/** A sheet with its kind and abilities looked up. */
export interface Build {
  fields: SpiritFields
  kind: Kind | undefined
  /** INT or INS: whichever is filled in, and the kind's own if both or neither are. */
  mind: Term
  powers: Power[]
}

function powerOf(stored: CataloguePick, rules: Rules): Power {
  // A power with no id may be plain text, such as "Bless (Movement Rate)".
  const typed = stored.entryId === null ? typedPick(abilities, stored.name, DEFAULT_RULES) : undefined
  const found = pickedEntry(abilities, typed ?? stored, rules)
  const detail = stored.detail || (typed?.detail ?? '')
  const raisesDead = found?.id === 'animate' && /flesh|corpse/i.test(detail)
  const ability = raisesDead ? abilities.find(rules, 'animate dead flesh') : found
  const { id = stored.entryId, name = stored.name } = ability ?? {}
  return { ability, entryId: id, name, detail: raisesDead ? '' : detail, innate: false }
}

export function buildOf(sheet: Pick<Sheet, 'kind' | 'fields'>, rules: Rules): Build {
  const fields = readFields(withCurrentNames(sheet.fields, rules))
  const kind = findKind(sheet.kind, rules)
  const picked = fields.powers.map((pick) => powerOf(pick, rules))
  const innate = (kind?.innate ?? [])
    .filter((id) => !fields.lacks.includes(id))
    .map((id): Power => {
      const ability = abilities.find(rules, id)
      const power = powerOf(ability ? pickOf(ability) : freePick(id), rules)
      const index = picked.findIndex(({ entryId, name }) => entryId === power.entryId && name === power.name)
      const [restated] = index < 0 ? [] : picked.splice(index, 1)
      return { ...power, detail: restated?.detail ?? '', innate: true }
    })
  const minds: [Term, Term] = [termOf(fields, 'int'), termOf(fields, 'ins')]
  if (kind?.mind === 'INS') minds.reverse()
  const mind = minds.find(([, value]) => value !== null) ?? minds[0]
  return { fields, kind, mind, powers: [...innate, ...picked] }
}

export const hasAbility = ({ powers }: Build, abilityId: string): boolean =>
  powers.some(({ ability }) => ability?.baseId === abilityId)

/** What a listed ability does: the picks in its list, and any typed beside the ability itself. */
export function particulars(build: Build, abilityId: Listed): CataloguePick[] {
  if (!hasAbility(build, abilityId)) return []
  const typed = build.powers
    .filter(({ ability }) => ability?.baseId === abilityId)
    .flatMap(({ detail }) => typedItems(detail))
  return [...build.fields[LISTS[abilityId]], ...typed.map((name) => freePick(name))]
}

/** Particulars that were typed beside an ability go to its list if they name homebrew, which only a pick can hold. */
export function withTypedHomebrew(stored: JsonFields, rules: Rules): JsonFields {
  return readFields(stored).powers.reduce((fields, pick, index) => {
    const { ability, detail } = powerOf(pick, rules)
    const id = ability?.baseId
    if (!ability || !isListed(id)) return fields
    const typed = typedItems(detail).map((name) => {
      const entry = LIST_CATALOGUES[id]?.named(rules, name)
      return entry?.homebrew ? pickOf(entry) : freePick(name)
    })
    if (!typed.some(({ entryId }) => entryId)) return fields
    const { powers, [LISTS[id]]: list } = readFields(fields)
    return { ...fields, powers: powers.with(index, pickOf(ability)), [LISTS[id]]: [...list, ...typed] }
  }, stored)
}

/** Its powers, with each listed ability once. */
export const distinctPowers = ({ powers }: Build): Power[] =>
  powers.filter(
    ({ ability }, index) =>
      !isListed(ability?.baseId) || powers.findIndex((other) => other.ability === ability) === index,
  )

export function spiritForm(sheet: Sheet | null, rules: Rules): Field[] {
  if (!sheet) {
    const innate = kinds.entries(rules).flatMap((kind) => kind.innate)
    return inputsOf(spiritSheet.fields, rules, { options: { lacks: abilityChoices(innate, rules) } })
  }
  const build = buildOf(sheet, rules)
  const { kind, fields } = build
  const innate = kind?.innate ?? []
  const lacks = abilityChoices(innate, rules).filter(({ value }) => innate.includes(value))
  const hasBody = kind?.hosted || BODY.some((key) => fields[key] !== null)
  return inputsOf(spiritSheet.fields, rules, {
    options: { lacks },
    shown: {
      int: kind?.mind !== 'INS' || fields.int !== null,
      ins: kind?.mind !== 'INT' || fields.ins !== null,
      lacks: lacks.length > 0,
      ...Object.fromEntries(
        Object.entries(LISTS).map(([ability, list]) => [list, hasAbility(build, ability)]),
      ),
      ...Object.fromEntries(BODY.map((key) => [key, hasBody])),
    },
  })
}
