import { step, type Explained } from '@shared/base/explained'

export const MAX_CHARACTERISTIC = 9999

export const ELEMENTS = ['air', 'darkness', 'earth', 'fire', 'water', 'lune'] as const
export type Element = (typeof ELEMENTS)[number]

export const ELEMENT_TRAITS: Record<Element, { move: number; rune: string }> = {
  air: { move: 12, rune: 'Air' },
  darkness: { move: 12, rune: 'Darkness' },
  earth: { move: 3, rune: 'Earth' },
  fire: { move: 6, rune: 'Fire' },
  water: { move: 6, rune: 'Water' },
  lune: { move: 12, rune: 'Moon' },
}

const DAMAGE_BANDS = [
  [12, '1D3'],
  [24, '1D6'],
  [32, '1D6+1'],
  [40, '1D6+3'],
] as const

export function damageFor(powAndCha: number): string {
  const steps = Math.ceil((powAndCha - 40) / 16)
  return DAMAGE_BANDS.find(([upTo]) => powAndCha <= upTo)?.[1] ?? `${steps + 1}D6+${steps + 2}`
}

const COMBAT_LEVELS = [
  [25, 'Unskilled', 'up to 25%: rocks, plants and small elementals'],
  [50, 'Moderate', '26–50%: animals, middling elementals, most bringers of sickness or health'],
  [75, 'Skilled', '51–75%: ordinary ghosts, large elementals, lesser guardians'],
  [90, 'Very skilled', '76–90%: notable ghosts, temple guardians, great spirits of the land'],
  [Infinity, 'Formidable', 'over 90%: dead shamans and heroes, and little gods'],
] as const

export function combatLevel(skill: number | null): Explained<string | null> {
  const level = COMBAT_LEVELS.find(([upTo]) => skill !== null && skill <= upTo)
  if (!level) return { value: null, steps: [step('Spirit Combat', 'not set')] }
  return { value: level[1], steps: [step(`Spirit Combat ${level[2]}`, level[1])] }
}
