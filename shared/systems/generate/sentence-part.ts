import { lowerFirst } from 'es-toolkit'
import type { ListId } from '@shared/campaign'

const ARTICLE = /^((?:an?|the|his|her|their) )?(.*)/i
/** The target of a link at the start, and its words after their article. */
const LINK_WITH_ARTICLE = /^\[\[(?=([^\]|]+))(?:[^\]|]+\|)?(?:an?|the) ([^\]|]+)\]\]/i
const PROPER = /^\[\[|.\p{Lu}|^\p{Lu}\S*['’]s\b/u
/** Most tables start every row with a capital, so only the word itself can show that it needs one. */
const PEOPLE =
  /^(?:African|American|Arab|Asian|Aztec|British|Celtic|Chinese|Danish|Dutch|Egyptian|English|European|French|German|Greek|Indian|Irish|Italian|Japanese|Korean|Mexican|Mongol|Norman|Norse|Persian|Portuguese|Roman|Russian|Saxon|Scottish|Spanish|Swedish|Swiss|Turkish|Venetian|Victorian|Viking|Welsh)\b/
const COUNTED = /^(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve|some|several|many) (?!of )/i
/** The noun that the other words describe: "string" of "old string of pearls". */
const HEAD = /(\S+)(?:$| (?:of|with|from) )/i
const PLURAL =
  /^(?!lens|atlas|canvas).*[^siu'’]s$|(?:(?<!pu)mice|(?:^|wood)lice|geese|oxen|cattle|teeth|feet|^dice|children|people|folk|(?<!^o|^ra|abdo|speci)men)$/i
const SAYS_WHEN =
  /^(?:in|on|at|during|before|after|when|while|last|this|that|one|just|soon|shortly|long|not|around|about|over|yesterday|recently|once)\b|\b(?:ago|back|earlier|since|past)$/i
/** The tales speak of one of each, so a plural needs words that make it one. */
const AS_ONE: Partial<Record<ListId, string>> = { thing: 'set of', beast: 'band of', trade: 'member of the' }

export const isPlural = (noun: string): boolean =>
  COUNTED.test(noun) || PLURAL.test(HEAD.exec(noun)?.[1] ?? '')

const inMidSentence = (noun: string): string =>
  PROPER.test(noun) || PEOPLE.test(noun) ? noun : lowerFirst(noun)

function asTime(entry: string): string {
  if (SAYS_WHEN.test(entry)) return lowerFirst(entry)
  return `during ${entry.replace(/^(?:An?|The) /, lowerFirst)}`
}

function asPlace(entry: string): string {
  if (/^(?:under|beneath|behind|beside|near|by|outside) (?:an?|the) /i.test(entry))
    return `a spot ${lowerFirst(entry)}`
  const place = entry.replace(/^(?:in|at|on|inside) /i, '')
  const [, article = '', noun = ''] = ARTICLE.exec(place) ?? []
  // One capitalised word is more likely a village than a well.
  if (PROPER.test(noun) || /^\p{Lu}\S*$/u.test(noun)) return article.toLowerCase() + noun
  return /^\p{LC}/u.test(noun) ? (article.toLowerCase() || 'the ') + inMidSentence(noun) : place
}

function asNoun(entry: string): string {
  const noun = entry.replace(ARTICLE, '$2').replace(LINK_WITH_ARTICLE, '[[$1|$2]]')
  return inMidSentence(noun)
}

/** Lists are typed with capitals, articles and full stops, which the tales supply for themselves. */
export function asPart(list: ListId, written: string): string {
  const entry = written.replace(/\.$/, '')
  if (list === 'when') return asTime(entry)
  if (list === 'place') return asPlace(entry)
  const noun = asNoun(entry)
  return AS_ONE[list] && isPlural(noun) ? `${AS_ONE[list]} ${noun}` : noun
}
