/** The figures of one casting roll. */
export interface Test {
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

/** What a second roll adds to a 6. Another 6 adds 3, and is rolled again. */
export const extension = (face: number): number => Math.max(0, face - 3)

/** The chance that one 6, extended, reaches a number. */
function sixReaches(needed: number): number {
  if (needed <= 6) return 1
  if (needed <= 8) return (10 - needed) / 6
  return sixReaches(needed - 3) / 6
}

/** The exact chances of a whole casting roll, extended sixes and all. */
export function castingOdds({ dice, skill, needed }: Test): { success: number; miscast: number } {
  const rolls = 6 ** dice
  let success = 0
  let miscasts = 0
  for (let index = 0; index < rolls; index++) {
    const faces = Array.from({ length: dice }, (_, die) => 1 + (Math.floor(index / 6 ** die) % 6))
    const miscast = miscastIn(faces, skill)
    if (miscast) miscasts++
    if (miscast?.volatile) continue
    const sixes = faces.filter((face) => face === 6).length
    success += Math.max(...faces) >= needed ? 1 : 1 - (1 - sixReaches(needed)) ** sixes
  }
  return { success: success / rolls, miscast: miscasts / rolls }
}
