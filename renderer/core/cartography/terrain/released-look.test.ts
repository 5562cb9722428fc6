import { expect, test } from 'vitest'
import { parseRecord } from '@shared/campaign'
import { recordDrawing } from '../testing/recording-canvas'
import { isRecoloured } from '../pictures/recoloured'
import { paintBackground } from './background'
import { spiritFaceOf } from './spirit-face'

const drawingOf = recordDrawing()

// The sums are of what version 0.2.0 draws. GMs have pinned places on these maps, so they must never change.
test.each([
  ['marrow', 1000, 700, false, '320×224 4c261833d49d0775', '320×224 ce4a01a539ddd65b'],
  ['ember', 400, 900, true, '320×720 a9aa61449ff8e0eb', '320×720 48b6f98c01b9d60b'],
])('a map stored with only the seed %s keeps its look', (seed, width, height, realm, material, spirit) => {
  const background = { kind: 'terrain', seed }
  const map = parseRecord('maps', { id: 'map', name: 'Map', width, height, realm, background })
  const picture = paintBackground(map, 320)
  expect(drawingOf(picture)).toBe(material)
  expect(isRecoloured(map)).toBe(true)
  expect(drawingOf(spiritFaceOf(picture))).toBe(spirit)
})

test('an imported world that was stored without relief keeps its look', () => {
  const isle = (x: number) => [
    [
      [
        [x, 20],
        [x + 90, 30],
        [x + 50, 150],
      ],
    ],
  ]
  const regions = [
    { biome: 'Taiga', colour: '#5a7550', polygons: isle(20) },
    { biome: 'Savanna', colour: '#d0c986', polygons: isle(160) },
  ]
  const background = { kind: 'regions', regions }
  const map = parseRecord('maps', { id: 'map', name: 'Map', width: 300, height: 200, background })
  expect(drawingOf(paintBackground(map, 320))).toBe('320×213 b44629cf1bba845e')
})
