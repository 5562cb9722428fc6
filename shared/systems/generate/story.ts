import { memoize, once } from 'es-toolkit'
import type { ATTITUDES, Spirit } from '@shared/campaign'
import { oneOf } from '@shared/base/dice'
import { told, type Cast, type Subject } from './cast'
import type { Deck } from './deck'
import type { Lore } from './lore'
import type { Motif } from './motif'
import { TABOOS } from './tables/common'
import { beast } from './tables/living'
import { NATIVES } from './tables/realms'
import { BARGAINS, HABITS_OF_SPEECH, MEANS, TROUBLES } from './tales/common'
import type { Theme } from './theme'
import { THEMES } from './themes'

export type Story = Pick<
  Spirit,
  'looks' | 'sign' | 'voice' | 'origin' | 'wants' | 'taboo' | 'bargain' | 'laidToRest'
>

/** Kept, since a deck knows a table by its identity. */
const formsIn = memoize((theme: Theme) =>
  memoize(({ id, forms }: Motif) => [...forms, ...(theme.forms[id] ?? [])]),
)

/** One beginning and one trouble, told with one cast, give every field, and so the fields agree. */
export function drawStory(
  { motif, animal, style }: Subject,
  attitude: (typeof ATTITUDES)[number],
  cast: Cast,
  lore: Lore,
  deck: Deck,
): Story {
  const theme = THEMES[lore.theme]
  const { beginnings, troubles, parting } = motif.tales
  const { origin, mark, sign, voice, gift } = deck.draw(
    beginnings,
    ({ on }) => !on || on.some((ground) => ground === cast.ground),
  )
  const { now, wants, price, remedy } = deck.drawEither(troubles, TROUBLES, 1)
  const forms = formsIn(theme)(animal ? beast : motif)
  const trimmings = (style && NATIVES[style])?.trimmings ?? motif.trimmings ?? theme.trimmings

  const own = (list: keyof Story): string | undefined => lore.own(list, deck.random)
  const tell = (list: keyof Story, compose: () => string): string => told(own(list) ?? compose(), cast)
  /** Compared before the slots are filled, so that another name in the same sentences does not pass for new. */
  const tellAnew = (list: keyof Story, compose: () => string): string =>
    told(deck.unrepeated(() => own(list)) ?? deck.unrepeated(compose), cast)
  const figure = once(() => deck.unrepeated(() => `${deck.draw(forms)}. ${mark}`))
  return {
    looks: tellAnew('looks', () => `${figure()} ${deck.draw(trimmings)}`),
    sign: tell('sign', () => `${sign} ${deck.draw(theme.signs)}`),
    voice: tell('voice', () => `${voice} ${deck.draw(HABITS_OF_SPEECH)}`),
    origin: tell('origin', () => `${origin} ${now}`),
    wants: tellAnew('wants', () => `${deck.draw(wants)} ${oneOf(deck.random, MEANS[attitude])}`),
    taboo: told(deck.unrepeated(() => own('taboo')) ?? deck.drawEither(motif.taboos, TABOOS), cast),
    bargain: tell('bargain', () => told(deck.draw(BARGAINS), { gift, price })),
    laidToRest: tell('laidToRest', () => `${remedy}. Then ${parting}.`),
  }
}
