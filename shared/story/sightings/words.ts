import type { Campaign, Sighting, Spirit } from '@shared/campaign'
import { oneOf, seeded, type Random } from '@shared/base/dice'
import { step, type Step } from '@shared/base/explained'
import { shortened, signed } from '@shared/base/text'
import { rulesOf, type Rules } from '@shared/rules'
import { signsOfPresence } from '@shared/systems'
import {
  bareWords,
  namesOf,
  splitAtSecrets,
  withHiddenNamesMarked,
  withoutSecrets,
  type Names,
} from '@shared/world/prose'
import { replacePictures } from '@shared/world/prose/markdown/pictures'

type Level = Sighting['level']

const LONGEST_GLIMPSE = 160

const CROSSED: Record<Level, string> = {
  presence: 'is felt',
  apparition: 'appears',
  manifestation: 'manifests',
}

const SEEN: Record<Level, string[]> = {
  presence: [
    'Nothing shows itself, but the place is not empty.',
    'Something unseen stays a while, and listens.',
    'There is nothing to see, only a weight in the air.',
    'Something passes close by, and leaves no mark.',
    'The quiet goes on a little too long.',
    'Something is watching, from no one direction.',
  ],
  apparition: [
    'A shape gathers, thin enough to see through.',
    'For a few breaths it is there, and then it is not.',
    'It shows at a distance, and casts no shadow.',
    'An outline forms, wavers, and comes apart.',
    'It drifts across the open without a sound.',
    'It can be seen sidelong, but never straight on.',
  ],
  manifestation: [
    'It steps through whole, as solid as anything living.',
    'It stands in plain sight, and takes its time.',
    'It comes all the way across, and the ground bears its weight.',
    'It goes about the place as if it had never been away.',
    'It is there in full, near enough to touch.',
    'The Veil parts, and it comes through with its shadow behind it.',
  ],
}

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' })
const sentencesOf = (text: string): string[] =>
  Array.from(sentences.segment(text), ({ segment }) => segment.trim()).filter(Boolean)

type Glimpsed = Pick<Spirit, 'kind' | 'looks' | 'sign'>

const wordsOf = (text: string, names: Names): string =>
  bareWords(
    replacePictures(text, () => ''),
    names,
  ).trim()

/** A spirit's own sign, without its secret parts, or else one that suits its kind. */
const signsOf = ({ kind, sign }: Glimpsed, names: Names, random: Random, rules: Rules): string =>
  wordsOf(withoutSecrets(sign), names) || signsOfPresence(kind, random, rules)

/** Signs for the GM to read out, in which a name that players have yet to learn is marked as secret. */
export function signsToRead(campaign: Campaign, { kind, sign }: Glimpsed, random: Random): string {
  const open = replacePictures(withoutSecrets(sign), () => '')
  const parts = splitAtSecrets(withHiddenNamesMarked(open, campaign)).map(({ text, secret }) =>
    secret ? `%%${text}%%` : bareWords(text, namesOf(campaign)),
  )
  return parts.join('').trim() || signsOfPresence(kind, random, rulesOf(campaign))
}

/** Signs are written for a party that is there, so those that speak to it are left out. */
function oneSignOf(spirit: Glimpsed, names: Names, random: Random, rules: Rules): string[] {
  const signs = sentencesOf(signsOf(spirit, names, random, rules)).filter((sign) => !/\byour?\b/i.test(sign))
  return signs.length > 0 ? [oneOf(random, signs)] : []
}

/** Only the opening of its looks, which is the part that says what it is. */
function glimpseOf(looks: string, names: Names): string[] {
  const [first] = sentences.segment(wordsOf(looks, names))
  return first ? [shortened(first.segment.trim(), LONGEST_GLIMPSE).replace(/[\p{L}\p{N}]$/u, '$&.')] : []
}

/** Two or three sentences, always the same for one sighting, from as much of the spirit as the reader may know. */
export function accountOf({ id, level }: Sighting, spirit: Glimpsed, names: Names, rules: Rules): string {
  const random = seeded(`${id}/account`)
  const seen = oneOf(random, SEEN[level])
  const glimpse = level === 'presence' ? [] : glimpseOf(spirit.looks, names)
  return [seen, ...glimpse, ...oneSignOf(spirit, names, random, rules)].join(' ')
}

/** What was seen, for the GM. */
export function whatWasSeen(campaign: Campaign, sighting: Sighting): string {
  const spirit = campaign.spirits.get(sighting.spiritId)
  return spirit ? accountOf(sighting, spirit, namesOf(campaign), rulesOf(campaign)) : ''
}

/** One line for the GM: "The Miller appears at the Weir". */
export function sightingHeadline(campaign: Campaign, { spiritId, locationId, level }: Sighting): string {
  const name = campaign.spirits.get(spiritId)?.name ?? 'A spirit'
  const place = campaign.locations.get(locationId)
  return `${name} ${CROSSED[level]}${place ? ` at ${place.name}` : ''}`
}

export const workingOf = ({ roll, bonus, dc }: Sighting): Step[] => [
  step('Rolled on a d20', roll),
  step('Its bonus', signed(bonus)),
  step('The DC, at that day’s thinnest', dc),
  step('Beat it by', roll + bonus - dc),
]
