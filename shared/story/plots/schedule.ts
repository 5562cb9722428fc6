import { Draft, type Campaign, type Id, type Minutes, type Plot, type PlotStep } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { compareText } from '@shared/base/text'
import { applyStep, touchedBy } from './effects'
import { dayRecorder, spiritsBehind, withHaunts } from './manifesting'
import { stepsOf } from './steps'
import { searchFor, type Search, type Wait } from './triggers'

export interface ScheduledStep {
  plot: Plot
  step: PlotStep
  at: Minutes
  /** Why then, as a sentence. */
  reason: string
  /** Its time is now and it waits for no other step, so the GM can decide it. */
  due: boolean
}

/** A step that cannot fire as things stand. The steps after it go on without it. */
export interface StuckStep extends Omit<ScheduledStep, 'at'> {
  at: null
}

/** What every step that is not over will do, if nobody intervenes. */
export interface Schedule {
  /** In the order in which they will happen. */
  coming: ScheduledStep[]
  stuck: StuckStep[]
  byStep: Map<Id, ScheduledStep | StuckStep>
}

type Candidate = Wait & Search

/** The steps of a plot that may be next: the first that is not over, and any behind one that is passed by. */
function candidatesOf(draft: Draft, plot: Plot, now: Minutes, passedBy: Set<Id>): Candidate[] {
  const candidates: Candidate[] = []
  let [previous, since]: [PlotStep | undefined, Minutes] = [undefined, plot.start]
  for (const { id } of stepsOf(draft.original, plot.id)) {
    const step = draft.get('plotSteps', id) as PlotStep
    if (step.outcome) {
      if (!previous || step.outcome.at >= since) [previous, since] = [step, step.outcome.at]
      continue
    }
    const wait = { plot, step, previous, since }
    const found = searchFor(draft.campaign, wait, now)
    candidates.push({ ...wait, ...found })
    // One that watches nothing cannot be helped by another step.
    if (!passedBy.has(id) && (found.at !== null || found.watched)) break
  }
  return candidates
}

function soonest(candidates: Iterable<Candidate[]>): (Candidate & { at: Minutes }) | undefined {
  let first: (Candidate & { at: Minutes }) | undefined
  for (const ofPlot of candidates)
    for (const each of ofPlot)
      if (each.at !== null && (!first || each.at < first.at)) first = { ...each, at: each.at }
  return first
}

/** Lets the steps happen one by one on a copy, so that each sees what those before it did. */
function playOut(campaign: Campaign, passedBy: Set<Id>): Omit<Schedule, 'byStep'> {
  const draft = new Draft(campaign)
  const { clock } = campaign.settings
  const plots = [...campaign.plots.values()].sort((a, b) => compareText(a.id, b.id))
  const waiting = new Map(plots.map((plot) => [plot, candidatesOf(draft, plot, clock, passedBy)]))
  const due = new Set([...waiting.values()].map((ofPlot) => ofPlot.find(({ at }) => at === clock)?.step.id))
  const awaited = plots
    .filter(({ id }) =>
      stepsOf(campaign, id).some(({ trigger, outcome }) => !outcome && trigger.kind === 'manifestation'),
    )
    .map((plot) => [plot, spiritsBehind(campaign, plot)] as const)
  const recordDay = dayRecorder(draft)
  const coming: ScheduledStep[] = []
  for (let next = soonest(waiting.values()); next; next = soonest(waiting.values())) {
    const { plot, step, at, reason } = next
    coming.push({ plot, step, at, reason, due: at === clock && due.has(step.id) })
    const touched = touchedBy(step)
    const isTouched = (ids: Id[] = []): boolean => touched.some((id) => ids.includes(id))
    const disturbed = plots.filter(
      (each) => each === plot || waiting.get(each)?.some(({ watched }) => isTouched(watched)),
    )
    for (const [each, spiritIds] of awaited)
      if (disturbed.includes(each) || isTouched(withHaunts(draft.campaign, spiritIds)))
        for (const id of spiritIds) recordDay(id, at)
    applyStep(draft, step, at)
    for (const each of disturbed) waiting.set(each, candidatesOf(draft, each, at, passedBy))
  }
  const left = [...waiting.values()].flat()
  return {
    coming,
    stuck: left.map(({ plot, step, reason }) => ({ plot, step, reason, at: null, due: false })),
  }
}

/** A step first holds up the rest of its plot, since another plot may yet help it. If none does, it is passed by. */
export const scheduleOf = byIdentity((campaign: Campaign): Schedule => {
  const pending = [...campaign.plotSteps.values()].filter(({ outcome }) => !outcome).length
  const passedBy = new Set<Id>()
  for (;;) {
    const { coming, stuck } = playOut(campaign, passedBy)
    const byStep = new Map([...coming, ...stuck].map((each) => [each.step.id, each]))
    if (byStep.size === pending) return { coming, stuck, byStep }
    for (const { step } of stuck) passedBy.add(step.id)
  }
})

/** The steps that wait for the GM's word now. */
export const dueSteps = (campaign: Campaign): ScheduledStep[] =>
  scheduleOf(campaign).coming.filter(({ due }) => due)
