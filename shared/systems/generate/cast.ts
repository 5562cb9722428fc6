import { upperFirst } from 'es-toolkit'
import { fittedName } from '@shared/base/secrets/cuts'
import { oneOf } from '@shared/base/dice'
import type { Deck } from './deck'
import { DEFAULT_LORE, type Lore } from './lore'
import type { Motif } from './motif'
import type { Home } from './motifs'
import { drawFullName } from './names'
import { isPlural } from './sentence-part'
import { NATIVES } from './tables/realms'
import { GROUNDS, type Ground } from './theme'
import { THEMES } from './themes'

type Slot =
  'trade' | 'thing' | 'other' | 'job' | 'place' | 'when' | 'beast' | 'plant' | 'stuff' | 'cloth' | 'swarm'

/** Who and what one spirit's story is about. `job` is the trade of `other`. */
export type Cast = Record<Slot, string> & {
  /** What `place` is like. That is not known of a realm's places, or of the GM's own. */
  ground?: Ground
}

/** All that is settled about a spirit before its story is. */
export interface Subject extends Home {
  motif: Motif
  /** The animal that its kind or sheet says it is. */
  animal?: string
  /** Its kind says that it hunts. */
  isHunter?: boolean
}

const SWIMMERS = /\b(salmon|shark|orca|whale|otter|seal|eel|pike|fish)\b/
const HUNTERS =
  /\b(fox|hound|owl|otter|wolf|eagle|falcon|bear|wolverine|lynx|jaguar|caiman|python|jackal|viper|scorpion|hyena|cat|dog)\b/

function drawPlace(
  { motif, animal, terrain, style }: Subject,
  lore: Lore,
  deck: Deck,
): Pick<Cast, 'place' | 'ground'> {
  const realm = style && NATIVES[style]
  const place = lore.own('place', deck.random) ?? (realm && deck.draw(realm.places))
  if (place) return { place }
  const ground =
    GROUNDS[terrain ?? (animal && SWIMMERS.test(animal) ? 'water' : oneOf(deck.random, motif.terrains))]
  return { ground, place: deck.draw(THEMES[lore.theme].places[ground]) }
}

export function drawCast(subject: Subject, lore: Lore, deck: Deck): Cast {
  const theme = THEMES[lore.theme]
  const ownNoun = (list: Exclude<Slot, 'other' | 'job'>): string | undefined => lore.own(list, deck.random)
  const noun = (list: Extract<Slot, keyof typeof theme>): string => ownNoun(list) ?? deck.draw(theme[list])
  const [trade, thing] = deck.draw(theme.trades)
  const [job] = deck.draw(theme.trades, ([other]) => other !== trade)
  const cast = {
    ...drawPlace(subject, lore, deck),
    trade: ownNoun('trade') ?? trade,
    thing: ownNoun('thing') ?? thing,
    other: drawFullName(lore, deck),
    job: ownNoun('trade') ?? job,
    when: lore.own('when', deck.random) ?? deck.draw(theme.when),
    beast:
      subject.animal ??
      ownNoun('beast') ??
      deck.draw(theme.beast, (beast) => !subject.isHunter || HUNTERS.test(beast)),
    plant: noun('plant'),
    stuff: noun('stuff'),
    cloth: noun('cloth'),
    swarm: noun('swarm'),
  }
  // The GM's own given and family names may have slots too.
  return { ...cast, other: told(cast.other, cast) }
}

const VOWEL_SOUND = /^(?:(?!uni|us[eu]|one|eu|ewe)[aeiou]|hour|heir|hono|honest|8|1[18](?!\d))/i
/** Initials, such as MP, whose first letter's name starts with a vowel. */
const VOWEL_INITIAL = /^[FHLMNRSX][A-Z]{1,2}\d?\b/

/** A GM's own row may ask for one before any slot, though swarms are plural and places have their own. */
function withArticle(noun: string): string {
  if (isPlural(noun) || /^(?:an?|the) /.test(noun)) return noun
  const spoken = noun.replace(/^\[\[[^\]|]*\||^\W+/, '')
  return `${VOWEL_SOUND.test(spoken) || VOWEL_INITIAL.test(spoken) ? 'an' : 'a'} ${noun}`
}

/** Fills `{place}` and `{a trade}`, with a capital if so written or at the start of a sentence. Other words in braces are left as they are. */
export const told = (text: string, slots: Readonly<Record<string, string | undefined>>): string =>
  text.replace(/\{(?:(a)n? )?(\w+)\}/gi, (written, article: string | undefined, name: string, at: number) => {
    const slot = name.toLowerCase()
    const words = Object.hasOwn(slots, slot) && slots[slot]
    if (!words) return written
    const phrase = article ? withArticle(words) : words
    const isCapital = /^\{[A-Z]/.test(written) || /(^|[.!?] )$/.test(text.slice(0, at))
    return isCapital ? upperFirst(phrase) : phrase
  })

/** Once the GM's own tables have no new name to give, the theme's lists give one. */
export function unrepeatedName(draw: (from: Lore) => string, cast: Cast, lore: Lore, deck: Deck): string {
  const nameFrom = (from: Lore): string => fittedName(lore.unlinked(told(draw(from), cast)))
  return deck.unrepeated(
    () => nameFrom(lore),
    () => nameFrom({ ...DEFAULT_LORE, theme: lore.theme }),
  )
}
