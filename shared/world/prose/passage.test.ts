import { expect, it } from 'vitest'
import { bareWords, namesAmong } from '.'

it.each([
  ['**Bring** _salt_, __épée__ and old_map', 'Bring salt, épée and old_map'],
  ['Pays *3d6*5* or 2d6 * 10', 'Pays 3d6*5 or 2d6 * 10'],
  ['Tolls\n\n| d6 | Who |\n|:--|--:|\n| 1 | [[Eel\\|an eel]] |\n\n---\nEnd', 'Tolls d6 Who 1 an eel End'],
  [
    'See [the list](https://example.com), ![a map](map.png) and [more](https://exa',
    'See the list, a map and more',
  ],
  ['# Fen\n> [!note] Damp\n> * reeds\n-4 to hit', 'Fen Damp reeds -4 to hit'],
  ['A![[eel.png|200]] bite![[Fen map.svg\\|40]] of ![[Eel]]', 'A bite of Eel'],
  ['Eel<br>Pit <br /> Fen', 'Eel Pit Fen'],
  ['To Eel|Pit\n|a|b|\nc | d', 'To Eel|Pit a b c d'],
])('gives the bare words of %j', (text, words) => {
  expect(bareWords(text, namesAmong([{ table: 'spirits', id: 'eel', name: 'Eel' }]))).toBe(words)
})
