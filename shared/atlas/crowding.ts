import type { Point } from '@shared/campaign'
import type { Bounds } from '@shared/geometry'
import { overlaps } from './frame'

export interface Cluster<T> {
  /** The first of its members, at whose point it stands. */
  lead: T
  members: T[]
}

/** Packs a grid square's column and row into one small integer. Far squares may share it, which costs only time. */
const squareKey = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff)

/**
 * Gathers items so that no two clusters are nearer than `spacing`. Earlier items keep their place, and
 * each of the rest joins the nearest.
 */
export function cluster<T extends { at: Point }>(items: readonly T[], spacing: number): Cluster<T>[] {
  const clusters: Cluster<T>[] = []
  // A cluster is listed in the four squares that its reach can touch, so an item looks in only one.
  const nearSquare = new Map<number, Cluster<T>[]>()
  const keyAt = (x: number, y: number): number =>
    squareKey(Math.floor(x / spacing / 2), Math.floor(y / spacing / 2))

  function nearest({ at }: T): Cluster<T> | undefined {
    let found: Cluster<T> | undefined
    let least = spacing ** 2
    for (const each of nearSquare.get(keyAt(at[0], at[1])) ?? []) {
      const away = (each.lead.at[0] - at[0]) ** 2 + (each.lead.at[1] - at[1]) ** 2
      if (away >= least) continue
      found = each
      least = away
    }
    return found
  }

  function start(lead: T): void {
    const started = { lead, members: [lead] }
    const [x, y] = lead.at
    clusters.push(started)
    for (const across of [x - spacing, x + spacing])
      for (const up of [y - spacing, y + spacing]) {
        const key = keyAt(across, up)
        if (!nearSquare.get(key)?.push(started)) nearSquare.set(key, [started])
      }
  }

  const followers: T[] = []
  for (const item of items)
    if (nearest(item)) followers.push(item)
    else start(item)
  for (const item of followers) nearest(item)?.members.push(item)
  return clusters
}

/** The space on a page that pins and labels have taken. */
export class Room {
  readonly #taken: Bounds[] = []

  take(box: Bounds): void {
    this.#taken.push(box)
  }

  /** Takes the first of the boxes that is free; undefined if none is. */
  claim(choices: Bounds[]): Bounds | undefined {
    const free = choices.find((box) => !this.#taken.some((taken) => overlaps(box, taken)))
    if (free) this.take(free)
    return free
  }
}
