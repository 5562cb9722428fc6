import fc from 'fast-check'
import { expect, test } from 'vitest'
import { replaceImage } from '@shared/world/maps'
import { edited, emptyCampaign } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import { brushFog, clearness, isClear, isFogged, resetFog } from '.'

const start = edited(emptyCampaign({ name: 'Fog' }), (draft) => draft.put('maps', { id: 'map', name: 'Map' }))
const mapAfter = (edit) => edited(start, edit).maps.get('map')
const fogAfter = (...strokes) =>
  mapAfter((draft) => strokes.forEach((each) => brushFog(draft, 'map', each))).fog
const stroke = (lifts, radius, ...path) => ({ lifts, radius, path })

test('a new map is wholly fogged', () => {
  expect(isFogged(fogAfter(), [500, 350])).toBe(true)
  expect(isClear(fogAfter())).toBe(false)
})

test.each([
  [[200, 110], false],
  [[200, 110.01], true],
  [[94, 92], false],
  [[92, 92], true],
  [[310, 250], false],
  [[200, 200], true],
])('beside a bent stroke of radius 10, %j is fogged: %s', (at, fogged) => {
  expect(isFogged(fogAfter(stroke(true, 10, [100, 100], [300, 100], [300, 300])), at)).toBe(fogged)
})

test('the last stroke over a point decides', () => {
  const [wide, narrow] = [stroke(true, 50, [100, 100]), stroke(false, 5, [100, 100])]
  expect(isFogged(fogAfter(wide, narrow), [100, 100])).toBe(true)
  expect(isFogged(fogAfter(wide, narrow), [110, 100])).toBe(false)
  expect(isFogged(fogAfter(narrow, wide), [100, 100])).toBe(false)
})

test('revealing everything forgets the strokes, and lasts until something is hidden', () => {
  const hide = stroke(false, 5, [100, 100])
  const { fog } = mapAfter((draft) => [brushFog(draft, 'map', hide), resetFog(draft, 'map', true)])
  expect([isClear(fog), isFogged(fog, [100, 100])]).toEqual([true, false])
  expect(isClear({ ...fog, strokes: [hide] })).toBe(false)
})

test('an image of other proportions does not slide the map under its fog', () => {
  const image = { hash: 'a'.repeat(64), type: 'image/png', width: 500, height: 500 } as const
  const map = mapAfter((draft) => {
    brushFog(draft, 'map', stroke(true, 5, [100, 100]))
    replaceImage(draft, draft.get('maps', 'map'), image)
  })
  expect(map).toMatchObject({ width: 1000, height: 700, fog: { strokes: [{ path: [[100, 100]] }] } })
})

test('nothing shows within the margin of the fog, and everything well beyond it', () => {
  const [columns, rows, margin, fade] = [23, 17, 3, 2]
  const cells = fc.uniqueArray(fc.nat(columns * rows - 1), { maxLength: 4 })
  const place = (cell) => [cell % columns, Math.floor(cell / columns)]
  fc.assert(
    fc.property(cells, (under) => {
      const fogged = Array.from({ length: columns * rows }, (_, cell) => under.includes(cell))
      const wrong = [...clearness(fogged, columns, margin, () => fade).entries()].filter(([cell, share]) => {
        const [x, y] = place(cell)
        const away = Math.min(...under.map(place).map(([fx, fy]) => Math.hypot(fx - x, fy - y)))
        // Steps in eight directions overstate a distance by at most 8.3%.
        return away * 1.083 <= margin ? share !== 0 : away >= margin + fade && share !== 1
      })
      expect(wrong).toEqual([])
    }),
  )
})

test('a stroke past the limit is refused, with the way out', () => {
  const strokes = Array(LIMITS.fogStrokes + 1).fill(stroke(true, 5, [1, 1]))
  expect(() => mapAfter((draft) => draft.update('maps', 'map', { fog: { strokes } }))).toThrow(
    'reveal or hide the whole map',
  )
})
