import { ANY_GM, FOR_GM, GM, HIDDEN_FACT, SECRET, TOPIC, TRUE_SELF, TWIST } from './words'

const WORD = String.raw`[\p{L}'’-]{1,30}`
const EMPHASIS = '[*_]{0,3}'

const TO_GM = `(?:notes? )?(?:to|for) (?:the )?(?:${ANY_GM})(?: only)?`
const WHOSE = `(?:his|her|their|its|dark|${WORD}['’]s) (?=secret)`
/** `Secret 2`, `Secret (DC 15)`, `Secrets & Clues`. */
const TAIL = String.raw`(?: #?\d{1,3}| ?\([^()\n]{1,30}\)|(?: & | and |/)${WORD})`

/** What makes the ordinary words after it secret: `GM only`, `Note to DM`, `Her secret`, `Hidden agenda`. */
export const SECRET_LABEL = `(?:${FOR_GM}|${TO_GM}|(?:${WHOSE})?(?:${GM}|referee|${SECRET})(?:[ _-]${TOPIC})?)${TAIL}?`

/** In bold or italics a label may have more words: `**Hidden Passage**`. The closing marks are not included. */
export const EMPHASISED_LABEL = String.raw`[*_]{1,3}(?:${WORD} ){0,3}\(?${SECRET_LABEL}(?:['’]s)?\)?(?:,? ${WORD}){0,3}`

/** These follow the words that they hide as often as they lead them: `#secret`, `(GM only)`. */
export const LABEL_AS_TAG = String.raw`(?<![^\s|])#${SECRET_LABEL}(?!\p{L})`
export const LABEL_IN_BRACKETS = String.raw`${EMPHASIS}\(${SECRET_LABEL}\)${EMPHASIS}`

const KEY_WORD = `(?:${FOR_GM}|${ANY_GM}|${SECRET}|${HIDDEN_FACT})s?(?:${TOPIC}|name)?`
/** A Dataview field is no sentence, so one such word anywhere in its key is enough: `secret_weakness::`. */
export const SECRET_FIELD = String.raw`${EMPHASIS}(?:[\p{L}\p{N}'’]{1,20}[ _-]){0,3}${KEY_WORD}(?!\p{L})[\p{L}\p{N} *_-]{0,40}::`

/** These are labels only before a colon: `GM reminder:`, `DM-Wissen:`, `True name:`, `Twist:`. */
const NEEDS_COLON = String.raw`(?:(?:${GM})(?:['’]?s)?(?:[ _-]\p{L}{1,30}){1,2}|${TRUE_SELF}|${TWIST})`
export const LABEL_BEFORE_COLON = `(?:${SECRET_LABEL}|${NEEDS_COLON})`

/** A label with whatever is written around it: `Secret`, `**Secret**`, `Secret</b>`, `[[Secret]]`. */
const WRITTEN_LABEL = String.raw`(?:${EMPHASIS}${SECRET_LABEL}(?:[*_=]{0,3}|</\w+>)|${EMPHASISED_LABEL}[*_]{1,3}|\[\[${SECRET_LABEL}\]\])`

export const LABEL_AND_COLON = `(?:${SECRET_FIELD}|(?:the )?(?:${WRITTEN_LABEL}|${EMPHASIS}${NEEDS_COLON}${EMPHASIS}) ?[:：]|${EMPHASISED_LABEL} ?[:：][*_])`
export const LABEL_AND_DASH = `${WRITTEN_LABEL}(?: --? | ?[–—])`
