import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { atOnce, inSlices } from './steps'

let now = 0

/** Each step takes 4 ms of a pretended clock. */
function* counting(to: number, done: number[] = []) {
  for (let step = 1; step <= to; step++) {
    now += 4
    done.push(step)
    yield
  }
  return done
}

beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => now))
afterEach(() => void vi.restoreAllMocks())

it('finishes short work with no promise', () => expect(inSlices(counting(1))).toEqual([1]))

it('pauses long work after a slice, and finishes it later', async () => {
  const done = []
  const result = inSlices(counting(5, done))
  expect(done).toEqual([1, 2])
  expect(await result).toEqual([1, 2, 3, 4, 5])
})

it('never pauses work done at once', () => expect(atOnce(counting(5))).toEqual([1, 2, 3, 4, 5]))
