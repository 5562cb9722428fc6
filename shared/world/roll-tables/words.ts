import { readLink, type Names } from '../prose'
import { isElement, rolledBy, type PicturePiece, type Piece } from '../prose/markdown'

/** A stretch of a row: words, or one `[[link]]` as it is written. */
export interface Words {
  type: 'text' | 'link'
  text: string
  secret: boolean
  /** The picture that they stand in for. */
  picture?: PicturePiece
}

function flattened(piece: Piece): Words[] {
  if (piece.type === 'code') return [{ ...rolledBy(piece.text), secret: piece.secret }]
  if (piece.type === 'tick' || piece.type === 'citation') return []
  // Players are never told a picture's name or label.
  if (piece.type === 'picture')
    return [{ type: 'text', text: piece.alt || piece.name, secret: true, picture: piece }]
  if (piece.type === 'tag') return [{ type: 'text', text: `#${piece.text}`, secret: piece.secret }]
  if (piece.type !== 'element')
    return [{ type: piece.type === 'text' ? 'text' : 'link', text: piece.text, secret: piece.secret }]
  // An embed counts as the link in its caption.
  const words = piece.children.slice(0, piece.tag === 'figure' ? 1 : undefined).flatMap(flattened)
  const mark = (text: string): Words => ({ type: 'text', text, secret: words[0]?.secret ?? false })
  // Struck-out words keep their marks, or they would read as true.
  if (piece.tag === 's') return [mark('~~'), ...words, mark('~~')]
  return isElement(piece, 'br', 'p', 'li') ? [mark('\n'), ...words] : words
}

const isText = ({ type, picture }: Words): boolean => type === 'text' && !picture

/** A cell or an item without its styles, so that dice and numbers read the same in bold or in code. */
export function wordsOf(piece: Piece): Words[] {
  const joined: Words[] = []
  for (const words of flattened(piece)) {
    const last = joined.at(-1)
    if (last && isText(last) && isText(words) && last.secret === words.secret) last.text += words.text
    else joined.push(words)
  }
  const [first, last] = [joined[0], joined.at(-1)]
  if (first) first.text = first.text.trimStart()
  if (last) last.text = last.text.trimEnd()
  return joined.filter(({ text }) => text !== '')
}

export const textOf = (words: readonly Words[], names: Names = () => []): string =>
  words.map(({ type, text }) => (type === 'link' ? readLink(text, names).words : text)).join('')
