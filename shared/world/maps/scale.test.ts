import { expect, it } from 'vitest'
import { formatDistance, pathLength, scaleBar, scaleFrom } from '.'

it('sets the scale from a known distance', () => {
  expect(
    pathLength([
      [0, 0],
      [3, 4],
      [3, 10],
    ]),
  ).toBe(11)
  expect(scaleFrom(200, 5, 'mi').metresPerUnit).toBeCloseTo(40.2336)
  expect(() => scaleFrom(0, 5, 'km')).toThrow('more than 0')
})

it.each([
  [2345, 'km', '2.35 km'],
  [999, 'km', '999 m'],
  [1_234_000, 'km', '1,234 km'],
  [1609.344, 'mi', '1 mi'],
  [804.672, 'mi', '2,640 ft'],
  [1500, 'm', '1,500 m'],
])('writes %d metres in %s as %s', (metres, unit, text) => expect(formatDistance(metres, unit)).toBe(text))

it('picks the longest round bar that fits', () => {
  const scale = { metresPerUnit: 20, unit: 'km' }
  expect(scaleBar(scale, 2, 100)).toEqual({ label: '2 km', pixels: 50 })
  expect(scaleBar(scale, 0.4, 100)).toEqual({ label: '500 m', pixels: 62.5 })
})

it('keeps a bar in miles down to a tenth of one', () => {
  const labelFor = (metres) => scaleBar({ metresPerUnit: 1, unit: 'mi' }, metres / 100, 100).label
  expect([900, 170, 155].map(labelFor)).toEqual(['0.5 mi', '0.1 mi', '500 ft'])
})
