import { rangeOf, type Secret } from './ranges'
import { isPictureForGm } from './words'

/** Either way to write a picture. No attempt to match reads past the next bracket, so the time taken is linear. */
export const WRITTEN_PICTURE = /!\[\[[^[\]\n]*\]\]|!\[[^[\]\n]*\]\((?:[^()[\n]|\([^()[\n]*\))*\)/g

/** A folder says nothing of one picture: many a vault keeps all of them under `DM`. */
const FOLDERS = /(?<=\[\[|\]\()[^[\]|]*\//g
const ENDING = /\.(?:png|jpe?g|webp|gif|avif|svg)\b/i

const namesIn = (picture: string): string[] =>
  picture.replace(FOLDERS, '').replaceAll('%20', ' ').replace(ENDING, '|').split(/[|:]/)

/** A picture from the web often links to itself at full size. */
const PICTURE_OR_ITS_LINK = new RegExp(
  String.raw`\[(?:${WRITTEN_PICTURE.source})\]\([^()[\n]*\)|${WRITTEN_PICTURE.source}`,
  'g',
)

/** The pictures whose file or label is named for the GM, as a keyed map is: `![[DM Map - Inn.jpg]]`. */
export const secretPictures = (text: string): Secret[] =>
  [...text.matchAll(PICTURE_OR_ITS_LINK)]
    .filter(([picture]) => ENDING.test(picture) && namesIn(picture).some(isPictureForGm))
    .map((picture) => ({ ...rangeOf(picture), marks: [] }))

/** The same of a picture that is given by its path alone. */
export const isSecretPicture = (path: string): boolean => secretPictures(`![[${path}]]`).length > 0
