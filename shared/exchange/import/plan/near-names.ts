import type { Location } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { fold } from '@shared/base/text'

/** A name's words, without its punctuation or a leading "the". */
const wordsOf = (name: string): string[] =>
  fold(name)
    .replace(/['’]|^the /g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? []

/** Finds the campaign's locations by names that are not quite theirs. */
export class NearNames {
  readonly #byWords: Map<string, Location[]>
  readonly #byOpening = new Map<string, Location>()

  constructor(places: Location[]) {
    this.#byWords = groupBy(places, ({ name }) => wordsOf(name).join(' '))
    this.#byWords.delete('')
    for (const place of places) {
      const words = wordsOf(place.name)
      for (const last of words.keys()) this.#byOpening.set(words.slice(0, last + 1).join(' '), place)
    }
  }

  /** The only one that differs in nothing but punctuation or "the". */
  same(name: string): Location | undefined {
    const [only, rival] = this.#byWords.get(wordsOf(name).join(' ')) ?? []
    return rival ? undefined : only
  }

  /** One whose name starts with these words. */
  similar(name: string): Location | undefined {
    return this.#byOpening.get(wordsOf(name).join(' '))
  }
}
