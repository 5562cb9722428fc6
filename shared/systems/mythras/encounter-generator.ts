import { partition } from 'es-toolkit'
import { z } from 'zod'
import { parseOrExplain } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { asList, isObject, looseText } from '@shared/base/values'
import type { Creature, CreatureFormat, TextTools } from '@shared/rules'

const names = z.array(looseText).default([])
/** The generator writes each stat and skill as an object with one key. */
const pairs = z
  .array(z.record(z.string(), looseText))
  .default([])
  .transform((list) => list.flatMap((pair) => Object.entries(pair)))

const enemySchema = z.object({
  name: looseText,
  cult_rank: looseText,
  stats: pairs,
  skills: pairs,
  attributes: z.record(z.string(), z.unknown()).default({}),
  folk_spells: names,
  theism_spells: names,
  sorcery_spells: names,
  mysticism_spells: names,
  features: names,
  cults: names,
  combat_styles: z
    .array(
      z.object({
        name: looseText,
        value: looseText,
        weapons: z.array(z.object({ name: looseText, damage: looseText })).default([]),
      }),
    )
    .default([]),
  spirits: z.array(z.unknown()).default([]),
  notes: looseText,
})
type Enemy = z.infer<typeof enemySchema>

const ABILITY = /^[^:]*abilit[^:]*:\s*/i

/** "Ability: ***Manifest*** Appears as mist." names an ability, and may describe it. */
function abilityOf(feature: string, { cleanLine }: TextTools): { name: string; detail: string } {
  const text = feature.replace(ABILITY, '')
  const [, name = text, detail = ''] =
    /^\*{3}([^*]+)\*{3}[\s:.–-]*(.*)$/s.exec(text) ?? /^([^:]+):(.*)$/s.exec(text) ?? []
  return { name: cleanLine(name), detail: cleanLine(detail) }
}

type List = [label: string, items: string[]]

/** All that has no field on a sheet, as lines of notes. */
function notesOf(enemy: Enemy, features: string[], unused: List): string {
  const lists: List[] = [
    unused,
    ['Cult rank', enemy.cult_rank && enemy.cult_rank !== 'None' ? [enemy.cult_rank] : []],
    ['Cults', enemy.cults],
    ['Folk magic', enemy.folk_spells],
    ['Miracles', enemy.theism_spells],
    ['Sorcery', enemy.sorcery_spells],
    ['Mysticism', enemy.mysticism_spells],
    ...enemy.combat_styles.map(({ name, value, weapons }): List => [
      `${name} ${value}%`,
      weapons.map((weapon) => `${weapon.name} ${weapon.damage}`),
    ]),
  ]
  const lines = lists
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `${label}: ${items.join(', ')}`)
  return [enemy.notes.trim(), ...features, ...lines].filter(Boolean).join('\n\n')
}

function readEnemy(entry: unknown, isBound: boolean, text: TextTools): Creature {
  const enemy = parseOrExplain(enemySchema, entry, () => 'In the enemy')
  const { action_points, magic_points, strike_rank, spirit_damage, spirit_intensity } = enemy.attributes
  const isSpirit = isBound || 'spirit_intensity' in enemy.attributes
  const [abilities, features] = partition(enemy.features, (feature) => isSpirit && ABILITY.test(feature))
  return {
    name: enemy.name,
    isSpirit,
    values: {
      intensity: spirit_intensity,
      actionPoints: action_points,
      magicPoints: magic_points,
      initiative: /^-?\d+/.exec(String(strike_rank))?.[0],
      spiritDamage: String(spirit_damage) === '0' ? null : spirit_damage,
      powers: abilities.map((ability) => abilityOf(ability, text)).filter(({ name }) => name),
    },
    stats: enemy.stats,
    skills: enemy.skills,
    notes: (unused) => notesOf(enemy, features, [isSpirit ? 'Also' : 'Other skills', unused]),
    bound: enemy.spirits,
  }
}

const enemiesOf = (json: unknown): unknown[] =>
  isObject(json) && Array.isArray(json.enemies) ? json.enemies : asList(json)

const isCatalogueEntry = (entry: unknown): boolean => isObject(entry) && 'race' in entry && 'owner' in entry

export const encounterGenerator: CreatureFormat = {
  name: 'Mythras Encounter Generator',
  recognises(json) {
    const [first] = enemiesOf(json)
    return isCatalogueEntry(first) || (isObject(first) && Array.isArray(first.stats))
  },
  entries(json) {
    if (!isCatalogueEntry(enemiesOf(json)[0])) return enemiesOf(json)
    throw new InputError(
      'This is the Mythras Encounter Generator’s list of templates, which has no stats. Generate enemies, and save their JSON.',
    )
  },
  read: readEnemy,
}
