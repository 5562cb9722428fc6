import { isElement, type Piece, type Tick } from './pieces'

/** The box that an item of a list opens with. */
export function tickOf(item: Piece): Tick | undefined {
  const [first] = isElement(item, 'li') ? item.children : []
  const box = isElement(first, 'p') ? first.children[0] : first
  return box?.type === 'tick' ? box : undefined
}

/** The text with one of its boxes ticked, or cleared. */
export const withTickToggled = (text: string, { at, done }: Tick): string =>
  `${text.slice(0, at)}${done ? ' ' : 'x'}${text.slice(at + 1)}`
