import { oneOf, someOf } from '@shared/base/dice'
import type { Calling } from '@shared/rules'
import type { Deck } from './deck'
import type { Motif } from './motif'
import { GIVEN_NAMES, SYLLABLES, TITLES } from './tables/common'
import { BY_CALLING, FAMILY_NAMES, FIRST_NAMES } from './tables/mortals'

const NAME_TRIES = 20

/** Makes a function that draws again while a name has been given before. */
export function unrepeatedNames(): (draw: () => string) => string {
  const given = new Set<string>()
  return (draw) => {
    let name = draw()
    for (let tries = 1; given.has(name) && tries < NAME_TRIES; tries++) name = draw()
    given.add(name)
    return name
  }
}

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

export function drawMortalName(calling: Calling, deck: Deck): string {
  const { titles, bynames } = BY_CALLING[calling]
  const first = deck.draw(FIRST_NAMES)
  const full = `${first} ${FAMILY_NAMES.map((table) => deck.draw(table)).join('')}`
  return oneOf(deck.random, [full, full, `${deck.draw(titles)} ${full}`, `${first} ${deck.draw(bynames)}`])
}
