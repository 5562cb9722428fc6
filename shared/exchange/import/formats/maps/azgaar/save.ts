import { attempt, mapValues, zip } from 'es-toolkit'
import { z } from 'zod'
import { InputError } from '@shared/base/errors'
import { looseText } from '@shared/base/values'
import { numeric, parseAs } from '../../json'
import { readDrawing } from './drawing'
import { rebuildCells } from './rebuild'
import { checkCellCount, position } from './world'

/** A save is a list of parts, one to a line but for its SVG. These are their places. */
const PARTS = {
  header: 0,
  settings: 1,
  biomes: 3,
  notes: 4,
  svg: 5,
  lattice: 6,
  heights: 7,
  features: 9,
  shores: 10,
  states: 14,
  burgs: 15,
  cellBiomes: 16,
  cellPeople: 21,
  cellStates: 25,
  rivers: 32,
  markers: 35,
  routes: 37,
  addedLabels: 47,
}
type Part = keyof typeof PARTS

/** Nothing is read from these parts but their notes. */
const NOTED_PARTS = {
  features: 12,
  cultures: 13,
  religions: 29,
  provinces: 30,
  zones: 38,
  goods: 41,
  markets: 42,
  journeys: 52,
}

/** The parts that are read from a save's end, each with the minor version that began to write it. */
const LATER_PARTS: [since: number, Part][] = [
  [140, 'addedLabels'],
  [99, 'routes'],
  [70, 'markers'],
  [21, 'rivers'],
]

/** Earlier versions round each cell's corners down to whole pixels. */
const EXACT_CORNERS_SINCE = '1.139.8'

const latticeSchema = z.object({
  spacing: numeric,
  cellsX: numeric,
  cellsY: numeric,
  points: position.array().min(1),
  boundary: position.array().min(3),
  features: z.array(z.object({ type: looseText }).catch({ type: '' })),
})

const optionsSchema = z.object({
  lore: z.object({ name: looseText }).optional(),
  units: z.object({
    distance: z.object({ unit: looseText, scale: numeric }).optional(),
    population: z.object({ scale: numeric, urbanization: z.object({ rate: numeric }) }),
  }),
})

const damaged = (): InputError =>
  new InputError('The Azgaar save is cut off or damaged. Load it in the generator, and save it again.')

/** The generator parts them with CRLF, but a file that has been through Git may have lost the difference. */
function partsOf(text: string): string[] {
  const lines = text.split(/\r?\n/)
  const lattice = lines.findIndex((line, index) => index > PARTS.svg && line.startsWith('{"spacing"'))
  if (lattice < 0) throw damaged()
  return [...lines.slice(0, PARTS.svg), lines.slice(PARTS.svg, lattice).join('\n'), ...lines.slice(lattice)]
}

/** A save that is cut within a part that is never read would otherwise pass for an older one, with less in it. */
function checkWhole(parts: string[], version: string): void {
  // Versions began as decimals: 1.7 follows 1.66.
  const minor = Number(/^1\.(\d+)/.exec(version)?.[1]?.padEnd(2, '0'))
  if (LATER_PARTS.some(([since, name]) => minor >= since && parts.length <= PARTS[name])) throw damaged()
}

function parsed(text: string): unknown {
  const [error, json] = attempt((): unknown => (text ? JSON.parse(text) : undefined))
  if (error) throw damaged()
  return json
}

/** The newest versions write their settings as JSON, and the others as a row. */
function settingsOf(text: string): Record<string, unknown> {
  if (!text.startsWith('{')) {
    const row = text.split('|').map((value) => value || undefined)
    const [distanceUnit, distanceScale] = row
    return { distanceUnit, distanceScale, populationRate: row[12], urbanization: row[13], mapName: row[20] }
  }
  const { lore, units } = parseAs(optionsSchema, parsed(text), 'Azgaar save')
  return {
    distanceUnit: units.distance?.unit,
    distanceScale: units.distance?.scale,
    populationRate: units.population.scale,
    urbanization: units.population.urbanization.rate,
    mapName: lore?.name,
  }
}

function biomesOf(text: string): unknown {
  if (text.startsWith('[')) return parsed(text)
  const [colours = [], , names = []] = text.split('|').map((row) => row.split(','))
  return zip(colours, names).map(([color, name]) => ({ color, name }))
}

/** A `.map` save, in the shape of the Full JSON export. */
export function saveAsExport(text: string): unknown {
  const parts = partsOf(text)
  const part = (name: Part): string => parts[PARTS[name]] ?? ''
  const json = (name: Part): unknown => parsed(part(name))
  function numbers(name: Part, count: number): number[] {
    const values = part(name).split(',').map(Number)
    if (values.length !== count) throw damaged()
    return values
  }

  const [version = '', , , seed, width, height, mapId] = part('header').split('|')
  checkWhole(parts, version)
  const saved = json('lattice')
  checkCellCount(Object(saved).points)
  const lattice = parseAs(latticeSchema, saved, 'Azgaar save')
  const { length } = lattice.points
  const [heights, features] = [numbers('heights', length), numbers('features', length)]
  const { cells, corners } = rebuildCells({
    ...lattice,
    heights,
    shores: numbers('shores', length),
    isLake: (cell) => lattice.features[features[cell] ?? 0]?.type === 'lake',
  })
  const ofCells = (name: Part): number[] => numbers(name, cells.length)
  const [biomes, people, states] = [ofCells('cellBiomes'), ofCells('cellPeople'), ofCells('cellStates')]
  const isFloored = version.localeCompare(EXACT_CORNERS_SINCE, 'en', { numeric: true }) < 0
  const settings = settingsOf(part('settings'))
  const drawn = readDrawing(part('svg'))
  return {
    info: { mapName: settings.mapName, seed, width, height, mapId },
    settings,
    grid: { ...lattice, cells: heights.map((h) => ({ h })) },
    notes: json('notes'),
    pack: {
      ...mapValues(NOTED_PARTS, (place) => (parts[place]?.includes('"note":') ? parsed(parts[place]) : [])),
      cells: cells.map((cell, at) => ({ ...cell, biome: biomes[at], pop: people[at], state: states[at] })),
      vertices: corners.map((p) => ({ p: isFloored ? p.map(Math.floor) : p })),
      biomes: biomesOf(part('biomes')),
      states: json('states'),
      burgs: json('burgs'),
      markers: json('markers'),
      rivers: json('rivers'),
      routes: json('routes') ?? drawn.routes,
      addedLabels: json('addedLabels') ?? drawn.addedLabels,
    },
  }
}
