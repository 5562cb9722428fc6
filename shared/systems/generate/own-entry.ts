import { lowerFirst } from 'es-toolkit'
import { findRecord, LIST_IDS, type ListId } from '@shared/campaign'
import { oneOf, type Random } from '@shared/base/dice'
import { LIMITS } from '@shared/base/limits'
import { shortened } from '@shared/base/text'
import { readLink } from '@shared/world/prose'
import { withoutTags } from '@shared/world/prose/tags'
import { inOneLine, type Cell, type Sources, type Words } from '@shared/world/roll-tables'

/** Only these never reach players, so only these may hold the secret parts of a row. */
export const SECRET_LISTS: ListId[] = ['trueName', 'origin', 'wants', 'taboo', 'bargain', 'laidToRest']
/** These may become part of a name, which holds no links and is short. */
const NAME_LISTS: ListId[] = ['name', 'trueName', 'given', 'family']
/** These are set in the middle of a sentence. */
const PART_LISTS = LIST_IDS.slice(LIST_IDS.indexOf('trade'))

/** The headings of a column that is meant for a list. */
const HEADINGS: Record<ListId, RegExp> = {
  name: /^(?!.*true).*name|\b((fe)?male|(wo)?m[ae]n)\b/i,
  trueName: /true.?name/i,
  looks: /\b(look|appearance)/i,
  sign: /\bsigns?\b/i,
  voice: /\bvoice/i,
  origin: /\borigin/i,
  wants: /\bwant/i,
  taboo: /\btaboo/i,
  bargain: /\bbargain/i,
  laidToRest: /\brest\b/i,
  given: /\b(given|first|forenames?|(fe)?male|(wo)?m[ae]n)\b/i,
  family: /\b(family|last|surnames?)\b/i,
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

/** One table may serve several lists, or say more of each entry than a list wants. */
function wordsFor(list: ListId, cells: Cell[], random: Random): Words[] {
  const headed = (id: ListId): Cell[] => cells.filter(({ heading }) => HEADINGS[id].test(heading))
  const [given, family] = [headed('given'), headed('family')]
  if (list === 'name' && given.length > 0 && family.length > 0) {
    const space: Words = { type: 'text', text: ' ', secret: false }
    return [...oneOf(random, given).words, space, ...oneOf(random, family).words]
  }
  if (headed(list).length > 0) return oneOf(random, headed(list)).words
  const spare = cells.filter((cell) => !SECRET_LISTS.some((id) => headed(id).includes(cell)))
  const isShort = NAME_LISTS.includes(list) || PART_LISTS.includes(list)
  const offered = spare.length === 0 && SECRET_LISTS.includes(list) ? cells : spare
  if (isShort) return offered[0]?.words ?? []
  // A heading has lost its secret marks, so only a secret list may repeat it.
  return inOneLine(SECRET_LISTS.includes(list) ? offered : offered.map((cell) => ({ ...cell, heading: '' })))
}

const isOpen = ({ secret }: Words): boolean => !secret

/** A name cannot hold the link that would keep a hidden record's name from players, so that part of it is secret. */
function asName(list: ListId, words: Words[], { campaign, names }: Sources): string {
  const parts = (words.some(isOpen) ? words.filter(isOpen) : words).map(({ type, text }) => {
    if (type === 'text') return text
    const { target, words: shown } = readLink(text, names)
    const record = target && findRecord(campaign, target.table, target.id)
    const isHidden = record && !('revealed' in record && record.revealed)
    return isHidden && words.length > 1 && list !== 'trueName' ? `%%${shown}%%` : shown
  })
  return parts.join('')
}

/** Lists are typed with capitals, articles and full stops, which the tales supply for themselves. */
function asPart(list: ListId, written: string): string {
  const entry = written.replace(/\.$/, '')
  if (list === 'when') return lowerFirst(entry)
  const [, article = '', noun = ''] = /^((?:an?|the) )?(.*)/i.exec(entry) ?? []
  const isProper = /^\[\[|.\p{Lu}|^\p{Lu}\S*['’]s\b/u.test(noun)
  if (list !== 'place') return isProper ? noun : lowerFirst(noun)
  // One capitalised word is more likely a village than a well.
  if (isProper || /^\p{Lu}\S*$/u.test(noun)) return article.toLowerCase() + noun
  return /^\p{LC}/u.test(noun) ? (article.toLowerCase() || 'the ') + lowerFirst(noun) : entry
}

/** What a rolled row gives a list. A row that is struck out, or too secret for the list, gives nothing. */
export function ownEntry(list: ListId, row: Cell[], sources: Sources, random: Random): string {
  const cells = SECRET_LISTS.includes(list)
    ? row
    : row.map((cell) => ({ ...cell, words: cell.words.filter(isOpen) })).filter(({ words }) => words.length)
  const words = wordsFor(list, cells, random)
  const isName = NAME_LISTS.includes(list)
  const text = isName ? asName(list, words, sources) : words.map(({ text }) => text).join('')
  const entry = withoutTags(text).replace(/\s+/g, ' ').trim()
  if (/^~~[^~]*~~$/.test(entry)) return ''
  if (isName) return shortened(entry, LIMITS.nameLength / 4)
  return PART_LISTS.includes(list) ? asPart(list, entry) : entry
}
