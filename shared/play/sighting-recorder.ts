import type { Draft } from '@shared/campaign'
import { recordSightings, type Leg } from '@shared/story/sightings'
import type { Span } from '@shared/world/calendar'

/** Each leg holds on to a version of the campaign. */
const MOST_LEGS = 250

export interface RecorderOptions {
  /** Gets 0 to 1. */
  onProgress?: (done: number) => void
  /** Is given the legs of the move, some at a time and in order. */
  onLegs?: (legs: readonly [Leg, ...Leg[]]) => void
}

export interface SightingRecorder {
  add(leg: Leg): void
  /** Stores the sightings of the legs so far. */
  record(): void
}

/** Gathers the legs of a move, since only the latest sightings are stored, and the rest need not be rolled. */
export function sightingRecorder(
  draft: Draft,
  move: Span,
  { onProgress, onLegs }: RecorderOptions,
): SightingRecorder {
  const gathered: Leg[] = []
  function record(): void {
    const [first, ...rest] = gathered.splice(0)
    if (!first) return
    const [{ start }, { end }] = [first, rest.at(-1) ?? first]
    const onPart = (done: number): void =>
      onProgress?.((start + done * (end - start) - move.start) / (move.end - move.start))
    onLegs?.([first, ...rest])
    recordSightings(draft, [first, ...rest], onPart)
    onPart(1)
  }
  return {
    record,
    add(leg) {
      if (gathered.push(leg) === MOST_LEGS) record()
    },
  }
}
