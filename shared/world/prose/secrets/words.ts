const GM = String.raw`[gd]\.?m|(?:game|dungeon)[ _-]?master|keeper|referee`
const FOR_GM = String.raw`(?:${GM})(?:['’]?s)?[ _-]?(?:eyes[ _-])?(?:only|notes?|info|secrets?)`

const SECRET_WORD = new RegExp(
  String.raw`(?<!\p{L})(?:${FOR_GM}|(?:${GM}|secret|spoiler)s?|hidden)(?!\p{L})`,
  'iu',
)

/** Whether a title or a type says that what stands under it is for the GM alone. "Innkeeper" does not. */
export const saysSecret = (title: string): boolean =>
  SECRET_WORD.test(title.normalize('NFKC').replace(/\p{Cf}/gu, ''))

const TOPIC = '(?:agenda|identity|motive|motivation|goal|plan|truth|tip|info|knowledge|detail|note)s?'

/** The labels that make ordinary words secret. They are fewer, since "Keeper: Old Tom" describes an inn. */
export const SECRET_LABEL = `(?:${FOR_GM}|(?:[gd]m|secrets?|spoilers?|hidden)(?: ${TOPIC})?)`
