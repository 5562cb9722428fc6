import { isEqual } from 'es-toolkit'
import type { ImageRef } from '@shared/campaign'
import { messageOf } from '@shared/base/errors'
import {
  CURTAIN,
  NO_PLAN,
  type Chart,
  type Plan,
  type ProjectedPicture,
  type Projection,
} from '@shared/players/projection'

export interface Painters {
  chart(chart: Chart): Promise<ProjectedPicture>
  portrait(image: ImageRef): Promise<ProjectedPicture>
}

interface Easel<Subject> {
  subject: Subject
  picture?: ProjectedPicture
  problem?: string
}

/** Paints one subject at a time, skipping those that were replaced while they waited. */
class Studio<Subject> {
  #latest: Easel<Subject> | null = null
  #queue = Promise.resolve()

  constructor(
    private readonly same: (a: Subject, b: Subject) => boolean,
    private readonly paint: (subject: Subject) => Promise<ProjectedPicture>,
    private readonly onDone: () => void,
  ) {}

  /** The work on a subject as it stands, begun now unless it is the same as the last. */
  want(subject: Subject | null | undefined): Easel<Subject> | null {
    if (!subject) return (this.#latest = null)
    if (this.#latest && this.same(this.#latest.subject, subject)) return this.#latest
    const easel: Easel<Subject> = (this.#latest = { subject })
    this.#queue = this.#queue.then(async () => {
      if (this.#latest !== easel) return
      try {
        easel.picture = await this.paint(subject)
      } catch (error) {
        easel.problem = messageOf(error)
      }
      this.onDone()
    })
    return easel
  }
}

const sameChart = (a: Chart, b: Chart): boolean =>
  a.known === b.known && isEqual([a.side, a.extent, a.party], [b.side, b.extent, b.party])

export interface Showing {
  projection: Projection
  painting: boolean
  /** Why a picture is missing, for the GM alone. */
  problem?: string
}

/** Turns plans into projections. Whatever a plan takes away goes at once, without waiting for paint. */
export class Projector {
  readonly #charts: Studio<Chart>
  readonly #portraits: Studio<ImageRef>
  #plan = NO_PLAN
  #shown = CURTAIN
  #shownMapId?: string

  constructor(
    painters: Painters,
    private readonly publish: (showing: Showing) => void,
  ) {
    const onDone = (): void => this.show(this.#plan)
    this.#charts = new Studio(sameChart, painters.chart, onDone)
    this.#portraits = new Studio((a, b) => a.hash === b.hash, painters.portrait, onDone)
  }

  show(plan: Plan): void {
    this.#plan = plan
    const { map, spirit, note, veil } = plan
    const [chart, portrait] = [this.#charts.want(map?.chart), this.#portraits.want(spirit?.portrait)]
    const [charting, portraying] = [chart, portrait].map((easel) =>
      Boolean(easel && !easel.picture && easel.problem === undefined),
    )
    // A map stays up while it is repainted, or it would flicker with every stroke.
    const meanwhile = charting && this.#shownMapId === map?.chart.map.id ? this.#shown.map : null
    this.#shownMapId = map?.chart.map.id
    this.#shown = {
      map:
        map && chart?.picture
          ? { name: map.name, description: map.description, picture: chart.picture }
          : meanwhile,
      spirit:
        spirit && !portraying
          ? { name: spirit.name, looks: spirit.looks, portrait: portrait?.picture ?? null }
          : null,
      note,
      veil,
    }
    this.publish({
      projection: this.#shown,
      painting: Boolean(charting || portraying),
      problem: chart?.problem ?? portrait?.problem,
    })
  }
}
