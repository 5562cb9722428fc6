/** The figures of one casting roll. */
export interface CastingRoll {
  dice: number
  /** Dice beyond this many are volatile. */
  skill: number
  /** What the highest die must reach, once every modifier is allowed for. */
  needed: number
}

export interface Miscast {
  face: number
  volatile: boolean
}

const SAME_FACES = 3

export function diceAllowed(mana: number): number[] {
  if (mana <= 1) return [3]
  if (mana === 2) return [3, 4, 5]
  return mana === 3 ? [4, 5] : [5]
}

/** The normal dice come first in `faces`. */
export function miscastIn(faces: number[], skill: number): Miscast | null {
  const face = faces.find((one) => faces.filter((other) => other === one).length >= SAME_FACES)
  return face === undefined ? null : { face, volatile: faces.lastIndexOf(face) >= skill }
}

/** The chance that one 6, extended, reaches a number. Only another 6 that adds something is rolled again. */
function sixReaches(needed: number, extensions: number[]): number {
  if (needed <= 6) return 1
  const again = extensions[5] ?? 0
  const atOnce = extensions.slice(0, 5).filter((adds) => 6 + adds >= needed).length
  return (atOnce + (again > 0 ? sixReaches(needed - again, extensions) : 0)) / 6
}

/** The exact chances of a whole casting roll, extended sixes and all. */
export function castingOdds(
  { dice, skill, needed }: CastingRoll,
  extensions: number[],
): { success: number; miscast: number } {
  const sixFallsShort = 1 - sixReaches(needed, extensions)
  const rolls = 6 ** dice
  let success = 0
  let miscasts = 0
  for (let index = 0; index < rolls; index++) {
    const faces = Array.from({ length: dice }, (_, die) => 1 + (Math.floor(index / 6 ** die) % 6))
    const miscast = miscastIn(faces, skill)
    if (miscast) miscasts++
    if (miscast?.volatile) continue
    const sixes = faces.filter((face) => face === 6).length
    success += Math.max(...faces) >= needed ? 1 : 1 - sixFallsShort ** sixes
  }
  return { success: success / rolls, miscast: miscasts / rolls }
}
