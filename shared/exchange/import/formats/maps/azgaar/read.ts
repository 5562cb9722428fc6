import { clamp, compact, upperFirst } from 'es-toolkit'
import { z } from 'zod'
import type { CampaignMap, LocationIcon, MapBackground, Point } from '@shared/campaign'
import { boundsOfPoints } from '@shared/base/geometry'
import { formatNumber } from '@shared/base/text'
import { isObject, looseText } from '@shared/base/values'
import { METRES_IN } from '@shared/world/maps'
import { activityOfPopulation } from '@shared/world/veil'
import { cleanLine } from '../../../../clean-text'
import { attempt, emptyBatch, type Batch, type Incoming, type ReadOptions } from '../../../batch'
import { htmlToText } from '../../../html'
import { fingerprint } from '../../../plan/fingerprint'
import { numeric, parseAs } from '../../json'
import { dissolve } from '../dissolve'
import { blunted, countryside, landBackground, STANDARD_BIOMES, type Biome, type LandCell } from './land'
import { legendsOf } from './legends'
import { lineKindsOf, linesOf } from './lines'
import { checkCellCount, isReal, rounded, SEA_LEVEL, truthy, worldSchema, type World } from './world'

const named = { i: z.int(), name: looseText }
const placed = z.object({ x: numeric, y: numeric })
const markerSchema = placed.extend({ ...named, type: looseText })
const burgSchema = placed.partial().extend({
  ...named,
  population: numeric.optional(),
  state: numeric.default(0),
  capital: truthy,
  port: truthy,
  // Only the table of burgs gives these.
  row: z.int().nullable().default(null),
  stateName: looseText,
  custom: z.record(z.string(), z.string()).catch({}),
  /** The table has lost a column that the tags or the icon go by. */
  isPartial: truthy,
})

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

/** Older exports do not state their size, but their boundary lies as far beyond one edge as the other. */
function measuredSize({ info, grid }: World): Point | undefined {
  if (info.width && info.height) return [info.width, info.height]
  if (!grid) return undefined
  if (grid.boundary.length === 0) return [grid.cellsX * grid.spacing, grid.cellsY * grid.spacing]
  const [left, top, right, bottom] = boundsOfPoints(grid.boundary)
  return [left + right, top + bottom]
}

