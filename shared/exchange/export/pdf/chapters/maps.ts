import type { CampaignMap } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'
import type { EncodedPicture, ExportRequest } from '../../format'
import type { Book } from '../book'
import type { Content } from '../layout/content'

/** What a page of two maps leaves for a chapter's heading and the gaps. */
const SPARE_HEIGHT = 76

export interface DrawnMap {
  map: CampaignMap
  picture: EncodedPicture
}

/** Each map whole, with its title and legend. Only the window can draw one. */
export async function drawnMaps(request: ExportRequest, maps: CampaignMap[]): Promise<DrawnMap[]> {
  const { drawMap, onProgress, onWarning } = request
  if (!drawMap && maps.length > 0)
    onWarning?.('The command cannot draw maps, so they are left out. Export from the window to have them.')
  const drawn: DrawnMap[] = []
  for (const [index, map] of maps.entries()) {
    onProgress?.('Drawing maps', index / maps.length)
    const picture = await drawMap?.({ mapId: map.id })
    if (picture) drawn.push({ map, picture })
  }
  return drawn
}

/** Two wide maps share a page, and a tall one has its own. */
export function mapEntry(book: Book, { map: { id, width, height }, picture }: DrawnMap): Content {
  const topic = { table: 'maps', id } as const
  return {
    picture,
    fit: { width: book.page.width, height: (book.height - SPARE_HEIGHT) / (width > height ? 2 : 1) },
    shrinksTo: 0.7,
    id: addressOf(topic),
    bookmark: { title: book.nameOf(topic) },
    alignment: 'center',
    marginTop: 10,
  }
}
