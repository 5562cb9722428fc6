import { WRITTEN_PICTURE } from '@shared/base/secrets'
import { allPieces, type PicturePiece } from './pieces'
import { parseNote } from './tree'

/** The pictures that a text shows, which those in code are not. */
export const picturesIn = (text: string): PicturePiece[] =>
  text.includes('![') ? allPieces(parseNote(text)).filter((piece) => piece.type === 'picture') : []

/** Rewrites whatever is written as a picture, in code too, unless `replace` gives nothing for it. */
export const replacePictures = (
  text: string,
  replace: (picture: PicturePiece) => string | undefined,
): string =>
  text.replace(WRITTEN_PICTURE, (source) => {
    const [picture] = picturesIn(source)
    return (picture && replace(picture)) ?? source
  })
