import { z } from 'zod'
import { looseText as text } from '@shared/base/values'
import { keyed, list, number, part } from '../../loose-json'

const keys = list(z.string())
const flag = z.boolean().catch(false)

const damage = part({
  number,
  denomination: number,
  bonus: text,
  types: keys,
  custom: part({ enabled: flag, formula: text }),
})
export type Damage = z.infer<typeof damage>

const uses = part({ max: text, recovery: z.array(part({ period: text, formula: text })).catch([]) })
const difficulty = part({ calculation: text, formula: text })
const abilityKeys = z.union([z.array(z.string()), text.transform((key) => (key ? [key] : []))])

const activity = part({
  type: text,
  activation: part({ type: text, value: number }),
  range: part({ value: text }),
  uses,
  attack: part({ ability: text, bonus: text, flat: flag, type: part({ value: text, classification: text }) }),
  damage: part({ includeBase: flag, parts: list(damage) }),
  healing: damage,
  save: part({ ability: abilityKeys, dc: difficulty }),
  check: part({ ability: text, associated: keys, dc: difficulty }),
})
export type Activity = z.infer<typeof activity>

const item = part({
  _id: text,
  name: text,
  type: text,
  sort: number,
  system: part({
    description: part({ value: text }),
    type: part({ value: text }),
    properties: keys,
    equipped: flag,
    proficient: number,
    magicalBonus: text,
    armor: part({ value: number, dex: number, magicalBonus: text }),
    range: part({ value: text, long: text, reach: text }),
    damage: part({ base: damage, versatile: damage }),
    uses,
    activities: keyed(activity),
    /** Before dnd5e 4, an item was its own one activity. */
    activation: part({ type: text }),
  }),
})
export type Item = z.infer<typeof item>

const trait = part({ value: keys, bypasses: keys, custom: text })
export type Trait = z.infer<typeof trait>

/** What Veilkeeper reads of a dnd5e NPC. */
export const actorSchema = z.object({
  name: text,
  type: z.literal('npc'),
  items: list(item),
  system: z.looseObject({
    abilities: z.record(
      z.string(),
      part({ value: z.number(), proficient: number, bonuses: part({ save: text }) }),
    ),
    skills: keyed(part({ value: number, ability: text, bonuses: part({ check: text, passive: text }) })),
    attributes: part({
      ac: part({ calc: text, flat: number, formula: text }),
      hp: part({ max: number, formula: text }),
      init: part({ ability: text, bonus: text }),
      movement: part({ units: text, hover: flag, special: text }),
      senses: part({ units: text, special: text, ranges: keyed(text) }),
      spellcasting: text,
    }),
    details: z.looseObject({
      cr: z.number().nullable(),
      alignment: text,
      type: part({ value: text, subtype: text, swarm: text, custom: text }),
      biography: part({ value: text, public: text }),
    }),
    resources: part({ legact: part({ max: number }), legres: part({ max: number }) }),
    source: part({ rules: text }),
    traits: part({
      size: text,
      di: trait,
      dr: trait,
      dv: trait,
      ci: trait,
      languages: part({
        value: keys,
        custom: text,
        communication: part({ telepathy: part({ value: number }) }),
      }),
    }),
  }),
})
export type Actor = z.infer<typeof actorSchema>
