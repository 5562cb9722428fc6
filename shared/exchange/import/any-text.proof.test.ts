import fc from 'fast-check'
import { expect, it } from 'vitest'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { AWKWARD } from '../testing/arbitrary'
import { importFiles } from '../testing/importing'

const RUNS = FULL_PROOF ? 5000 : 120

const WORDS = `Reed Whisperer
Animal nature spirit, Intensity 2
INS: 1d6+6 (10)   POW: 1d6+12 (14)   CHA: 11
Skills: Spectral Combat 75%, Will-
power 90%, Inﬂuence 60%
Abilities: Demesne, Bless (Swim)
Motive: to drown the miller.
## Lantern Widow
| Hit Dice | 1hp |
Spirit Combat 70% Runes: Darkness 80%
Bog Shade: AC 5 [14], HD 3+1** (14hp), Att 1 × chill (1d6), ML 10, AL Chaotic
Secret: %% || <!-- (Secret: name , ; " \t constructor: __proto__:`.split(/( |\n)/)

const jumble = fc.array(
  fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...WORDS) },
    fc.constantFrom(...AWKWARD, '999999999999', '\n'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  ),
  { maxLength: 120, size: 'max' },
)

const paste = (text: string, options = {}) =>
  importFiles({ text }, options).catch((error) => void expect(error).toBeInstanceOf(InputError))

it('gives a valid campaign or a plain refusal for any pasted text', { timeout: 600_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(
      jumble,
      fc.constantFrom('', ' '),
      async (words, gap) => void (await paste(words.join(gap))),
    ),
    { numRuns: RUNS },
  )
  report(`${RUNS} pasted texts gave a campaign or a refusal`)
})

it('loses no sentence of a statblock, whatever is around it', { timeout: 600_000 }, async () => {
  const sentence = 'The marsh keeps what it takes.'
  let read = 0
  await fc.assert(
    fc.asyncProperty(jumble, jumble, async (before, after) => {
      const result = await paste(`${before.join(' ')}\n${sentence}\n${after.join('')}`, { statblocks: true })
      if (!result || result.errors.length > 0) return
      read++
      expect(JSON.stringify(result.spirits)).toContain(sentence)
    }),
    { numRuns: RUNS },
  )
  expect(read).toBeGreaterThan(RUNS / 4)
})

// Work that grew with the square of these would not end before the test's time is up.
it.each(['a-\n', 'POW\n', 'AC 5,\n', '(', ' ', '*', 'Motive: x\n', '%%\n', '# a\n', 'A b. C: '])(
  'reads a statblock followed by a long run of %j',
  async (piece) => {
    const length = FULL_PROOF ? LIMITS.textLength : 50_000
    const result = await paste(`Wisp\nPOW 9\n${piece.repeat(length / piece.length)}x`, { statblocks: true })
    expect(result!.spirits.length + result!.errors.length).toBe(1)
  },
  60_000,
)
