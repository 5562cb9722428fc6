import { oneOf, type Random } from '@shared/base/dice'

/** Enough to find the last unused row of a GM's table of twenty. */
const TRIES = 200

/** Draws from tables as from packs of cards: nothing comes up again until its table has run out. */
export class Deck {
  readonly #left = new Map<readonly unknown[], unknown[]>()
  readonly #given = new Set<string>()

  constructor(readonly random: Random) {}

  draw<Card>(table: readonly Card[], fits?: (card: Card) => boolean): Card {
    let left = (this.#left.get(table) ?? []) as Card[]
    if (!left.some(fits ?? (() => true))) this.#left.set(table, (left = [...table]))
    const card = oneOf(this.random, fits ? left.filter(fits) : left)
    left.splice(left.indexOf(card), 1)
    return card
  }

  /** From `fitting` so many times in three while it lasts, otherwise from `general`. */
  drawEither<Card>(fitting: readonly Card[], general: readonly Card[], timesInThree = 2): Card {
    const spent = this.#left.get(fitting)?.length === 0
    if (spent && this.#left.get(general)?.length === 0) this.#left.delete(fitting)
    return this.draw(spent || this.random.int(1, 3) > timesInThree ? general : fitting)
  }

  /** Puts words together again while they are some that this deck has given before, and at last turns to `whenSpent`. */
  unrepeated<Words extends string | undefined>(compose: () => Words, whenSpent?: () => Words): Words {
    let words = compose()
    for (let tries = 1; words && this.#given.has(words) && tries < TRIES; tries++) words = compose()
    if (words && this.#given.has(words) && whenSpent) return this.unrepeated(whenSpent)
    if (words) this.#given.add(words)
    return words
  }
}