function sizeAround(places: Incoming<'locations'>[]): Point {
  const [, , maxX, maxY] = boundsOfPoints([[100, 100], ...places.flatMap(({ at }) => (at ? [at] : []))])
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

function backgroundOf(world: World, land: LandCell[], height: number): MapBackground {
  const upright = land.map((cell) => ({
    ...cell,
    outline: cell.outline.map(([x, y]) => rounded([x, height - y])),
  }))
  const { cellsX = 1, cells = [] } = world.grid ?? {}
  const heights = cells.map(({ h }) => clamp(Math.round(h), 0, 100))
  const coast = dissolve(upright.map(({ outline }) => outline))
  return { ...landBackground(upright, biomesOf(world)), relief: { coast, columns: cellsX, heights } }
}

/** Its ids are the generator's numbers and its points the generator's pixels, until `planWorld` places them. */
export function readWorld(json: unknown, title: string, { rules }: ReadOptions): Batch {
  for (const part of ['grid', 'pack']) checkCellCount(Object(json)[part]?.cells)
  const world = parseAs(worldSchema, json, 'Azgaar map')
  const { cells, vertices, states, burgs, markers } = world.pack
  const { populationRate, urbanization } = world.settings
  const unused = legendsOf(world.notes, Object(json).pack)
  const hasLegends = 'notes' in Object(json) || cells.length > 0
  const stateName = (index: number): string => (index > 0 ? cleanLine(states[index]?.name ?? '') : '')

  /** A legend is the GM's to reveal. A file with no list of them, such as the table, says nothing of the secrets. */
  function legendOf(id: string): { secrets?: string } {
    const secrets = htmlToText(unused.get(id)?.legend ?? '')
    unused.delete(id)
    return secrets || hasLegends ? { secrets } : {}
  }

  function town(entry: unknown): Incoming<'locations'> {
    const { i, x, y, name, population, capital, port, ...burg } = parseAs(burgSchema, entry, 'town')
    const people = Math.round((population ?? 0) * populationRate * urbanization)
    const base = activityOfPopulation(people, rules)
    const isSmall = ['wilderness', 'frontier', 'village'].includes(base)
    const icon: LocationIcon = capital ? 'castle' : isSmall ? 'village' : 'town'
    const tags = compact([burg.stateName || stateName(burg.state), capital && 'capital', port && 'port'])
    return {
      row: burg.row,
      id: `burg-${i}`,
      at: x === undefined || y === undefined ? undefined : rounded([x, y]),
      values: {
        name: cleanLine(name) || `Town ${i}`,
        custom: burg.custom,
        ...(population !== undefined && {
          base,
          custom: { ...burg.custom, Population: formatNumber(people) },
        }),
        ...(!burg.isPartial && { tags, ...(population !== undefined && { icon }) }),
        ...legendOf(`burg${i}`),
      },
      initial: { icon, tags },
    }
  }

  function marker(entry: unknown): Incoming<'locations'> {
    const { i, x, y, type, name } = parseAs(markerSchema, entry, 'marker')
    const kind = cleanLine(type.replaceAll('-', ' '))
    return {
      row: null,
      id: `marker-${i}`,
      at: rounded([x, y]),
      values: {
        name: cleanLine(unused.get(`marker${i}`)?.name ?? name) || upperFirst(kind) || `Marker ${i}`,
        ...legendOf(`marker${i}`),
        icon: MARKER_ICONS.find(([pattern]) => pattern.test(type))?.[1] ?? 'pin',
        tags: kind ? [kind] : [],
      },
    }
  }

  const batch = emptyBatch('Azgaar map', 'entry')
  const towns = burgs.slice(1).filter(isReal)
  batch.locations = [...towns, ...markers.filter(isReal)].flatMap((entry, index) => {
    const read = index < towns.length ? town : marker
    const row = isObject(entry) && typeof entry.row === 'number' ? entry.row : index + 1
    return attempt(batch.problems, row, () => read(entry)) ?? []
  })

  const corners = vertices.map(({ p }) => rounded(p))
  const land = cells
    .filter(({ h }) => h >= SEA_LEVEL)
    .map(({ v, biome, pop, state }): LandCell => ({
      outline: v.map((index) => corners[index]).filter((corner) => corner !== undefined),
      biome,
      state,
      settled: pop * populationRate >= 1,
    }))
    .filter(({ outline }) => outline.length >= 3)
  const measured = measuredSize(world)
  const size = measured ?? sizeAround(batch.locations)
  const scale = scaleOf(world.settings)
  const lineKinds = land.length > 0 ? lineKindsOf(Object(json).pack) : []
  batch.world = { seed: world.info.seed, size, isMeasured: measured !== undefined, lineKinds }
  batch.map = {
    row: null,
    // Players get the ids of revealed places, which begin with this, so it must not spell a hidden map's name.
    id: `azgaar-${world.info.mapId.slice(0, 60) || fingerprint(world.info.mapName)}`,
    values: {
      name: cleanLine(world.info.mapName) || title,
      ...(world.settings.distanceScale !== undefined && { scale }),
      ...(land.length > 0 && { background: backgroundOf(world, land, size[1]) }),
    },
    initial: { base: 'wilderness' },
  }
  batch.zones = countryside(land, stateName, blunted).map(({ state, values: { base, ...values } }) => ({
    row: null,
    id: `state-${state}`,
    values: { ...values, ...legendOf(`stateLabel${state}`) },
    initial: { base },
  }))
  batch.routes = linesOf(world, land, size, batch.problems)
  const folder = batch.map.values.name.replaceAll('/', ' ')
  // The generator writes a note for every regiment, and leaves those of deleted places behind.
  batch.notes = [...unused.values()].flatMap(({ id, name }) => {
    const legend = /^(?:regiment|marker|burg)/.test(id) ? {} : legendOf(id)
    const values = { name: cleanLine(name) || cleanLine(id) || 'Note', folder, ...legend }
    return legend.secrets ? { row: null, id: `note-${id.slice(0, 24)}`, values } : []
  })
  return batch
}
