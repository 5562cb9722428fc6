import { AMBIGUOUS_ALONE, FOREIGN_TRUTH, STAND_IN, wholeWord, withStandIns } from './stand-ins'

const FOREIGN_GM = `${STAND_IN.forGm}+`

export const GM = `[gd]m|(?:game|dungeon)[ _-]?master|${FOREIGN_GM}`
/** These are too common to be a label by themselves: "Keeper: Old Tom" describes an inn. */
export const ANY_GM = String.raw`${GM}|[gd]\.m|keeper|referee`
export const FOR_GM = `(?:(?:${ANY_GM})(?:['’]?s)?[ _-]?(?:eyes[ _-])?(?:only|notes?|info(?:rmation)?|secrets?)|${FOREIGN_GM})`

export const SECRET = `secrets?|spoilers?|hidden|${STAND_IN.secret}+`
export const TWIST = '(?:plot[ _-])?twists?'
export const TRUE_SELF = '(?:true|real)[ _-]?(?:name|identity|form|nature)'
/** What a being keeps to itself. */
export const HIDDEN_FACT = `${TRUE_SELF}|${TWIST}|spirit[ _-]?name|truth|wants|taboo|bargain|laid[ _-]?to[ _-]?rest`
/** What may follow a label: "Hidden agenda", "DM tip". */
export const TOPIC =
  '(?:agenda|identity|motive|motivation|goal|plan|truth|reality|tip|info|knowledge|detail|note|alert|warning)s?'
/** These say enough over a column, but are no labels: "Yes, really: he left" is prose, and `Motive:` is a stat. */
const COLUMN_WORD = `${TWIST}|motives?|motivations?|true|truth|real|really|actual|actually|unmasked|${FOREIGN_TRUTH}`

const SECRET_TITLE = new RegExp(
  `${wholeWord(`${FOR_GM}|(?:${ANY_GM})s?|${SECRET}`)}|${AMBIGUOUS_ALONE}`,
  'iu',
)
const SECRET_COLUMN = new RegExp(wholeWord(`${GM}|${SECRET}|${COLUMN_WORD}`), 'iu')
const MARKED_NAME = new RegExp(
  `^(?:${SECRET})$|^${wholeWord(`${FOR_GM}|${GM}`)}|${wholeWord(`${FOR_GM}|${GM}`)}$`,
  'iu',
)
const GM_VERSION = new RegExp(
  `^(?:${SECRET}|${FOR_GM})$|${wholeWord(`(?:${ANY_GM})(?:['’]?s)?[ _-](?:map|version)`)}`,
  'iu',
)
const LABEL_STEM = new RegExp(String.raw`(?<!\p{L})(?:${ANY_GM}|${SECRET}|${HIDDEN_FACT})`, 'iu')

const plain = (title: string): string => withStandIns(title.normalize('NFKC').replace(/\p{Cf}/gu, ''))

/** Whether a title or a type says that what stands under it is for the GM alone. "Innkeeper" does not. */
export const saysSecret = (title: string): boolean => SECRET_TITLE.test(plain(title))

/** Whether the name of a file or a row says that it is for the GM alone: "Mill (DM)", "Mill - Secrets". "Wand of Secrets" does not. */
export const isNamedForGm = (name: string): boolean =>
  plain(name)
    .split(/[()[\]]| [-–—] /)
    .some((part) => !part.includes(':') && MARKED_NAME.test(part.trim()))

/** Other languages' initials are left out, since `MJ` in a picture's name is as often Midjourney. */
const GM_IN_FILE_NAME = /(?<![\p{L}\p{N}])[gd]m(?:s|maps?|version|only)?(?![\p{L}\p{N}])/iu

/** Whether a picture's name or label says that it is the GM's version: "DM Map", "mill_gm", "MillDM", "Mill - Secrets". */
export const isPictureForGm = (name: string): boolean =>
  GM_IN_FILE_NAME.test(name.replace(/(?<=\p{Ll}{3})(?=[GD]M)/gu, ' ')) ||
  name.split(/[()[\]]| [-–—] /).some((part) => GM_VERSION.test(part.trim()))

/** Whether a table's column is headed for the GM alone, in a note and to the generator alike. */
export const isGmHeading = (heading: string): boolean => SECRET_COLUMN.test(plain(heading))

/** Ask this first: the patterns made of labels take a fifth of a second to compile, on their first use. */
export const mayHoldLabel = (text: string): boolean => LABEL_STEM.test(text)
