import { upperFirst } from 'es-toolkit'
import { z } from 'zod'
import type { CampaignMap, LocationIcon, Point } from '@shared/campaign'
import { boundsOfPoints } from '@shared/base/geometry'
import { formatNumber } from '@shared/base/text'
import { isObject, looseText } from '@shared/base/values'
import { METRES_IN } from '@shared/world/maps'
import { activityOfPopulation } from '@shared/world/veil'
import { cleanLine } from '../../../clean-text'
import { attempt, emptyBatch, notice, type Batch, type Incoming, type ReadOptions } from '../../batch'
import { htmlToText } from '../../html'
import { countryside, landBackground, STANDARD_BIOMES, type Biome, type LandCell } from './azgaar-land'
import { numeric, parseAs, jsonImporter } from '../json'

const list = <T extends z.ZodType>(item: T): z.ZodDefault<z.ZodArray<T>> => z.array(item).default([])
const truthy = z.unknown().optional().transform(Boolean)

const worldSchema = z.object({
  info: z.object({
    mapName: looseText,
    mapId: looseText,
    width: numeric.optional(),
    height: numeric.optional(),
  }),
  settings: z.object({
    distanceUnit: looseText,
    distanceScale: numeric.optional(),
    populationRate: numeric.default(1000),
    urbanization: numeric.default(1),
  }),
  grid: z.object({ cellsX: numeric, cellsY: numeric, spacing: numeric }).optional(),
  // Older versions keep biomes as parallel lists; newer ones as records in `pack`.
  biomesData: z.object({ name: list(looseText), color: list(looseText) }).optional(),
  notes: list(z.object({ id: looseText, name: looseText, legend: looseText })),
  pack: z.object({
    cells: list(
      z.object({
        v: z.array(z.int()),
        h: numeric,
        biome: numeric,
        pop: numeric.default(0),
        state: numeric.default(0),
      }),
    ),
    vertices: list(z.object({ p: z.tuple([numeric, numeric]) })),
    biomes: z.array(z.object({ name: looseText, color: looseText })).optional(),
    states: list(z.object({ name: looseText }).catch({ name: '' })),
    burgs: list(z.unknown()),
    markers: list(z.unknown()),
  }),
})
type World = z.infer<typeof worldSchema>

const placed = { i: z.int(), x: numeric, y: numeric }
const burgSchema = z.object({
  ...placed,
  name: looseText,
  population: numeric,
  state: numeric.default(0),
  capital: truthy,
  port: truthy,
})
const markerSchema = z.object({ ...placed, type: looseText })

const SEA_LEVEL = 20
const METRES: Record<string, number> = { ...METRES_IN, lg: 4828.032, vr: 1066.8, nmi: 1852, nlg: 5556 }

const MARKER_ICONS: [RegExp, LocationIcon][] = [
  [/volcano|mountain/, 'mountain'],
  [/water|spring|lake|sea-/, 'water'],
  [/mine/, 'mine'],
  [/bridge/, 'bridge'],
  [/inn/, 'inn'],
  [/lighthouse|librar/, 'tower'],
  [/battle|joust/, 'battle'],
  [/dungeon|cave/, 'cave'],
  [/forest|piner|palm/, 'forest'],
  [/statue/, 'stones'],
  [/ruin/, 'ruin'],
  [/burial|necropol/, 'grave'],
  [/rift|portal/, 'portal'],
  [/brigand|circus|fair/, 'camp'],
  [/pirate|canoe/, 'harbour'],
]

/** Older exports do not state their size, so it is estimated from the grid, or failing that the towns. */
function sizeOf({ info, grid, pack }: World): Point {
  if (info.width && info.height) return [info.width, info.height]
  if (grid) return [grid.cellsX * grid.spacing, grid.cellsY * grid.spacing]
  const places = [...pack.burgs, ...pack.markers].flatMap(
    (place) => z.object(placed).safeParse(place).data ?? [],
  )
  const [, , maxX, maxY] = boundsOfPoints([[1, 1], ...places.map(({ x, y }): Point => [x, y])])
  return [Math.ceil(maxX * 1.05), Math.ceil(maxY * 1.05)]
}

function scaleOf({ distanceUnit, distanceScale }: World['settings']): CampaignMap['scale'] {
  const metresPerUnit = (METRES[distanceUnit] ?? 0) * (distanceScale ?? 0)
  const unit = (['m', 'km', 'ft', 'mi'] as const).find((known) => known === distanceUnit) ?? 'km'
  return metresPerUnit > 0 ? { metresPerUnit, unit } : null
}

