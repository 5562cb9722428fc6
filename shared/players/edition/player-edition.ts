import { cloneDeepWith, compact, uniq } from 'es-toolkit'
import { imagesOf, withImages, type CampaignFile } from '@shared/archive'
import {
  fromDocument,
  recordsOf,
  TABLE_NAMES,
  type Campaign,
  toDocument,
  type TableName,
} from '@shared/campaign'
import { pixelsOnly } from '@shared/base/images'
import { counted } from '@shared/base/text'
import { isObject } from '@shared/base/values'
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

const isSvg = (value: unknown): boolean => isObject(value) && value.type === 'image/svg+xml'

/** As the edition's texts embed one. */
const EMBEDDED_SVG = /!\[\w*\]\(picture-\w+\.svg\)/g

/** Blanks each SVG, and each embed, background or named picture that is one. */
function withoutSvgs(edition: Campaign): Campaign {
  const document = cloneDeepWith(toDocument(edition), (value) => {
    if (typeof value === 'string') return value.replace(EMBEDDED_SVG, '')
    return isSvg(value) || (isObject(value) && isSvg(value.image)) ? null : undefined
  })
  return fromDocument({ ...document, pictures: compact(document.pictures) })
}

/**
 * The player edition with its own pictures, which carry pixels only, and so have hashes of their own. It has no
 * SVGs, since only a browser can tell what the GM saw of one.
 */
export async function playerFile(file: CampaignFile, warn: (message: string) => void): Promise<CampaignFile> {
  const whole = playerEdition(file.campaign)
  const svgs = imagesOf(whole).filter(isSvg).length
  if (svgs > 0)
    warn(`${counted(svgs, 'SVG')} left out, since one can hide words. Use a PNG, or export from the window.`)
  const edition = svgs > 0 ? withoutSvgs(whole) : whole
  const bare = imagesOf(edition).flatMap(({ hash }) => {
    const original = file.images.get(hash)
    return original ? [[hash, pixelsOnly(original)] as const] : []
  })
  return withImages(edition, new Map(bare))
}
