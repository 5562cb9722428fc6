import { chunk } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import type { Bounds } from '@shared/base/geometry'
import type { Steps } from '@shared/base/steps'
import { overlaps } from './frame'

export interface Cluster<T> {
  /** The first of its members, at whose point it stands. */
  lead: T
  members: T[]
}

/** Squares to a side of the grid, which wraps round. Far squares then share a list, which costs only time. */
const SIDE = 256
/** Items between pauses. Ten thousand take most of a frame. */
const STRIDE = 500

/**
 * Gathers items so that no two clusters are nearer than `spacing`. Earlier items keep their place, and
 * each of the rest joins the nearest. `supercluster` is slower, and moves a cluster off its pins to their middle.
 */
export function* cluster<T extends { at: Point }>(items: readonly T[], spacing: number): Steps<Cluster<T>[]> {
  const clusters: Cluster<T>[] = []
  // A cluster is listed in the four squares that its reach can touch, so an item looks in only one. The
  // lists are chains of indices, since tens of thousands of small arrays would take a frame or two to make.
  const latestIn = new Int32Array(SIDE * SIDE).fill(-1)
  const earlier = new Int32Array(4 * items.length)
  const wrapped = (length: number): number => Math.floor(length / spacing / 2) & (SIDE - 1)
  const squareAt = (x: number, y: number): number => wrapped(x) * SIDE + wrapped(y)

  function nearest({ at }: T): Cluster<T> | undefined {
    let found: Cluster<T> | undefined
    let least = spacing ** 2
    for (
      let entry = latestIn[squareAt(at[0], at[1])] as number;
      entry >= 0;
      entry = earlier[entry] as number
    ) {
      const each = clusters[entry >> 2] as Cluster<T>
      const away = (each.lead.at[0] - at[0]) ** 2 + (each.lead.at[1] - at[1]) ** 2
      if (away >= least) continue
      found = each
      least = away
    }
    return found
  }

  function list(entry: number, square: number): void {
    earlier[entry] = latestIn[square] as number
    latestIn[square] = entry
  }

  function start(lead: T): void {
    const { at } = lead
    const first = 4 * clusters.length
    clusters.push({ lead, members: [lead] })
    list(first, squareAt(at[0] - spacing, at[1] - spacing))
    list(first + 1, squareAt(at[0] - spacing, at[1] + spacing))
    list(first + 2, squareAt(at[0] + spacing, at[1] - spacing))
    list(first + 3, squareAt(at[0] + spacing, at[1] + spacing))
  }

  const followers: T[] = []
  for (const some of chunk(items, STRIDE)) {
    for (const item of some)
      if (nearest(item)) followers.push(item)
      else start(item)
    yield
  }
  for (const some of chunk(followers, STRIDE)) {
    for (const item of some) nearest(item)?.members.push(item)
    yield
  }
  return clusters
}

/** The space on a page that pins and labels have taken. For a screenful of them, a list is as quick as `rbush`. */
export class TakenSpace {
  readonly #taken: Bounds[] = []

  take(box: Bounds): void {
    this.#taken.push(box)
  }

  isFree(box: Bounds): boolean {
    return !this.#taken.some((taken) => overlaps(box, taken))
  }

  /** Takes the first of the boxes that is free; undefined if none is. */
  claim(choices: Bounds[]): Bounds | undefined {
    const free = choices.find((box) => this.isFree(box))
    if (free) this.take(free)
    return free
  }
}
