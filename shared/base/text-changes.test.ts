import fc from 'fast-check'
import { expect, it } from 'vitest'
import { changedLines, sharedEnds } from './text-changes'

it('finds the ends that a letter-by-letter comparison finds', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '😀'), maxLength: 8 })
  fc.assert(
    fc.property(text, text, text, text, (start, was, is, end) => {
      const [before, after] = [start + was + end, start + is + end]
      const shorter = Math.min(before.length, after.length)
      let [head, tail] = [0, 0]
      while (head < shorter && before[head] === after[head]) head++
      while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
      expect(sharedEnds(before, after)).toEqual({ head, tail })
    }),
  )
})

it.each([
  ['a\nbc\nd', 'a\nbxc\nd', 'bc', 'bxc'],
  ['a\nbc\nd', 'a\nb\nc\nd', 'bc', 'b\nc'],
  ['a\nb\nc', 'a\nbc', 'b\nc', 'bc'],
  ['\na', 'x\na', '', 'x'],
  ['a\nb', 'a\nbc', 'b', 'bc'],
  ['', 'a\nb', '', 'a\nb'],
  ['a\nb', 'a\nb', '', ''],
])('from %j to %j, the changed lines are %j and %j', (before, after, was, is) => {
  expect(changedLines(before, after)).toEqual([was, is])
})
