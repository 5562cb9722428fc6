import { expect, it } from 'vitest'
import { replaceFileLinks } from './file-links'

it.each([
  ['[![portrait](mayor.png)](People/The%20Killer.md)', ''],
  ['[see ![portrait](mayor.png) him](The%20Killer.md)', 'see  him'],
  ['[the [old] mayor](The%20Killer.md)', 'the [old] mayor'],
  ['[the old\nmayor](The%20Killer.md)', 'the old\nmayor'],
  ['[![map](map.png)](https://example.org)', '[](https://example.org)'],
  ['![[abbot.png|200]]He waits.![[img/Lich.JPG]]', 'He waits.'],
  ['[[Mayor]](retired)', '[[Mayor]](retired)'],
])('leaves no file name of %j', (text, expected) => {
  expect(replaceFileLinks(text, (_, label) => label)).toBe(expected)
})

it.each(['[', '[a]', '[[a] ', '[a]('])('reads the longest note made of “%s”', (piece) => {
  const text = `[${piece.repeat(Math.floor(499_000 / piece.length))}`
  expect(replaceFileLinks(text, () => 'file')).toBe(text)
})
