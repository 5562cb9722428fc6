import { uniq } from 'es-toolkit'
import { imagesOf, withImages, type CampaignFile } from '@shared/archive'
import {
  fromDocument,
  recordsOf,
  TABLE_NAMES,
  type Campaign,
  type ImageRef,
  type TableName,
} from '@shared/campaign'
import { flatSvg, pixelsOnly } from '@shared/base/images'
import { picturesToldIn } from './pictures'
import { playerView } from './player-view'

/** The campaign as players may know it. Everything that they are given is made from this. */
export function playerEdition(campaign: Campaign): Campaign {
  const players = playerView(campaign)
  const known = (table: TableName): object[] =>
    recordsOf(campaign, table).flatMap(({ id }) => players.get(table, id) ?? [])
  const tables = TABLE_NAMES.map((table) => [table, known(table)] as const)
  const pictures = tables.flatMap(([table, records]) =>
    records.flatMap((record) => picturesToldIn(campaign, table, record)),
  )
  return fromDocument({ ...Object.fromEntries(tables), pictures: uniq(pictures) })
}

/** Gives a PNG of an SVG, or nothing if it cannot be drawn. */
type Draw = (svg: Uint8Array, image: ImageRef) => Promise<Uint8Array | undefined>

/** The player edition with its own pictures, which carry pixels only, and so have hashes of their own. */
export async function playerFile(file: CampaignFile, draw: Draw): Promise<CampaignFile> {
  const edition = playerEdition(file.campaign)
  const bare = new Map<string, Uint8Array>()
  for (const image of imagesOf(edition)) {
    const original = file.images.get(image.hash)
    if (!original) continue
    const isDrawing = image.type === 'image/svg+xml'
    const pixels = isDrawing ? await draw(original, image) : pixelsOnly(original)
    if (pixels) bare.set(image.hash, isDrawing ? flatSvg(pixels, image) : pixels)
  }
  return withImages(edition, bare)
}
