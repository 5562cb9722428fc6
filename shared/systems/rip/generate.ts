import type { JsonFields, Sheet } from '@shared/campaign'
import { oneOf, someOf, type Random } from '@shared/base/dice'
import {
  newSheet,
  pickedEntry,
  pickOf,
  type Calling,
  type GenerateRequest,
  type MortalSheetRequest,
  type Rules,
} from '@shared/rules'
import { kinds } from './kinds'
import { paths } from './paths'
import { figuresOf, readFields, SKILL_NAMES, whyNotKnown, type RipFields } from './sheet'
import { spells } from './spells'

/** Fills the reserve with spells that the caster knows, unless the prepared ones are locked. */
function withPrepared(
  kind: string,
  unprepared: RipFields,
  locked: JsonFields,
  random: Random,
  rules: Rules,
): Sheet {
  const { reserve, reserveUsed } = figuresOf(newSheet(kind, unprepared), rules)
  const known = reserve ? spells.entries(rules).filter((spell) => !whyNotKnown(unprepared, spell, rules)) : []
  const prepared = someOf(random, known, Math.floor((reserve ?? 0) - (reserveUsed ?? 0)))
  return newSheet(kind, {
    ...unprepared,
    prepared: 'prepared' in locked ? unprepared.prepared : prepared.map((spell) => pickOf(spell)),
  })
}

export function generate({ kind, strength, locked }: GenerateRequest, random: Random, rules: Rules): Sheet {
  const entry = kinds.find(rules, kind)
  const powerLevel = readFields(locked).powerLevel ?? strength
  const listed = (entry?.paths ?? []).flatMap((pick) => pickedEntry(paths, pick, rules) ?? [])
  const favoured = listed.length > 0 ? listed : paths.entries(rules)
  const within = spells
    .entries(rules)
    .filter(({ path, power }) => power <= powerLevel && favoured.some(({ id }) => id === path))
  const invocations = within.filter(({ casting }) => casting === 'invocation')
  const path = entry?.learned ? oneOf(random, favoured) : null
  const unprepared = readFields({
    powerLevel,
    powers: someOf(random, invocations, powerLevel + random.int(0, 1)).map((spell) => ({
      ...pickOf(spell),
      amount: spell.scalable ? powerLevel : spell.power,
    })),
    paths: path ? [{ ...pickOf(path), amount: Math.max(1, Math.min(SKILL_NAMES.length, powerLevel)) }] : [],
    focus: path?.focus ?? null,
    ...locked,
  })
  return withPrepared(kind, unprepared, locked, random, rules)
}

/** The paths that each calling may follow. */
const PATHS: Record<Calling, string[]> = {
  villager: [],
  priest: ['primal', 'druidic'],
  'rival shaman': ['shamanic'],
  medium: ['shamanic', 'necromancy'],
}

export function generateMortal(
  { calling, strength, locked }: MortalSheetRequest,
  random: Random,
  rules: Rules,
): Sheet {
  const [path] = someOf(
    random,
    PATHS[calling].flatMap((id) => paths.find(rules, id) ?? []),
    1,
  )
  const unprepared = readFields({
    powerLevel: path ? null : 0,
    paths: path ? [{ ...pickOf(path), amount: strength }] : [],
    focus: path?.focus ?? null,
    ...locked,
  })
  return withPrepared('', unprepared, locked, random, rules)
}
