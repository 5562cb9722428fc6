import { expect, it } from 'vitest'
import { changedLines } from './changed-lines'

it('gives only the lines of a long text that were changed, removed or added', () => {
  const before = Array.from({ length: 500 }, (_, at) => `Line ${at}.`).join('\n\n')
  const after = `${before.replace('Line 7.', 'Seven.').replace('Line 300.\n\n', '')}\n\nOne.\nTwo.`
  expect(changedLines({ before, after })).toEqual([
    { before: 'Line 7.', after: 'Seven.' },
    { before: 'Line 300.', after: '' },
    { before: '', after: 'One.\nTwo.' },
  ])
})

it.each([
  { before: '', after: 'Hostile' },
  { before: 'Hostile', after: '' },
])('gives a short value whole: %j', (change) => expect(changedLines(change)).toEqual([change]))
