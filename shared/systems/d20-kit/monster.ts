import { parseHitDice } from '@shared/rules'

/** Death, wands, paralysis, breath and spells, for each band of three Hit Dice. */
const MONSTER_SAVES = [
  [12, 13, 14, 15, 16],
  [10, 11, 12, 13, 14],
  [8, 9, 10, 10, 12],
  [6, 7, 8, 8, 10],
  [4, 5, 6, 5, 8],
  [2, 3, 4, 3, 6],
  [2, 2, 2, 2, 4],
] as const
const LOWEST_SAVES = [2, 2, 2, 2, 2] as const

export const monsterSaves = (hd: number): readonly number[] =>
  MONSTER_SAVES[Math.max(0, Math.ceil(hd / 3) - 1)] ?? LOWEST_SAVES

/** One better for each Hit Die up to 7, then for every two. A plus counts as another die. */
export function monsterThac0(typed: string | null): number {
  const { dice, modifier } = parseHitDice(typed) ?? { dice: 1, modifier: 0 }
  const band = Math.max(1, Math.ceil(dice) + (modifier > 0 ? 1 : 0))
  return Math.max(5, 20 - (band <= 7 ? band : 7 + Math.ceil((band - 7) / 2)))
}

/** Hit Dice as something to roll: `3+1` is 3d8+1, and half a die is 1d4. */
export function hitPointDice(typed: string | null): string | null {
  const parsed = parseHitDice(typed)
  if (!parsed) return null
  const { dice, modifier } = parsed
  const rolled = dice < 1 ? `1d${Math.max(1, Math.round(dice * 8))}` : `${Math.floor(dice)}d8`
  return modifier === 0 ? rolled : `${rolled}${modifier > 0 ? '+' : ''}${modifier}`
}

/** The whole numbers in a line such as `120' (40')` or `D12 W13 P14 B15 S16`. */
export const numbersIn = (text: string | null): number[] =>
  (text?.replace(/−/g, '-').match(/-?\d{1,6}/g) ?? []).map(Number)

export const SAVES = ['death', 'wand', 'paralysis', 'breath', 'spell'] as const

/** The five saves in a typed line or, where it has fewer, those of a monster of this many Hit Dice. */
export function savesOf(typed: string | null, hd: number): Record<(typeof SAVES)[number], number> {
  const numbers = numbersIn(typed)
  const [death = 0, wand = 0, paralysis = 0, breath = 0, spell = 0] =
    numbers.length >= SAVES.length ? numbers : monsterSaves(hd)
  return { death, wand, paralysis, breath, spell }
}
