import { create } from 'fontkit'
import { expect, it } from 'vitest'
import { eastAsianFontsFor } from './families'

it('needs no East Asian font for other letters and signs', () => {
  expect(eastAsianFontsFor('Élan · Þorp ☠ ① Москва')).toEqual([])
})

it.each([
  ['龍門 Inn', 'NotoSerifSC'],
  ['きつねの森', 'NotoSerifJP'],
  ['도깨비', 'NotoSerifKR'],
])('letters %s first in %s', async (text, name) => {
  const [first] = eastAsianFontsFor(text)
  expect(create((await first()).default).postscriptName).toContain(name)
})
