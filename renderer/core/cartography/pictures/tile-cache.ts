import Dexie, { type Table } from 'dexie'
import type { Tiles } from './levels'

const IMAGES_KEPT = 6

const database = new Dexie('veilkeeper-tiles')
database.version(1).stores({ images: '++order, &hash' })
const images: Table<{ order?: number; hash: string; tiles: Tiles }, number> = database.table('images')

// Tiles can always be cut again from the original, so a cache that fails is only a cache that misses.

export const recallTiles = (hash: string): Promise<Tiles | undefined> =>
  images.get({ hash }).then(
    (image) => image?.tiles,
    () => undefined,
  )

export const keepTiles = (hash: string, tiles: Tiles): Promise<unknown> =>
  images
    .add({ hash, tiles })
    .then(() => images.orderBy('order').reverse().offset(IMAGES_KEPT).delete())
    .catch(() => undefined)
