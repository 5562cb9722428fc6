import { expect, test } from 'vitest'
import { withoutSecrets } from '@shared/base/secrets'
import { blocksOf, textOfRuns } from './blocks'

const printed = (text: string): string =>
  blocksOf(text)
    .map(({ marker, runs }) => marker + textOfRuns(runs))
    .join('\n')

test.each([
  ...[
    'd6* and d8*',
    'HD 3**, HD 4**',
    "5'x10'",
    '<5 or >10',
    '>10: flee',
    '>= 5',
    '#3',
    '1-2. Rats',
    '~20 or ~30',
    '2^3',
    '$5 or $6',
  ],
  ...[
    '1066. War\n1087. Peace',
    '1. a\n3. b\n6. c',
    '20. a\n19. b',
    '05. a\n00. b',
    '1. a\n2-3. b\n4. c',
    '1. 3. 6.',
    '12.',
  ],
])('%j prints as it was typed', (text) => {
  expect(printed(text)).toBe(text)
})

test.each([
  ['1. a\n1. b\n1. c', '1. a\n2. b\n3. c'],
  ['|a|b|\n|-|-|\n| 1 | 2 | 3 |\n|4|5||', 'a · b\n1 · 2 | 3\n4 · 5'],
])('%j prints as %j', (text, expected) => {
  expect(printed(text)).toBe(expected)
})

test.each([
  ['1. a\n2. Secret: b\n3. c\n4. d', '1. a\n2. c\n3. d'],
  ['1. a\n2. %%b%%\n3. c', '1. a\n2. c'],
  ['1. a\n%%2. b%%\n3. c', '1. a\n2. c'],
  ['1. a (GM only)\n2. b\n3. %%c%%', '1. b'],
  ['1066. a\n1067. %%b%%\n1068. c', '1066. a\n1068. c'],
])('players get %j as %j', (text, expected) => {
  expect(printed(withoutSecrets(text))).toBe(expected)
})
