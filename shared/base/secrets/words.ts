const GM = String.raw`[gd]\.?m|(?:game|dungeon)[ _-]?master|keeper|referee`
export const FOR_GM = String.raw`(?:${GM})(?:['’]?s)?[ _-]?(?:eyes[ _-])?(?:only|notes?|info(?:rmation)?|secrets?)`

/** "Secret" and its plural, as GMs write them in other languages. French spells it as English does. */
const SECRET_ABROAD = [
  'secret[oa]s?|segredos?|segret[oi]',
  'geheim(?:en|nis|nisse)?|hemlighet(?:er)?',
  'sekrety?|tajemnic[ae]|tajemstv[ií]',
  'секрет[ыи]?|тайн[аы]|таємниц[яі]',
  '秘密|비밀|סוד(?:ות)?|سر|أسرار',
].join('|')

const SECRET_WORD = new RegExp(
  String.raw`(?<!\p{L})(?:${FOR_GM}|(?:${GM}|secret|spoiler)s?|hidden|${SECRET_ABROAD})(?!\p{L})`,
  'iu',
)

/** Whether a title or a type says that what stands under it is for the GM alone. "Innkeeper" does not. */
export const saysSecret = (title: string): boolean =>
  SECRET_WORD.test(title.normalize('NFKC').replace(/\p{Cf}/gu, ''))

/** The other headings are no labels: "Yes, really: he left" is prose, and `Motive:` is a line of a statblock. */
const TWIST = '(?:plot[ _-])?twists?'

const GM_HEADING = new RegExp(
  String.raw`(?<!\p{L})(?:${TWIST}|secrets?|${SECRET_ABROAD}|motives?|motivations?|hidden|true|truth|real|really|actual|actually|unmasked|[dg]m)(?!\p{L})`,
  'iu',
)

/** Whether a table's column is headed for the GM alone, in a note and to the generator alike. */
export const isGmHeading = (heading: string): boolean => GM_HEADING.test(heading)

const WORD = String.raw`[\p{L}'’-]{1,30}`
const TO_GM = `(?:notes? )?(?:to|for) (?:the )?(?:${GM})`
const WHOSE = `(?:his|her|their|its|dark|${WORD}['’]s) (?=secret)`
const TOPIC =
  '(?:agenda|identity|motive|motivation|goal|plan|truth|reality|tip|info|knowledge|detail|note|alert|warning)s?'
const TAIL = String.raw`(?: #?\d{1,3}| ?\([^()\n]{1,30}\)|(?: & | and |/)${WORD})`

/** The labels that make ordinary words secret. They are fewer, since "Keeper: Old Tom" describes an inn. */
export const SECRET_LABEL = `(?:${FOR_GM}|${TO_GM}(?: only)?|(?:${WHOSE})?(?:[gd]m|referee|(?:game|dungeon)[ _-]?master|secrets?|${SECRET_ABROAD}|spoilers?|hidden)(?:[ _-]${TOPIC})?)${TAIL}?`

/** In bold or italics a label is a title, and may have more words: `**Hidden Passage**`. */
export const SECRET_TITLE = String.raw`[*_]{1,3}(?:${WORD} ){0,3}\(?${SECRET_LABEL}(?:['’]s)?\)?(?:,? ${WORD}){0,3}`

const MARKED = String.raw`(?:[*_]{0,3}${SECRET_LABEL}(?:[*_=]{0,3}|</\w+>)|${SECRET_TITLE}[*_]{1,3}|\[\[${SECRET_LABEL}\]\])`

/** These follow the words that they hide as often as they lead them: `#secret`, `(GM only)`. */
export const LABEL_AS_TAG = String.raw`(?<![^\s|])#${SECRET_LABEL}(?!\p{L})`
export const LABEL_IN_BRACKETS = String.raw`[*_]{0,3}\(${SECRET_LABEL}\)[*_]{0,3}`

export const TRUE_SELF = '(?:true|real)[ _-]?(?:name|identity|form|nature)'
const HIDDEN_FACT = `${TRUE_SELF}|${TWIST}|spirit[ _-]?name|truth|wants|taboo|bargain|laid[ _-]?to[ _-]?rest`
const STEM = `${GM}|secret|${SECRET_ABROAD}|spoiler|hidden|${HIDDEN_FACT}`
const KEY_WORD = `(?:${FOR_GM}|${STEM})s?(?:${TOPIC}|name)?`
const ANY_STEM = new RegExp(String.raw`(?<!\p{L})(?:${STEM})`, 'iu')

/** Ask this first: the patterns made of labels take a fifth of a second to compile, on their first use. */
export const mayHoldLabel = (text: string): boolean => ANY_STEM.test(text)

/** A Dataview field is no sentence, so one such word anywhere in its key is enough: `secret_weakness::`. */
export const SECRET_FIELD = String.raw`[*_]{0,3}(?:[\p{L}\p{N}'’]{1,20}[ _-]){0,3}${KEY_WORD}(?!\p{L})[\p{L}\p{N} *_-]{0,40}::`

/** Before a colon, any word or two may follow "GM", in any language: `GM reminder:`, `DM-Wissen:`. */
const GM_TOPIC = String.raw`(?:[gd]m|(?:game|dungeon)[ _-]?master)(?:['’]?s)?(?:[ _-]\p{L}{1,30}){1,2}`
export const LABEL_BEFORE_COLON = `(?:${SECRET_LABEL}|${GM_TOPIC}|${TRUE_SELF}|${TWIST})`

export const LABEL_AND_COLON = `(?:${SECRET_FIELD}|(?:the )?(?:${MARKED}|[*_]{0,3}(?:${GM_TOPIC}|${TRUE_SELF}|${TWIST})[*_]{0,3}) ?[:：]|${SECRET_TITLE}[:：][*_])`
export const LABEL_AND_DASH = `${MARKED}(?: --? | ?[–—])`
