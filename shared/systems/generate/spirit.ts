import { ATTITUDES, type Spirit } from '@shared/campaign'
import { oneOf, seeded, type Random } from '@shared/base/dice'
import { kindName, ownKind, type Rules } from '@shared/rules'
import { batchOf, type BeingRequest } from './batch'
import { Deck } from './deck'
import { chooseKind, type KindRequest } from './kind'
import type { Motif } from './motif'
import { motifsFor } from './motifs'
import { drawCountedName, drawName, drawTrueName, unrepeatedNames } from './names'
import { SIGNS, TABOOS, WANTS } from './tables/common'
import { NATIVES } from './tables/realms'

type Traits = Pick<Spirit, 'name' | 'trueName' | 'attitude' | 'looks' | 'wants' | 'taboo'>

/** Ready for `draft.put('spirits', …)`, which does not store the strength that it was rolled at. */
export type GeneratedSpirit = Traits & Pick<Spirit, 'kind' | 'sheets'> & { strength: number }

export interface SpiritRequest extends KindRequest, BeingRequest<Traits> {}

function drawAttitude({ temper }: Motif, random: Random): string {
  const weighted = ATTITUDES.flatMap((attitude, index) => Array<string>(temper[index] ?? 0).fill(attitude))
  return oneOf(random, weighted)
}

/** An endless run of spirits from one seed, which repeat themselves as little as the tables allow. */
function spiritSource(request: SpiritRequest, rules: Rules): () => GeneratedSpirit {
  const { seed, system, style, locked, lockedFields = {} } = request
  // Separate streams, so that fixing one thing does not shift what the seed gives for the others.
  const kindRandom = seeded(`${seed}/kind`)
  const sheetRandom = seeded(`${seed}/sheet`)
  const deck = new Deck(seeded(`${seed}/traits`))
  const signs = (style && NATIVES[style]?.signs) ?? SIGNS
  const newName = unrepeatedNames()

  return () => {
    const chosen = chooseKind(request, kindRandom, rules)
    const sheet = system.spirit.generate({ ...chosen, locked: lockedFields }, sheetRandom, rules)
    const kind = kindName(system.spirit.kinds, sheet, rules)
    const motif = oneOf(deck.random, motifsFor(kind, sheet, request, rules))
    const words = system.spirit.nameCount?.(sheet, rules)
    return {
      name: newName(() => (words ? drawCountedName(motif, deck, words) : drawName(motif, deck))),
      trueName: drawTrueName(deck),
      kind: ownKind(system.spirit.kinds, sheet, rules),
      strength: chosen.strength,
      attitude: drawAttitude(motif, deck.random),
      looks: `${deck.draw(motif.forms)}. ${deck.draw(signs)}`,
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
export const generateSpirits = (request: SpiritRequest, count: number, rules: Rules): GeneratedSpirit[] =>
  batchOf(count, 'spirits', spiritSource(request, rules))
