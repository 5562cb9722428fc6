import type { Mortal, Sheet } from '@shared/campaign'
import { oneOf, seeded, type Random } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import {
  CALLINGS,
  STANDINGS,
  type Calling,
  type MortalSheetRequest,
  type Rules,
  type RuleSystem,
} from '@shared/rules'
import { batchOf, type BeingRequest } from './batch'
import { drawCast, told, unrepeatedName } from './cast'
import { Deck } from './deck'
import { DEFAULT_LORE } from './lore'
import { drawMortalName } from './names'
import { ghost } from './tables/dead'
import { BUILDS, BY_CALLING, MORTAL_WANTS } from './tables/mortals'
import { THEMES } from './themes'

type MortalTraits = Pick<Mortal, 'name' | 'looks' | 'wants'>

/** Ready for `draft.put('mortals', …)`, which stores the calling only as a tag. */
export type GeneratedMortal = MortalTraits &
  Pick<Mortal, 'tags' | 'sheets'> & { calling: Calling; strength: number }

export interface MortalRequest extends BeingRequest<MortalTraits> {
  /** Without one, the mortal has no sheet. */
  system?: RuleSystem
  /** One of `CALLINGS`, else any. */
  kind?: string | null
  /** A place in `STANDINGS`, else any, the low more often than the high. */
  strength?: number | null
}

/** Enough rolls to fit the rest of a sheet round any locked fields that can be fitted. */
const SHEET_TRIES = 40

/** A legal sheet, unless the locked fields allow none. */
function mortalSheet(system: RuleSystem, request: MortalSheetRequest, random: Random, rules: Rules): Sheet {
  const roll = (): Sheet => system.mortal.generate(request, random, rules)
  let sheet = roll()
  for (let tries = 1; tries < SHEET_TRIES && system.mortal.problems(sheet, rules).length > 0; tries++)
    sheet = roll()
  return sheet
}

/** A sheet for a mortal of whom the rules know nothing yet: an ordinary person's. */
export const rolledMortalSheet = (system: RuleSystem, seed: string, rules: Rules): Sheet =>
  mortalSheet(system, { calling: 'villager', strength: 1, locked: {} }, seeded(seed), rules)

function mortalSource(request: MortalRequest, rules: Rules): () => GeneratedMortal {
  const { seed, system, kind, locked, lockedFields = {}, lore = DEFAULT_LORE } = request
  const callings = CALLINGS.filter((calling) => !kind || calling === kind)
  if (callings.length === 0) throw new InputError(`No mortal has the calling “${kind}”.`)
  // Separate streams, so that fixing one thing does not shift what the seed gives for the others.
  const kindRandom = seeded(`${seed}/kind`)
  const sheetRandom = seeded(`${seed}/sheet`)
  const deck = new Deck(seeded(`${seed}/traits`))
  const anyStrength = (): number => kindRandom.int(1, STANDINGS.length)

  return () => {
    const calling = oneOf(kindRandom, callings)
    const rolledStrength = Math.min(anyStrength(), anyStrength())
    const chosen = { calling, strength: request.strength ?? rolledStrength }
    const { marks, wants } = BY_CALLING[calling]
    // The living have the same places as their ghosts.
    const cast = drawCast({ motif: ghost }, lore, deck)
    return {
      ...chosen,
      name: unrepeatedName((from) => drawMortalName(calling, from, deck), cast, lore, deck),
      tags: [calling],
      looks: told(`${deck.draw(BUILDS)}. ${deck.draw(THEMES[lore.theme].dress)} ${deck.draw(marks)}`, cast),
      wants: told(deck.drawEither(wants, MORTAL_WANTS), cast),
      sheets: system
        ? { [system.id]: mortalSheet(system, { ...chosen, locked: lockedFields }, sheetRandom, rules) }
        : {},
      ...locked,
    }
  }
}

export const generateMortals = (request: MortalRequest, count: number, rules: Rules): GeneratedMortal[] =>
  batchOf(count, 'mortals', mortalSource(request, rules))
