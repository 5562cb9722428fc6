import { parse } from 'csv-parse/browser/esm/sync'
import { attempt } from 'es-toolkit'
import { z } from 'zod'
import { baresSecret } from '@shared/base/secrets/cuts'
import { folderOf, outwards } from '@shared/base/paths'
import { LINK } from '@shared/base/secrets'
import type { NamedFile } from '@shared/host'
import { cleanLine } from '../../clean-text'
import { pageTags, type Page } from './page'
import { linkedIn } from './page-values'
import { type FileIndex } from './paths'

/** Latitude, which rises to the top of the picture, and then longitude. */
export type LatLong = [lat: number, long: number]

export interface Marker {
  /** The plug-in's kind of marker, such as `town`. */
  type: string
  at: LatLong
  /** What its link names, or blank. */
  link: string
  description: string
}

/** By the `id` of the map that they are on. */
export type SavedMarkers = Map<string, Marker[]>

/** What one `leaflet` block says. */
export interface LeafletBlock {
  id: string
  /** What the link to its picture names. A map of the real world has none. */
  image: string
  /** Two opposite corners of the picture. */
  bounds?: [LatLong, LatLong]
  maxZoom: number
  /** How many of `unit` one step of longitude is. */
  scale: number
  unit: string
  markers: Marker[]
}

const DEFAULT_MAX_ZOOM = 10

const coordinate = z.union([z.number(), z.string().transform(parseFloat).pipe(z.number())])
const latLong = z.tuple([coordinate, coordinate])
const words = z.string().transform(cleanLine).catch('')
const savedMarker = z.object({
  type: words,
  loc: latLong,
  link: words,
  description: words,
  command: z.unknown().optional(),
})
const savedData = z.object({
  mapMarkers: z.array(z.object({ id: z.coerce.string(), markers: z.array(z.unknown()).catch([]) })),
})

const targetOf = (link: string): string => linkedIn(link)[0] ?? link.replace(/[|#].*/, '').trim()

/** Undefined if the file is damaged. */
export function readSavedMarkers({ bytes }: NamedFile): SavedMarkers | undefined {
  const [, data] = attempt(() => savedData.parse(JSON.parse(new TextDecoder().decode(bytes))))
  const markerOf = (saved: unknown): Marker[] => {
    const { data: marker } = savedMarker.safeParse(saved)
    if (!marker || marker.command) return []
    return [
      { type: marker.type, at: marker.loc, link: targetOf(marker.link), description: marker.description },
    ]
  }
  return data ? new Map(data.mapMarkers.map(({ id, markers }) => [id, markers.flatMap(markerOf)])) : undefined
}

/** Each key's values. A block is not quite YAML: it may repeat a key, and its links have no quotation marks. */
function parametersIn(block: string): (key: string) => string[] {
  const parameters = new Map<string, string[]>()
  let values: string[] = []
  for (const line of block.split('\n')) {
    const [, key, value = ''] = /^[\s>]*(?:(\w+):|- )(.*)/.exec(line) ?? []
    if (key) parameters.set(key, (values = parameters.get(key) ?? []))
    const text = value
      .replace(/(?<=\S)\s#\s.*/, '')
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2')
    if (text) values.push(text)
  }
  return (key) => parameters.get(key) ?? []
}

/** `type, latitude, longitude, link, description`. */
function readMarker(line: string): Marker[] {
  const row = line.replace(/^\[(?!\[)(.*)\]$/, '$1').replace(LINK, (link) => link.replaceAll(',', '\0'))
  const [cells = []] = attempt(() => parse(row, { relax_quotes: true, trim: true }))[1] ?? []
  const [type = '', lat, long, link = '', ...rest] = cells.map((cell) =>
    cell
      .replaceAll('\0', ',')
      .trim()
      .replace(/^undefined$/, ''),
  )
  const description = baresSecret(rest.join(', '), rest) ? rest.join(', ') : (rest[0] ?? '')
  const { data: at } = latLong.safeParse([lat, long])
  return at ? [{ type, at, link: targetOf(link), description }] : []
}

const ownMarkers = z.array(z.tuple([words, latLong, words.optional()], z.unknown()))

/** Those that a page gives itself, under `location` and `mapmarkers`. */
function markersOf({ path, properties: { location, mapmarker, mapmarkers } }: Page): Marker[] {
  const places = z
    .union([latLong.transform((at) => [at]), z.array(latLong)])
    .catch([])
    .parse(location)
  const link = `/${path}`
  return [
    ...places.map((at) => ({ type: words.parse(mapmarker), at, link, description: '' })),
    ...(ownMarkers.safeParse(mapmarkers).data ?? []).map(([type, at, description = '']) => ({
      type,
      at,
      link,
      description,
    })),
  ]
}

const BLOCK = /^[ \t>]*(`{3,}|~{3,})[ \t]*(\w*).*\n([^]*?)(?:^[ \t>]*\1|(?![^]))/gm

/** Makes a function that reads a page's `leaflet` blocks, each with its markers from wherever they are kept. */
export function leafletReader(
  pages: readonly Page[],
  files: FileIndex<Page>,
  saved: SavedMarkers,
): (page: Page) => LeafletBlock[] {
  const marked = pages.filter(({ properties }) => Array.isArray(properties.location) || properties.mapmarkers)

  function markedPages(page: Page, valuesOf: (key: string) => string[]): Page[] {
    const folders = valuesOf('markerFolder').map((folder) =>
      folder.replace(/^\.(?=\/|$)/, folderOf(page.path)).replace(/^\/|\/+$/g, ''),
    )
    // A page needs every tag of some one line.
    const tagSets = valuesOf('markerTag').map((tags) => tags.toLowerCase().match(/[^\s,#[\]"']+/g) ?? [''])
    const isWanted = (each: Page): boolean => {
      const tags = pageTags(each).flatMap((tag) => outwards(tag.toLowerCase()))
      return (
        [...outwards(folderOf(each.path)), ''].some((folder) => folders.includes(folder)) ||
        tagSets.some((wanted) => wanted.every((tag) => tags.includes(tag)))
      )
    }
    const named = valuesOf('markerFile').flatMap((link) => files.find(targetOf(link), page.path)?.file ?? [])
    return [...new Set([...named, ...(folders.length + tagSets.length > 0 ? marked.filter(isWanted) : [])])]
  }

  function readBlock(page: Page, text: string): LeafletBlock {
    const valuesOf = parametersIn(text)
    const [id = ''] = valuesOf('id')
    const corners = (
      valuesOf('bounds')
        .join()
        .match(/-?[\d.]+/g) ?? []
    ).map(Number)
    const [layers = ''] = valuesOf('image')
    return {
      id,
      image: targetOf(new RegExp(LINK).exec(layers)?.[0] ?? layers),
      bounds: z.tuple([latLong, latLong]).safeParse([corners.slice(0, 2), corners.slice(2, 4)]).data,
      maxZoom: coordinate.catch(DEFAULT_MAX_ZOOM).parse(valuesOf('maxZoom')[0]),
      scale: coordinate.catch(1).parse(valuesOf('scale')[0]),
      unit: valuesOf('unit')[0] ?? '',
      markers: [
        ...valuesOf('marker').flatMap(readMarker),
        ...markedPages(page, valuesOf).flatMap(markersOf),
        ...(saved.get(id) ?? []),
      ],
    }
  }

  return (page) =>
    page.body.includes('leaflet')
      ? [...page.body.matchAll(BLOCK)].flatMap(([, , language, text = '']) =>
          language === 'leaflet' ? readBlock(page, text) : [],
        )
      : []
}
