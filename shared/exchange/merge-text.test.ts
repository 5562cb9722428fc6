import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { splitAtSecrets } from '@shared/base/secrets'
import { mergeText } from './merge-text'

const lines = (text) => text.replaceAll('/', '\n')
const merge = (base, ours, theirs, options?) =>
  mergeText({ base: lines(base), ours: lines(ours), theirs: lines(theirs) }, options)
const openPart = (text) =>
  splitAtSecrets(text)
    .flatMap((part) => (part.secret ? [] : part.text))
    .join(' ')

describe('merging a text', () => {
  it.each([
    ['far apart', 'a/b/c', 'A/b/c', 'a/b/C', 'A/b/C'],
    ['to neighbouring lines', 'a/b/c', 'A/b/c', 'a/B/c', 'A/B/c'],
    ['that delete and add', 'a/b/c', 'b/c', 'a/b/c/d', 'b/c/d'],
    ['that add below a changed line', 'a/b', 'a/B', 'a/b/c', 'a/B/c'],
    ['that agree', 'a/b/c/d', 'A/b/c/d', 'A/b/c/D', 'A/b/c/D'],
  ])('keeps changes %s', (_name, base, ours, theirs, merged) => {
    expect(merge(base, ours, theirs)).toEqual({ text: lines(merged), conflicts: [] })
  })

  it('keeps both sides of a conflict, unless one is chosen', () => {
    const texts = ['a/b/c', 'x/b/p', 'y/b/q'] as const
    expect(merge(...texts)).toEqual({
      text: lines('x/y/b/p/q'),
      conflicts: [
        { ours: 'x', theirs: 'y' },
        { ours: 'p', theirs: 'q' },
      ],
    })
    expect(merge(...texts, { resolve: (at) => (at === 0 ? 'theirs' : 'ours') }).text).toBe(lines('y/b/p'))
  })

  it.each([
    ['both rewrote the line that opens it', '%%a/wolf%%', '%%b/wolf%%', '%%c/wolf%%'],
    ['one side took its heading away', '# Secrets/a/b', 'a/b', '# Secrets/a/b/wolf'],
    ['one side ended its section early', '# Secrets/a/b', '# Secrets/a/# Open/b', '# Secrets/a/b/wolf'],
    ['we hid what they reworded', 'He is a wolf', 'He is a %%wolf%%', 'He is a grey wolf'],
    ['they hid what we reworded', 'He is a wolf', 'He is a grey wolf', 'He is a %%wolf%%'],
  ])('keeps a secret where %s', (_name, base, ours, theirs) => {
    const { text, conflicts } = merge(base, ours, theirs)
    expect(text).toContain('wolf')
    expect(openPart(text)).not.toContain('wolf')
    expect(conflicts).toHaveLength(1)
  })

  it('takes every difference for a conflict where the base is unknown', () => {
    expect(mergeText({ base: undefined, ours: lines('a/b/c'), theirs: lines('a/c/d') })).toEqual({
      text: lines('a/b/c/d'),
      conflicts: [
        { ours: 'b', theirs: '' },
        { ours: '', theirs: 'd' },
      ],
    })
  })

  it('hides their rewording of a line that we moved to the secrets', () => {
    const { text } = merge('a/a wolf', 'a', 'a/a grey wolf', { secrets: { ours: 'a wolf', theirs: '' } })
    expect(text).toBe(lines('a/%%/a grey wolf/%%'))
  })

  it('loses no new word, and bares none, whatever both sides did', () => {
    const shape = fc.constantFrom(
      'W',
      'W',
      '',
      '%%',
      '%%W',
      'W%%',
      '%%W%%',
      '# Secrets',
      '# W',
      '> [!secret] W',
    )
    const edits = fc.array(fc.tuple(fc.nat(8), fc.nat(2), fc.array(shape, { maxLength: 2 })), {
      maxLength: 3,
    })
    const choices = fc.array(fc.constantFrom('ours', 'theirs', 'both'))
    fc.assert(
      fc.property(fc.array(shape, { maxLength: 8 }), edits, edits, choices, (shapes, here, there, chosen) => {
        let count = 0
        const worded = (list, side) => list.map((each) => each.replace('W', `${side}${count++}x`))
        const base = worded(shapes, 'base')
        const after = (steps, side) =>
          steps
            .reduce((all, [at, gone, added]) => all.toSpliced(at, gone, ...worded(added, side)), base)
            .join('\n')
        const texts = { base: base.join('\n'), ours: after(here, 'ours'), theirs: after(there, 'theirs') }
        const [byDefault, asChosen] = [mergeText(texts), mergeText(texts, { resolve: (at) => chosen[at] })]
        for (const side of ['ours', 'theirs'])
          for (const word of texts[side].match(new RegExp(`${side}\\d+x`, 'g')) ?? []) {
            expect(byDefault.text).toContain(word)
            if (!openPart(texts[side]).includes(word))
              expect(openPart(byDefault.text) + openPart(asChosen.text)).not.toContain(word)
          }
      }),
      { numRuns: 500 },
    )
  })
})

it('keeps once a line that both sides of a conflict wrote', () => {
  const versions = { base: 'End.', ours: 'Here.\nBoth.\nEnd.', theirs: 'There.\nBoth.\nEnd.' }
  expect(mergeText(versions).text).toBe('Here.\nThere.\nBoth.\nEnd.')
})
