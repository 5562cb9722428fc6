import { uniq } from 'es-toolkit'
import { imagesOf, withImages, type CampaignFile } from '@shared/archive'
import { fromDocument, recordsOf, TABLE_NAMES, type Campaign, type TableName } from '@shared/campaign'
import { pixelsOnly } from '@shared/base/images'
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

/** The player edition with its own pictures, which carry pixels only, and so have hashes of their own. */
export async function playerFile(file: CampaignFile): Promise<CampaignFile> {
  const edition = playerEdition(file.campaign)
  const bare = imagesOf(edition).flatMap(({ hash }) => {
    const original = file.images.get(hash)
    return original ? [[hash, pixelsOnly(original)] as const] : []
  })
  return withImages(edition, new Map(bare))
}
