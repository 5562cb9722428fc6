import { fittedName } from '@shared/base/secrets/cuts'
import { LIST_IDS, type ListId } from '@shared/campaign'
import { oneOf, type Random } from '@shared/base/dice'
import { LIMITS } from '@shared/base/limits'
import { isGmHeading, readLink, withHiddenNamesMarked } from '@shared/world/prose'
import { withoutTags } from '@shared/world/prose/tags'
import { inOneLine, type Cell, type Row, type Sources, type Words } from '@shared/world/roll-tables'
import { asPart } from './sentence-part'

/** Only these never reach players, so only these may hold the secret parts of a row. */
export const SECRET_LISTS: ListId[] = ['trueName', 'origin', 'wants', 'taboo', 'bargain', 'laidToRest']
/** These may become part of a name, which holds no links and is short. */
const NAME_LISTS: ListId[] = ['name', 'trueName', 'given', 'family']
/** These are set in the middle of a sentence. */
const PART_LISTS = LIST_IDS.slice(LIST_IDS.indexOf('trade'))
const SHORT_LISTS = [...NAME_LISTS, ...PART_LISTS]

/** The headings of a column that is meant for a list. */
const HEADINGS: Record<ListId, RegExp> = {
  name: /^(?!.*true|place|player).*name|\b((fe)?male|(wo)?m[ae]n)\b/i,
  trueName: /(true|real|secret).?name/i,
  looks: /\b(look|appearance|description)/i,
  sign: /\b(sign|omen)s?\b/i,
  voice: /\b(voice|speech)/i,
  origin: /\b(origin|cause|backstory)/i,
  wants: /\b(want|motiv|goal|desire|agenda)/i,
  taboo: /\b(taboo|weakness|bane)/i,
  bargain: /\bbargain/i,
  laidToRest: /\b(rest|solution|cure)s?\b/i,
  given: /^(given|first)$|\b((given |first.?|fore)names?|(fe)?male|(wo)?m[ae]n)\b/i,
  family: /^(family|last)$|\b(family |last.?|sur)names?\b/i,
  trade: /\b(trade|job|occupation)/i,
  thing: /\b(thing|keepsake)/i,
  place: /\b(place|location)/i,
  beast: /\b(beast|animal)/i,
  plant: /\bplant/i,
  stuff: /\bmaterial/i,
  cloth: /\bcloth/i,
  swarm: /\bswarm/i,
  when: /\b(when|time)/i,
}

const PART_OF_LOOKS =
  /\b(body|build|shape|form|size|colou?r|head|face|eye|hair|skin|dress|clothe|clothing|mark|feature)s?\b/i

const isHeadedFor = (lists: ListId[], heading: string): boolean =>
  lists.some((id) => HEADINGS[id].test(heading))

/** Players may read most lists, so those take nothing from a column that is headed for the GM or for a secret list. */
const mayFeed = (list: ListId, heading: string): boolean =>
  SECRET_LISTS.includes(list) ||
  (!isGmHeading(heading) && (HEADINGS[list].test(heading) || !isHeadedFor(SECRET_LISTS, heading)))

/** One table may serve several lists, or say more of each entry than a list wants. */
function columnsFor(list: ListId, headings: string[]): string[] {
  const allowed = headings.filter((heading) => mayFeed(list, heading))
  const meant = allowed.filter((heading) =>
    isHeadedFor(list === 'name' ? [list, 'given', 'family'] : [list], heading),
  )
  if (meant.length > 0) return meant
  const spare = allowed.filter((heading) => !isHeadedFor(SECRET_LISTS, heading))
  const usable = spare.length > 0 ? spare : allowed
  if (SECRET_LISTS.includes(list) && !SHORT_LISTS.includes(list)) return usable
  // Later columns often explain the first to the GM, under headings that no list of words could foresee.
  return usable.filter((heading, at) => at === 0 || (list === 'looks' && PART_OF_LOOKS.test(heading)))
}

/** The headings alone decide, so a blank or secret cell never lets another column stand in for it. */
export function cellsFor(list: ListId, { headings, cells }: Row): Cell[] {
  const columns = columnsFor(list, headings)
  return cells.filter(({ heading }) => columns.includes(heading))
}

function wordsFor(list: ListId, cells: Cell[], random: Random): Words[] {
  const headed = (id: ListId): Cell[] => cells.filter(({ heading }) => HEADINGS[id].test(heading))
  const [given, family] = [headed('given'), headed('family')]
  if (list === 'name' && given.length > 0 && family.length > 0) {
    const space: Words = { type: 'text', text: ' ', secret: false }
    return [...oneOf(random, given).words, space, ...oneOf(random, family).words]
  }
  if (headed(list).length > 0) return oneOf(random, headed(list)).words
  if (SHORT_LISTS.includes(list)) return cells[0]?.words ?? []
  // A heading has lost its secret marks, so only a secret list may repeat it.
  return inOneLine(SECRET_LISTS.includes(list) ? cells : cells.map((cell) => ({ ...cell, heading: '' })))
}

const isOpen = ({ secret }: Words): boolean => !secret

/** A name cannot hold the link that would keep a hidden record's name from players, so that part of it is secret. */
function asName(list: ListId, words: Words[], { campaign, names }: Sources): string {
  const parts = (words.some(isOpen) ? words.filter(isOpen) : words).map(({ type, text }) => {
    if (type === 'text') return text
    const isPartOfOpenName = words.length > 1 && list !== 'trueName'
    return isPartOfOpenName ? withHiddenNamesMarked(text, campaign) : readLink(text, names).words
  })
  return parts.join('')
}

/** What follows a name or a noun to explain it: `Alba – the white one`, `Cael (m.)`, or a list under it. A link is passed over. */
const GLOSS = /(\[\[.*?\]\]|%%.*?%%)|(?: [-–(]|—|: |\n).*/gs
const NO_ENTRY = /^~~[^~]*~~$|^(?:re-?roll|roll (?:again|twice))\b/i

/** What a rolled row gives a list. A row that is struck out, says to roll again, or is too secret for the list, gives nothing. */
export function ownEntry(list: ListId, row: Cell[], sources: Sources, random: Random): string {
  const cells = SECRET_LISTS.includes(list)
    ? row
    : row.map((cell) => ({ ...cell, words: cell.words.filter(isOpen) })).filter(({ words }) => words.length)
  const words = wordsFor(list, cells, random)
  const isName = NAME_LISTS.includes(list)
  const text = isName ? asName(list, words, sources) : words.map(({ text }) => text).join('')
  const isPart = PART_LISTS.includes(list)
  const meant = isName || isPart ? text.trim().replace(GLOSS, '$1') : text
  const entry = withoutTags(meant).replace(/\s+/g, ' ').trim()
  if (!entry || NO_ENTRY.test(entry)) return ''
  if (isName) return fittedName(entry, '', LIMITS.nameLength / 4)
  return isPart ? asPart(list, entry) : entry
}
