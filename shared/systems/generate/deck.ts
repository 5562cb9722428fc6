import type { Random } from '@shared/base/dice'

/** Draws from tables as from packs of cards: nothing comes up again until its table has run out. */
export class Deck {
  readonly #left = new Map<readonly string[], string[]>()

  constructor(readonly random: Random) {}

  draw(table: readonly string[]): string {
    if (!this.#left.get(table)?.length) this.#left.set(table, [...table])
    const left = this.#left.get(table) ?? []
    return left.splice(this.random.int(0, left.length - 1), 1).join()
  }

  /** Mostly from `fitting` while it lasts, otherwise from `general`. */
  drawEither(fitting: readonly string[], general: readonly string[]): string {
    const spent = this.#left.get(fitting)?.length === 0
    if (spent && this.#left.get(general)?.length === 0) this.#left.delete(fitting)
    return this.draw(spent || this.random.int(1, 3) === 1 ? general : fitting)
  }
}
