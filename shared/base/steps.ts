import { delay } from 'es-toolkit'

/** Work that yields wherever it could be paused. */
export type Steps<Result> = Generator<void, Result>

/** Leaves most of a frame for drawing it. */
const SLICE_MS = 6

export function atOnce<Result>(steps: Steps<Result>): Result {
  let next = steps.next()
  while (!next.done) next = steps.next()
  return next.value
}

/** Does a slice of the work between frames. Work that fits in the first is returned with no promise, and no delay. */
export function inSlices<Result>(steps: Steps<Result>): Result | Promise<Result> {
  const deadline = performance.now() + SLICE_MS
  do {
    const next = steps.next()
    if (next.done) return next.value
  } while (performance.now() < deadline)
  return delay(0).then(() => inSlices(steps))
}
