import { z } from 'zod'
import type { Sheet } from '@shared/campaign'
import {
  blankText,
  fieldReader,
  freePick,
  pickedEntry,
  picks,
  type CataloguePick,
  type Rules,
} from '@shared/rules'
import type { Term } from '../attributes'
import { abilities, type Ability } from '../catalogues/abilities'
import { findKind, type Kind } from '../catalogues/kinds'
import { bodyShape, powScore, score } from '../fields'
import { splitList } from '../split-list'

export const spiritSchema = z.object({
  int: score,
  ins: score,
  pow: powScore,
  cha: score,
  /** Its species or element. */
  aspect: blankText.transform((text) => text ?? ''),
  tradition: blankText,
  powers: picks,
  /** Abilities of its kind that the GM took away. */
  lacks: z.array(z.string()).default([]),
  blessings: picks,
  curses: picks,
  conditions: picks,
  passions: picks,
  vassals: picks,
  skills: picks,
  ...bodyShape,
})
export type SpiritFields = z.infer<typeof spiritSchema>

export const readFields = fieldReader(spiritSchema, 'On the Mythras sheet')

/** The abilities whose particulars are a list of their own, with that list's field. */
export const LISTS = {
  bless: 'blessings',
  curse: 'curses',
  disease: 'conditions',
  passion: 'passions',
  subjugate: 'vassals',
} as const
export type Listed = keyof typeof LISTS
export const isListed = (id: string | undefined): id is Listed => id !== undefined && Object.hasOwn(LISTS, id)

export interface Power {
  /** Missing for one in the GM's own words. */
  ability: Ability | undefined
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

function powerOf(pick: CataloguePick, rules: Rules): Power {
  // Imported powers arrive as plain text, such as "Bless (Movement Rate)".
  const [, bare = pick.name, bracketed = ''] = /^([^(]+)\((.*)\)$/.exec(pick.name) ?? []
  const exact = pickedEntry(abilities, pick, rules)
  const found = exact ?? abilities.find(rules, bare)
  const detail = pick.detail || (found && !exact ? bracketed : '')
  const raisesDead = found?.id === 'animate' && /flesh|corpse/i.test(detail)
  const ability = raisesDead ? abilities.find(rules, 'animate dead flesh') : found
  return { ability, name: ability?.name ?? pick.name, detail: raisesDead ? '' : detail, innate: false }
}

export function buildOf(sheet: Pick<Sheet, 'kind' | 'fields'>, rules: Rules): Build {
  const fields = readFields(sheet.fields)
  const kind = findKind(sheet.kind, rules)
  const picked = fields.powers.map((pick) => powerOf(pick, rules))
  const innate = (kind?.innate ?? [])
    .filter((id) => !fields.lacks.includes(id))
    .flatMap((id) => abilities.find(rules, id) ?? [])
    .map((ability): Power => {
      const index = picked.findIndex((power) => power.ability === ability)
      const [restated] = index < 0 ? [] : picked.splice(index, 1)
      return { ability, name: ability.name, detail: restated?.detail ?? '', innate: true }
    })
  const minds: [Term, Term] = [
    ['INT', fields.int],
    ['INS', fields.ins],
  ]
  if (kind?.mind === 'INS') minds.reverse()
  const mind = minds.find(([, value]) => value !== null) ?? minds[0]
  return { fields, kind, mind, powers: [...innate, ...picked] }
}

export const has = ({ powers }: Build, abilityId: string): boolean =>
  powers.some(({ ability }) => ability?.id === abilityId)

/** What a listed ability does: the picks in its list, and any typed beside the ability itself. */
export function particulars(build: Build, abilityId: Listed): CataloguePick[] {
  if (!has(build, abilityId)) return []
  const typed = build.powers
    .filter(({ ability }) => ability?.id === abilityId)
    .flatMap(({ detail }) => splitList(detail))
  return [...build.fields[LISTS[abilityId]], ...typed.map((name) => freePick(name))]
}

/** Its powers, with each listed ability once. */
export const distinctPowers = ({ powers }: Build): Power[] =>
  powers.filter(
    ({ ability }, index) =>
      !isListed(ability?.id) || powers.findIndex((other) => other.ability === ability) === index,
  )
