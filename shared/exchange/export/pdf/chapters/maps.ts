import { difference, partition, uniqBy } from 'es-toolkit'
import { byName } from '@shared/base/text'
import type { Campaign, CampaignMap, Id } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'
import { INK, type EncodedPicture, type ExportRequest } from '../../format'
import type { Book } from '../book'
import type { Content, Flow, Pin } from '../layout/content'
import { isPrintable } from '../typesetter'

/** What a page of two maps leaves for a chapter's heading and the gaps. */
const SPARE_HEIGHT = 76

export interface DrawnMap {
  map: CampaignMap
  picture: EncodedPicture
  /** The places that the picture does not show by itself. */
  pins: (Pin & { id: Id })[]
}

const isWide = ({ map }: DrawnMap): boolean => map.width > map.height

/** The number that a name such as “4. Crypt” begins with, or else 0. */
const ownNumber = (name: string): number => Number(/^\d{1,2}(?=[.:)]? )/.exec(name)?.[0] ?? 0)

/** A place that the GM has numbered keeps that number, and the rest follow on. */
function pinsOn({ locations }: Campaign, map: CampaignMap): DrawnMap['pins'] {
  const places = [...locations.values()]
    .sort(byName)
    .flatMap(({ id, name, pin }) =>
      pin?.mapId === map.id
        ? { id, own: ownNumber(name), across: pin.at[0] / map.width, down: 1 - pin.at[1] / map.height }
        : [],
    )
    .filter(({ across, down }) => Math.min(across, down) >= 0 && Math.max(across, down) <= 1)
  const holders = uniqBy(places, ({ own }) => own).filter(({ own }) => own > 0)
  const highest = Math.max(0, ...holders.map(({ own }) => own))
  return [
    ...holders.map((pin) => ({ ...pin, label: String(pin.own) })),
    ...difference(places, holders).map((pin, index) => ({ ...pin, label: String(highest + index + 1) })),
  ]
}

/** The players' edition has a map's picture only once all its fog is lifted. */
async function uploadedMap(request: ExportRequest, map: CampaignMap): Promise<DrawnMap | undefined> {
  const picture = map.background?.kind === 'image' && (await request.loadPicture?.(map.background.image))
  if (picture && isPrintable(picture)) return { map, picture, pins: pinsOn(request.campaign, map) }
  request.onWarning?.(`The command cannot draw the map “${map.name}”. Export from the window to have it.`)
  return undefined
}

async function drawnMap(request: ExportRequest, map: CampaignMap): Promise<DrawnMap | undefined> {
  if (!request.drawMap) return uploadedMap(request, map)
  const picture = await request.drawMap({ mapId: map.id })
  return picture && { map, picture, pins: [] }
}

/** Each map whole. The window draws any, with its title and legend, and the command prints an uploaded picture. */
export async function drawnMaps(request: ExportRequest, maps: CampaignMap[]): Promise<DrawnMap[]> {
  const drawn: DrawnMap[] = []
  for (const [index, map] of maps.entries()) {
    request.onProgress?.('Drawing maps', index / maps.length)
    const each = await drawnMap(request, map)
    if (each) drawn.push(each)
  }
  return inPageOrder(drawn)
}

/** A tall map needs a page, so wide ones go in pairs, and an odd one goes last, where text can follow it. */
function inPageOrder(maps: DrawnMap[]): DrawnMap[] {
  const [wide, tall] = partition(maps, isWide)
  const odd = wide.splice(wide.length - (wide.length % 2))
  return [...wide, ...tall, ...odd]
}

/** The title and key of a picture that has neither. */
function keyOf(book: Book, { map, pins }: DrawnMap): Content {
  const entries = pins.map(({ id, label }) => [
    { text: `  ${label}\u00a0`, bold: true, color: INK.rubric },
    book.mention('locations', id),
  ])
  const title = { text: book.nameOf({ table: 'maps', id: map.id }), bold: true, smallCapitals: true }
  return { text: [title, entries], alignment: 'center', marginTop: 4 }
}

/** Two wide maps share a page, and a tall one has its own. */
export function mapEntry(book: Book, drawn: DrawnMap): Content {
  const { map, picture, pins } = drawn
  const topic = { table: 'maps', id: map.id } as const
  const needsKey = !book.request.drawMap
  return [
    {
      picture,
      pins,
      fit: { width: book.page.width, height: (book.height - SPARE_HEIGHT) / (isWide(drawn) ? 2 : 1) },
      shrinksTo: 0.75,
      id: addressOf(topic),
      bookmark: { title: book.nameOf(topic) },
      alignment: 'center',
      marginTop: 10,
      keepWithNext: needsKey,
    },
    needsKey ? keyOf(book, drawn) : [],
  ]
}

/** A map among text, which goes on around it rather than leave the foot of a page empty. */
export const floatingMap = (book: Book, drawn: DrawnMap): Flow => ({
  ...book.flowing([{ stack: [mapEntry(book, drawn)], marginBottom: 12 }], 1),
  floats: true,
})
