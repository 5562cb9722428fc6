import { oneOf, someOf } from '@shared/base/dice'
import type { Deck } from './deck'
import type { Motif } from './motif'
import { GIVEN_NAMES, SYLLABLES, TITLES } from './tables/common'

const PATTERNS: ((motif: Motif, deck: Deck) => string)[] = [
  ({ heads, tails }, deck) => `${deck.draw(heads)} ${deck.draw(tails)}`,
  ({ heads, tails }, deck) => `The ${deck.draw(heads)} ${deck.draw(tails)}`,
  ({ epithets }, deck) => `${deck.draw(GIVEN_NAMES)} ${deck.draw(epithets)}`,
  ({ tails }, deck) => `The ${deck.draw(TITLES)} ${deck.draw(tails)}`,
  ({ heads }, deck) => `${deck.draw(TITLES)} ${deck.draw(GIVEN_NAMES)} ${deck.draw(heads)}`,
]

export const drawName = (motif: Motif, deck: Deck): string => oneOf(deck.random, PATTERNS)(motif, deck)

/** A name of exactly `count` words, for rules that rank a spirit by how many it has. */
export function drawCountedName({ heads, tails }: Motif, deck: Deck, count: number): string {
  const bynames = someOf(deck.random, [...heads, ...tails], count - 1)
  return [deck.draw(GIVEN_NAMES), ...bynames].join(' ')
}

export const drawTrueName = (deck: Deck): string => SYLLABLES.map((table) => deck.draw(table)).join('')