function biomesOf({ pack, biomesData }: World): Biome[] {
  const given =
    pack.biomes ?? biomesData?.name.map((name, index) => ({ name, color: biomesData.color[index] ?? '' }))
  const usable = given?.map(({ name, color }, index) => ({
    name: cleanLine(name),
    colour: /^#[0-9a-f]{6}$/i.test(color) ? color : (STANDARD_BIOMES[index]?.colour ?? '#bfcf8f'),
  }))
  return usable ?? STANDARD_BIOMES
}

/** Lists begin with a placeholder, and keep what was deleted. */
const isReal = (entry: unknown): boolean => isObject(entry) && 'x' in entry && !entry.removed

function readWorld(json: unknown, title: string, { rules }: ReadOptions): Batch {
  const world = parseAs(worldSchema, json, 'Azgaar map')
  const { cells, vertices, states, burgs, markers } = world.pack
  const { populationRate, urbanization } = world.settings
  const [width, height] = sizeOf(world)
  const id = `azgaar-${(world.info.mapId || world.info.mapName).slice(0, 60)}`
  const notes = new Map(world.notes.map((note) => [note.id, note]))
  /** The generator's y runs down, and ours up. */
  const flip = ([x, y]: Point): Point => [x, height - y]
  const stateName = (index: number): string => (index > 0 ? cleanLine(states[index]?.name ?? '') : '')

  function town(json: unknown): Incoming<'locations'> {
    const { i, x, y, name, population, state, capital, port } = parseAs(burgSchema, json, 'town')
    const people = Math.round(population * populationRate * urbanization)
    const base = activityOfPopulation(people, rules)
    const isSmall = ['wilderness', 'frontier', 'village'].includes(base)
    return {
      row: null,
      id: `${id}-burg-${i}`,
      at: flip([x, y]),
      values: { name: cleanLine(name) || `Town ${i}`, base, custom: { Population: formatNumber(people) } },
      initial: {
        icon: capital ? 'castle' : isSmall ? 'village' : 'town',
        tags: [stateName(state), capital ? 'capital' : '', port ? 'port' : ''].filter(Boolean),
        notes: htmlToText(notes.get(`burg${i}`)?.legend ?? ''),
      },
    }
  }

  function marker(json: unknown): Incoming<'locations'> {
    const { i, x, y, type } = parseAs(markerSchema, json, 'marker')
    const note = notes.get(`marker${i}`)
    const kind = cleanLine(type.replaceAll('-', ' '))
    return {
      row: null,
      id: `${id}-marker-${i}`,
      at: flip([x, y]),
      values: { name: cleanLine(note?.name ?? '') || upperFirst(kind) || `Marker ${i}` },
      initial: {
        icon: MARKER_ICONS.find(([pattern]) => pattern.test(type))?.[1] ?? 'pin',
        tags: kind ? [kind] : [],
        notes: htmlToText(note?.legend ?? ''),
      },
    }
  }

  const corners = vertices.map(({ p }) => flip(p))
  const land = cells
    .filter(({ h }) => h >= SEA_LEVEL)
    .map(({ v, biome, pop, state }): LandCell => ({
      outline: v.map((index) => corners[index]).filter((corner) => corner !== undefined),
      biome,
      state: stateName(state),
      settled: pop * populationRate >= 1,
    }))
  const batch = emptyBatch('Azgaar map', 'entry')
  batch.map = {
    row: null,
    id,
    values: { name: cleanLine(world.info.mapName) || title, width, height },
    // Only at first, so that importing the world again keeps an image that the GM has put in its place.
    initial: {
      base: 'wilderness',
      scale: scaleOf(world.settings),
      background: land.length > 0 ? landBackground(land, biomesOf(world)) : null,
    },
  }
  batch.zones = countryside(land)
  const towns = burgs.slice(1).filter(isReal)
  batch.locations = [...towns, ...markers.filter(isReal)].flatMap((entry, index) => {
    const read = index < towns.length ? town : marker
    return attempt(batch.problems, index + 1, () => read(entry)) ?? []
  })
  if (land.length === 0)
    batch.problems.push(notice('This export has no land to draw. The generator’s Full JSON export does.'))
  return batch
}

/** The Full or Minimal JSON export of Azgaar's Fantasy Map Generator. */
export const azgaarImporter = jsonImporter({
  hints: { Maps: 'Azgaar’s Fantasy Map Generator' },
  recognises: (json) => isObject(json) && isObject(json.pack) && isObject(json.info),
  read: readWorld,
})
