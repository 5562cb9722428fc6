import { ATTITUDES, type Spirit, type Terrain } from '@shared/campaign'
import { oneOf, seeded, type Random } from '@shared/base/dice'
import { kindName, ownKind, type Rules } from '@shared/rules'
import { fold } from '@shared/base/text'
import { batchOf, type BeingRequest } from './batch'
import { drawCast, unrepeatedName } from './cast'
import { Deck } from './deck'
import { chooseKind, type KindRequest } from './kind'
import { DEFAULT_LORE, type Lore } from './lore'
import type { Motif } from './motif'
import { motifsFor } from './motifs'
import { drawName, drawTrueName } from './names'
import { drawStory, type Story } from './story'
import { beast } from './tables/living'
import { THEMES } from './themes'

type Traits = Pick<Spirit, 'name' | 'trueName' | 'attitude'> & Story

/** Ready for `draft.put('spirits', …)`, which does not store the strength that it was rolled at. */
export type GeneratedSpirit = Traits & Pick<Spirit, 'kind' | 'sheets'> & { strength: number }

export interface SpiritRequest extends KindRequest, BeingRequest<Traits> {
  /** Where its story is set. Unlike `terrain`, this has no say in its kind. */
  setting?: Terrain | null
}

function drawAttitude({ temper }: Motif, random: Random): (typeof ATTITUDES)[number] {
  const weighted = ATTITUDES.flatMap((attitude, index) =>
    Array.from({ length: temper[index] ?? 0 }, () => attitude),
  )
  return oneOf(random, weighted)
}

const ANIMAL = new RegExp(
  `\\b(?:${Object.values(THEMES)
    .flatMap(({ beast }) => beast)
    .join('|')})\\b`,
)

/** An endless run of spirits from one seed, which repeat themselves as little as the tables allow. */
export function spiritSource(request: SpiritRequest, rules: Rules): () => GeneratedSpirit {
  const { seed, system, locked, lockedFields = {}, lore = DEFAULT_LORE } = request
  const home = { terrain: request.terrain ?? request.setting, style: request.style }
  const habitat = THEMES[lore.theme]
  // Separate streams, so that fixing one thing does not shift what the seed gives for the others.
  const kindRandom = seeded(`${seed}/kind`)
  const sheetRandom = seeded(`${seed}/sheet`)
  const names = new Deck(seeded(`${seed}/names`))
  const deck = new Deck(seeded(`${seed}/traits`))

  return () => {
    const chosen = chooseKind(request, kindRandom, rules)
    const sheet = system.spirit.generate({ ...chosen, locked: lockedFields, habitat }, sheetRandom, rules)
    const kind = kindName(system.spirit.kinds, sheet, rules)
    const animal = system.spirit.animalOf?.(sheet, rules)?.toLowerCase() ?? ANIMAL.exec(fold(kind))?.[0]
    const motifs = motifsFor(kind, sheet, home, rules)
    const motif = animal && motifs.length > 1 ? beast : oneOf(deck.random, motifs)
    const subject = { ...home, motif, animal, isHunter: /\bpredator\b/.test(fold(kind)) }
    const rolledAttitude = drawAttitude(motif, deck.random)
    const attitude = ATTITUDES.find((each) => each === locked?.attitude) ?? rolledAttitude
    const words = system.spirit.nameCount?.(sheet, rules)
    const cast = drawCast(subject, lore, deck)
    const named = (list: 'name' | 'trueName', draw: (from: Lore) => string): string =>
      unrepeatedName((from) => from.own(list, names.random) ?? draw(from), cast, lore, names)
    return {
      name: named('name', (from) => drawName(motif, words, cast.other, from, names)),
      trueName: named('trueName', () => drawTrueName(names)),
      kind: ownKind(system.spirit.kinds, sheet, rules),
      strength: chosen.strength,
      attitude,
      ...drawStory(subject, attitude, cast, lore, deck),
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
