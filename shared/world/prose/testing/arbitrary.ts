import fc from 'fast-check'
import type { Target } from '..'

const PIECES = [
  'Wisp',
  'wisp',
  'Wísp',
  'a',
  ' ',
  '|',
  '#',
  '#spirit',
  ' 2',
  '#deleted',
  '[',
  ']',
  '[[',
  ']]',
  '\\',
  '%',
  '%%',
  ',',
  '$&',
]

const joined = (pieces: string[], maxLength: number) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength, size: 'max' })
    .map((parts) => parts.join(''))

/** Few enough pieces that names often repeat, or read as a link to one another. */
export const awkwardName = fc
  .oneof(fc.constantFrom('Wisp', 'wisp', 'a', 'Wisp|a', 'Wisp#spirit'), joined(PIECES, 4))
  .filter((name) => name.trim() !== '')

export const soup = joined([...PIECES, '[[', ']]', '\n', '[[Wisp]]', '*', '`', '<b>', '- ', '> '], 40)

export const awkwardTargets = fc
  .array(fc.tuple(fc.constantFrom('locations' as const, 'spirits' as const, 'notes' as const), awkwardName), {
    minLength: 1,
    maxLength: 8,
  })
  .map((all) => all.map(([table, name], index): Target => ({ table, id: `id${(index * 5) % 8}`, name })))
