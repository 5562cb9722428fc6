import fc from 'fast-check'
import { attempt } from 'es-toolkit'
import { expect, it } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { fullCampaign } from '@shared/testing/laws/full-campaign'
import { recordsOf, TABLE_NAMES } from '.'
import { parsePatched, parseRecord } from './validate'

const stroke = { lifts: true, radius: 5, path: [[1, 2]] }
const mapWith = (strokes) => parseRecord('maps', { id: 'fen', name: 'Fen', fog: { strokes } })
const brushed = (map, added) =>
  parsePatched('maps', map, { fog: { ...map.fog, strokes: [...map.fog.strokes, added] } })

it('keeps the very items that a list had, and checks a new one and the list’s limit', () => {
  const map = mapWith([stroke])
  expect(brushed(map, stroke).fog.strokes[0]).toBe(map.fog.strokes[0])
  expect(() => brushed(map, { ...stroke, radius: 0 })).toThrow('fog.strokes.1.radius must be more than 0')
  expect(() => brushed(mapWith(Array(LIMITS.fogStrokes).fill(stroke)), stroke)).toThrow('are more than')
})

it('keeps the very runs of a painted zone, when one before them is rubbed out and another is added', () => {
  const lattice = { kind: 'square', origin: [0, 0], size: 1, angle: 0 }
  const runs = [1, 2, 3].map((row) => [row, 1, 9])
  const zone = parseRecord('zones', {
    id: 'z',
    name: 'Z',
    mapId: 'm',
    shape: { kind: 'cells', lattice, runs },
  })
  const painted = (run) =>
    parsePatched('zones', zone, { shape: { ...zone.shape, runs: [...zone.shape.runs.slice(1), run] } })
  expect(painted([4, 1, 9]).shape.runs.map((run) => zone.shape.runs.indexOf(run))).toEqual([1, 2, -1])
  expect(() => painted([4.5, 1, 9])).toThrow('shape.runs.2.0 must be a whole number')
  expect(() => painted([3, 9, 12])).toThrow('shape.runs overlap or are out of order')
  expect(() => painted([4, 1, 1e6])).toThrow('shape.runs hold more than 100000 cells')
})

it('gives what parsing the whole record gives, whatever is changed within it', () => {
  const campaign = fullCampaign()
  const records = TABLE_NAMES.flatMap((table) =>
    recordsOf(campaign, table)
      .slice(0, 4)
      .map((record) => [table, record]),
  )
  function changed(value, path, leaf) {
    const keys = Object.keys(typeof value === 'object' ? (value ?? {}) : {})
    if (path.length === 0 || keys.length === 0) return leaf
    const key = keys[path[0] % keys.length]
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [key]: changed(value[key], path.slice(1), leaf),
    })
  }
  const outcome = (parse) => {
    const [error, record] = attempt(parse)
    return error?.message ?? JSON.stringify(record)
  }
  fc.assert(
    fc.property(
      fc.constantFrom(...records),
      fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
      fc.constantFrom(undefined, null, '', 'word', 0, 3, -1.5, true, [], ['word'], {}),
      ([table, record], path, leaf) => {
        const patch = changed(record, path, leaf)
        expect(outcome(() => parsePatched(table, record, patch))).toBe(
          outcome(() => parseRecord(table, patch)),
        )
      },
    ),
    { numRuns: 3000 },
  )
})
