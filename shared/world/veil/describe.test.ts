import { expect, it } from 'vitest'
import { thicknessOf } from './describe'

it.each([
  ['Torn', 0, 4],
  ['Very thin', 5, 9],
  ['Thin', 10, 14],
  ['Thick', 15, 19],
  ['Very thick', 20, 99],
])('calls the Veil “%s” from DC %i to %i', (word, least, most) => {
  expect([thicknessOf(least), thicknessOf(most)]).toEqual([word, word])
})
