import type { JsonFields, Sheet } from '@shared/campaign'
import { kindName, pickedEntry, type ActorIdentity, type Rules } from '@shared/rules'
import { fold } from '@shared/base/text'
import { kinds, runes } from './catalogues'
import { figuresOf, readFields, runesOf } from './sheet'

const BASE_CHANCE = 20

/** Foundry's sheet finds a skill or a Rune by this flag, not by its name, and lists a Rune without one as faulty. */
const rqidFlags = (id: string): JsonFields => ({
  rqg: { documentRqidFlags: { id, lang: 'en', priority: 0 } },
})

/** The sheet tells Runes apart by the part before the first hyphen, so that is all one word. */
const runeSlug = (name: string, index: number): string =>
  fold(name).replace(/[^a-z0-9]/g, '') || `rune${index}`

function spiritCombatItem(skill: number): JsonFields {
  const chance = Math.max(0, Math.round(skill))
  const baseChance = Math.min(BASE_CHANCE, chance)
  return {
    name: 'Spirit Combat',
    type: 'skill',
    flags: rqidFlags('i.skill.spirit-combat'),
    system: { skillName: 'Spirit Combat', category: 'magic', baseChance, gainedChance: chance - baseChance },
  }
}

interface Character extends Record<
  'pow' | 'int' | 'cha' | 'hp' | 'magicPoints' | 'spiritCombat',
  number | null
> {
  species: string
  move: JsonFields
  items: JsonFields[]
}

/** An actor for Foundry's `rqg` system, which works out damage and maximum magic points for itself. */
export function foundryCharacter({ name, biography }: ActorIdentity, character: Character): JsonFields {
  const { pow, int, cha, hp, magicPoints, spiritCombat, species, move, items } = character
  return {
    name,
    type: 'character',
    _stats: { coreVersion: '12.331', systemId: 'rqg' },
    system: {
      characteristics: {
        strength: { value: null },
        constitution: { value: null },
        size: { value: null },
        dexterity: { value: null },
        intelligence: { value: int },
        power: { value: pow },
        charisma: { value: cha },
      },
      attributes: {
        magicPoints: { value: magicPoints ?? 0 },
        hitPoints: { value: hp ?? 0 },
        // A creature has no category modifiers, so our skill total stands.
        isCreature: true,
        move,
      },
      background: { species, biography },
    },
    items: [...(spiritCombat === null ? [] : [spiritCombatItem(spiritCombat)]), ...items],
  }
}

export function foundryActor(who: ActorIdentity, sheet: Sheet, rules: Rules): JsonFields {
  const fields = readFields(sheet.fields)
  const figures = figuresOf(sheet, rules)
  const runeItems = runesOf(sheet, rules).map((pick, index) => {
    const { name: rune, amount } = pick
    const family = pickedEntry(runes, pick, rules)?.family ?? 'condition'
    return {
      name: rune,
      type: 'rune',
      flags: rqidFlags(`i.rune.${runeSlug(rune, index)}-${family}`),
      system: {
        rune,
        chance: Math.max(0, Math.round(amount ?? 0)),
        runeType: { type: family, name: family },
      },
    }
  })
  const spellItems = fields.spells.map(({ name: spell, amount }) => ({
    name: spell,
    type: 'spiritMagic',
    system: { points: Math.max(0, Math.round(amount ?? 1)) },
  }))
  return foundryCharacter(who, {
    ...fields,
    ...figures,
    hp: 0,
    species: kindName(kinds, sheet, rules) || 'Spirit',
    move: { currentLocomotion: 'fly', fly: { value: figures.move ?? 0, carryingFactor: 0 } },
    items: [...runeItems, ...spellItems],
  })
}
