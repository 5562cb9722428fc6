import { ATTITUDES, type Spirit } from '@shared/campaign'
import { oneOf, seeded, type Random } from '@shared/dice'
import { InputError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import type { Rules } from '@shared/rules'
import { formatNumber } from '@shared/text'
import { Deck } from './deck'
import type { Motif } from './motif'
import { motifsFor } from './motifs'
import { drawCountedName, drawName, drawTrueName } from './names'
import { generateSheet, type SheetRequest } from './sheet'
import { SIGNS, TABOOS, WANTS } from './tables/common'

export type Traits = Pick<Spirit, 'name' | 'trueName' | 'attitude' | 'looks' | 'wants' | 'taboo'>

/** Ready for `draft.put('spirits', …)`. */
export type GeneratedSpirit = Traits & Pick<Spirit, 'kind' | 'sheets'>

export interface SpiritRequest extends SheetRequest {
  seed: string
  /** Traits to keep. Locking one changes nothing else that the seed gives. */
  locked?: Partial<Traits>
}

const NAME_TRIES = 20

function drawAttitude({ temper }: Motif, random: Random): string {
  const weighted = ATTITUDES.flatMap((attitude, index) => Array<string>(temper[index] ?? 0).fill(attitude))
  return oneOf(random, weighted)
}

/** An endless run of spirits from one seed, which repeat themselves as little as the tables allow. */
function spiritSource(request: SpiritRequest, rules: Rules): () => GeneratedSpirit {
  const { seed, system, terrain = null, locked } = request
  // Separate streams, so that a locked field of the sheet does not shift the name and story.
  const sheetRandom = seeded(`${seed}/sheet`)
  const deck = new Deck(seeded(`${seed}/traits`))
  const names = new Set<string>()

  function newName(motif: Motif, words: number | null | undefined): string {
    const draw = (): string => (words ? drawCountedName(motif, deck, words) : drawName(motif, deck))
    let name = draw()
    for (let tries = 1; names.has(name) && tries < NAME_TRIES; tries++) name = draw()
    names.add(name)
    return name
  }

  return () => {
    const sheet = generateSheet(request, sheetRandom, rules)
    const kind = system.spirit.kinds.find(rules, sheet.kind)?.name ?? sheet.kind
    const motif = oneOf(deck.random, motifsFor(kind, sheet, terrain))
    return {
      name: newName(motif, system.spirit.nameCount?.(sheet, rules)),
      trueName: drawTrueName(deck),
      kind,
      attitude: drawAttitude(motif, deck.random),
      looks: `${deck.draw(motif.forms)}. ${deck.draw(SIGNS)}`,
      wants: deck.drawEither(motif.wants, WANTS),
      taboo: deck.drawEither(motif.taboos, TABOOS),
      sheets: { [system.id]: sheet },
      ...locked,
    }
  }
}

export const generateSpirit = (request: SpiritRequest, rules: Rules): GeneratedSpirit =>
  spiritSource(request, rules)()

/** The first is the one that `generateSpirit` gives, and asking for more never changes the earlier ones. */
export function generateSpirits(request: SpiritRequest, count: number, rules: Rules): GeneratedSpirit[] {
  if (count > LIMITS.generatedSpirits)
    throw new InputError(`At most ${formatNumber(LIMITS.generatedSpirits)} spirits can be generated at once.`)
  return Array.from({ length: count }, spiritSource(request, rules))
}
