import { lettersAt, viewOf } from './bytes'

// An AVIF is a tree of labelled boxes. `meta` lists items, which are pictures or metadata, and where their bytes lie.

/** `start` and `end` enclose what follows the box's size and label. */
interface Box {
  type: string
  at: number
  start: number
  end: number
}

const PICTURE_ITEMS = ['av01', 'grid']
const WHOLE_BOXES = 'ftyp pitm iloc iref ipma ispe pixi av1C auxC irot imir clap pasp a1op a1lx lsel clli'
/** How many bytes are needed of each box that drawing depends on. A box that holds others keeps only its header. */
const BYTES_KEPT: Record<string, number> = {
  ...Object.fromEntries(WHOLE_BOXES.split(' ').map((type) => [type, Infinity])),
  ...{ meta: 4, hdlr: 12, mdat: 0, idat: 0, iprp: 0, ipco: 0 },
}

function boxesIn(bytes: Uint8Array, { start, end }: Pick<Box, 'start' | 'end'>, skipped = 0): Box[] {
  const [view, boxes]: [DataView, Box[]] = [viewOf(bytes), []]
  for (let at = start + skipped; at + 8 <= end;) {
    const stated = view.getUint32(at)
    const [header, size] = stated === 1 ? [16, Number(view.getBigUint64(at + 8))] : [8, stated || end - at]
    if (size < header || at + size > end) break
    boxes.push({ type: lettersAt(bytes, at + 4), at, start: at + header, end: at + size })
    at += size
  }
  return boxes
}

function boxNamed(boxes: Box[], wanted: string): Box {
  const box = boxes.find(({ type }) => type === wanted)
  if (!box) throw new RangeError(`The picture has no ${wanted} box.`)
  return box
}

function treeOf(bytes: Uint8Array): Record<'top' | 'meta' | 'properties', Box[]> {
  const top = boxesIn(bytes, { start: 0, end: bytes.length })
  const meta = boxesIn(bytes, boxNamed(top, 'meta'), 4)
  return { top, meta, properties: boxesIn(bytes, boxNamed(boxesIn(bytes, boxNamed(meta, 'iprp')), 'ipco')) }
}

/** Reads a box's numbers one after another, each of so many bytes. */
function readerOf(bytes: Uint8Array, { start, end }: Box): (length: number) => number {
  let at = start
  return (length) => {
    if (at + length > end) throw new RangeError('The box is cut short.')
    return bytes.subarray(at, (at += length)).reduce((value, byte) => value * 256 + byte, 0)
  }
}

export const isAvif = (bytes: Uint8Array): boolean =>
  lettersAt(bytes, 4) === 'ftyp' && /avi[fs]/.test(lettersAt(bytes, 8, 32))

/** The size as shown. image-size refuses an animated AVIF, and ignores that one is turned. */
export function avifSize(bytes: Uint8Array): { width: number; height: number } {
  const [view, { properties }] = [viewOf(bytes), treeOf(bytes)]
  const longest = (offset: number): number =>
    properties.reduce(
      (most, box) => Math.max(most, box.type === 'ispe' ? view.getUint32(box.start + offset) : 0),
      0,
    )
  const sideways = properties.some(({ type, start }) => type === 'irot' && view.getUint8(start) % 2 === 1)
  return sideways ? { width: longest(8), height: longest(4) } : { width: longest(4), height: longest(8) }
}

/** The stretches of the file that hold these items. */
function extentsOf(bytes: Uint8Array, meta: Box[], items: Set<number>): [number, number][] {
  const next = readerOf(bytes, boxNamed(meta, 'iloc'))
  const [version, , sizes, moreSizes] = [next(1), next(3), next(1), next(1)]
  const idLength = version < 2 ? 2 : 4
  const extents: [number, number][] = []
  for (let count = next(idLength); count > 0; count--) {
    const [id, method] = [next(idLength), version > 0 ? next(2) : 0, next(2)]
    const base = next(moreSizes >> 4) + (method === 1 ? boxNamed(meta, 'idat').start : 0)
    for (let parts = next(2); parts > 0; parts--) {
      const [, offset, length] = [next(version > 0 ? moreSizes & 15 : 0), next(sizes >> 4), next(sizes & 15)]
      if (length === 0) throw new RangeError('An item has no length.')
      if (items.has(id)) extents.push([base + offset, base + offset + length])
    }
  }
  return extents
}

function thumbnailsIn(bytes: Uint8Array, meta: Box[]): number[] {
  const references = meta.find(({ type }) => type === 'iref')
  if (!references) return []
  return boxesIn(bytes, references, 4)
    .filter(({ type }) => type === 'thmb')
    .map((box) => readerOf(bytes, box)(bytes[references.start] === 0 ? 2 : 4))
}

/** A still picture with all else blanked. Nothing moves, since the boxes point at each other by position. */
export function bareAvif(bytes: Uint8Array): Uint8Array {
  const { top, meta, properties } = treeOf(bytes)
  const bare = new Uint8Array((top.at(-1) as Box).end)
  const copy = (from: number, to: number): void => bare.set(bytes.subarray(from, to), from)
  const label = (at: number, letters: string): void => bare.set(new TextEncoder().encode(letters), at)
  /** Keeps so many bytes of a box. With none, it is marked as empty space. */
  const keep = (box: Box, length?: number): void => {
    copy(box.at, Math.min(box.end, box.start + (length ?? 0)))
    if (length === undefined) label(box.at + 4, 'free')
  }

  for (const box of [...top, ...meta, ...boxesIn(bytes, boxNamed(meta, 'iprp')), ...properties])
    keep(box, box.type === 'colr' && lettersAt(bytes, box.start) === 'nclx' ? 11 : BYTES_KEPT[box.type])
  const brands = boxNamed(top, 'ftyp')
  for (let at = brands.start; at < brands.end; at += 4) if (lettersAt(bytes, at) === 'avis') label(at, 'avif')

  const [list, thumbnails] = [boxNamed(meta, 'iinf'), new Set(thumbnailsIn(bytes, meta))]
  const listHeader = bytes[list.start] === 0 ? 6 : 8
  const pictures = new Set<number>()
  keep(list, listHeader)
  for (const item of boxesIn(bytes, list, listHeader)) {
    const next = readerOf(bytes, item)
    const idLength = next(4) >>> 24 === 2 ? 2 : 4
    const [id, typeAt] = [next(idLength), item.start + idLength + 6]
    keep(item, idLength + 10)
    if (PICTURE_ITEMS.includes(lettersAt(bytes, typeAt)) && !thumbnails.has(id)) pictures.add(id)
    else label(typeAt, 'free')
  }
  for (const [from, to] of extentsOf(bytes, meta, pictures)) copy(from, to)
  return bare
}
