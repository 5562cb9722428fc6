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

interface PaintJob<Subject> {
  subject: Subject
  picture?: ProjectedPicture
  problem?: string
}

/** Paints one subject at a time, skipping those that were replaced while they waited. */
class PaintQueue<Subject> {
  #latest: PaintJob<Subject> | null = null
  #queue = Promise.resolve()

  constructor(
    private readonly same: (a: Subject, b: Subject) => boolean,
    private readonly paint: (subject: Subject) => Promise<ProjectedPicture>,
    private readonly onDone: () => void,
  ) {}

  /** Gives the job that paints a subject, and starts one unless the subject is the same as the last. */
  request(subject: Subject | null | undefined): PaintJob<Subject> | null {
    if (!subject) return (this.#latest = null)
    if (this.#latest && this.same(this.#latest.subject, subject)) return this.#latest
    const job: PaintJob<Subject> = (this.#latest = { subject })
    this.#queue = this.#queue.then(async () => {
      if (this.#latest !== job) return
      try {
        job.picture = await this.paint(subject)
      } catch (error) {
        job.problem = messageOf(error)
      }
      this.onDone()
    })
    return job
  }
}

const sameChart = (a: Chart, b: Chart): boolean =>
  a.known === b.known &&
  a.map === b.map &&
  a.glimpse?.original === b.glimpse?.original &&
  isEqual([a.side, a.extent, a.party, a.ground], [b.side, b.extent, b.party, b.ground])

export interface ProjectorState {
  projection: Projection
  painting: boolean
  /** Why a picture is missing, for the GM alone. */
  problem?: string
}

/** Turns plans into projections. Whatever a plan takes away goes at once, without waiting for paint. */
export class Projector {
  readonly #charts: PaintQueue<Chart>
  readonly #portraits: PaintQueue<ImageRef>
  #plan = NO_PLAN
  #shown = CURTAIN
  #shownMapId?: string

  constructor(
    painters: Painters,
    private readonly publish: (showing: ProjectorState) => void,
  ) {
    const onDone = (): void => this.show(this.#plan)
    this.#charts = new PaintQueue(sameChart, painters.chart, onDone)
    this.#portraits = new PaintQueue((a, b) => a.hash === b.hash, painters.portrait, onDone)
  }

  show(plan: Plan): void {
    this.#plan = plan
    const { map, being, note, veil } = plan
    const chart = this.#charts.request(map?.chart)
    // The display shows a being or a note, and never both.
    const portrait = this.#portraits.request(being ? being.portrait : note?.picture)
    const [paintingMap, paintingPortrait] = [chart, portrait].map((job) =>
      Boolean(job && !job.picture && job.problem === undefined),
    )
    // A map stays up while it is repainted, or it would flicker with every stroke.
    const previousMap = paintingMap && this.#shownMapId === map?.chart.map.id ? this.#shown.map : null
    this.#shownMapId = map?.chart.map.id
    this.#shown = {
      map:
        map && chart?.picture
          ? { name: map.name, description: map.description, picture: chart.picture }
          : previousMap,
      being: being && !paintingPortrait ? { ...being, portrait: portrait?.picture ?? null } : null,
      note: note && !being && !paintingPortrait ? { ...note, picture: portrait?.picture ?? null } : null,
      veil,
    }
    this.publish({
      projection: this.#shown,
      painting: Boolean(paintingMap || paintingPortrait),
      problem: chart?.problem ?? portrait?.problem,
    })
  }
}
