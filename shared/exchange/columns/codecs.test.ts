import { expect, it } from 'vitest'
import { codecs } from './codecs'

const rating = codecs.choice(
  ['1/8', '1/4', '1/2', '1', '10', '12', '14', '15'].map((value) => ({ value, label: value })),
)

it.each([
  ['1.0', '1'],
  ['10.0', '10'],
  ['0.250', '1/4'],
  ['.5', '1/2'],
  ['0,125', '1/8'],
  ['½', '1/2'],
  ['1 / 4', '1/4'],
])('reads the choice %s as %s', (text, value) => {
  expect(rating.read(text)).toBe(value)
})

it('refuses a number that only has the digits of a choice', () => {
  expect(() => rating.read('1.5')).toThrow('is not one of')
})
