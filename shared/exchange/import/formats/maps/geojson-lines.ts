import type { Point, RouteKind } from '@shared/campaign'
import { squash } from '../../../clean-text'
import { ROUTE_COLUMNS } from '../../../columns/sites'
import type { Incoming } from '../../batch'
import { filledText, readColumns, type FilledCell, type SourceRow } from '../../cells'

/** What mapping tools call each kind, in a property's name or value: OpenStreetMap has `waterway: stream`. */
const KIND_WORDS: [RouteKind, RegExp][] = [
  ['ley line', /^ley(lines?)?$/],
  ['river', /^(rivers?|streams?|canals?|waterway|discharge)$/],
  ['border', /^(borders?|boundary)$/],
  ['path', /^(paths?|trails?|tracks?|footway)$/],
  ['sea route', /^(searoutes?|ferry)$/],
]

const NO_NAME: FilledCell = { header: 'name', target: 'name', text: '' }

function kindAmong(cells: FilledCell[]): RouteKind {
  const words = cells.flatMap(({ header, text }) => [squash(header), squash(text)])
  return KIND_WORDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0] ?? 'road'
}

/** One line for each path, and the cells that a line has no field for. */
export function readRouteRow(
  source: SourceRow,
  paths: Point[][],
): { routes: Incoming<'routes'>[]; rest: FilledCell[] } {
  const { values, fields, rest } = readColumns(
    source.cells.some(({ target }) => target === 'name')
      ? source
      : { ...source, cells: [NO_NAME, ...source.cells] },
    ROUTE_COLUMNS,
  )
  const [id, initial] = [filledText(values.id), { kind: kindAmong(rest) }]
  const routes = paths.map((path, part) => ({
    row: source.row,
    // Other tools count their lines, rivers and roads alike, so a bare number is no id.
    id: id === undefined || /^\d+$/.test(id) ? undefined : part === 0 ? id : `${id}/${part}`,
    values: { ...fields, path },
    initial,
  }))
  return { routes, rest }
}
