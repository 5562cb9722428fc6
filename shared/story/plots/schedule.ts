import { intersection, without } from 'es-toolkit'
import { Draft, type Campaign, type Id, type Minutes, type Plot, type PlotStep } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity, byInputs, sameItems } from '@shared/base/memo'
import { compareText } from '@shared/base/text'
import { heldSpirits } from '@shared/rules'
import { BOND_KINDS } from '@shared/systems'
import { applyEffects, touchedBy } from './effects'
import { awaitedSpirits, dayRecorder } from './manifesting'
import { pendingSteps, stepsOf } from './steps'
import { ownerName, searchFor, type Search, type Wait } from './triggers'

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

const READ_WHOLE = [
  'plots',
  'maps',
  'locations',
  'zones',
  'routes',
  'veilChanges',
  'events',
  'homebrew',
  'systems',
] as const

type Candidate = Wait & Search

/** One playing out of the steps. */
interface Run {
  /** Holds their effects. */
  draft: Draft
  happened: Map<Id, PlotStep>
  /** The steps that hold up nothing while they cannot fire. */
  passedBy: Set<PlotStep>
}

/** The steps of a plot that may be next: the first that is not over, and any behind one that is passed by. */
function candidatesOf({ draft, happened, passedBy }: Run, plot: Plot, now: Minutes): Candidate[] {
  const candidates: Candidate[] = []
  let [previous, since]: [PlotStep | undefined, Minutes] = [undefined, plot.start]
  const steps = stepsOf(draft.original, plot.id).map((step) => happened.get(step.id) ?? step)
  const reached = steps.findLastIndex(({ outcome }) => outcome?.kind === 'happened')
  for (const [index, step] of steps.entries()) {
    if (step.outcome) {
      if (!previous || step.outcome.at >= since) [previous, since] = [step, step.outcome.at]
      continue
    }
    const wait = { plot, step, previous, since }
    const found = searchFor(draft, wait, now)
    candidates.push({ ...wait, ...found })
    const isPassedBy = index < reached || passedBy.has(step)
    if (found.at !== null || !isPassedBy) break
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
function playOut(campaign: Campaign, passedBy: Set<PlotStep>): Schedule {
  const draft = new Draft(campaign)
  const run: Run = { draft, happened: new Map(), passedBy }
  const { clock } = campaign.settings
  const plots = [...campaign.plots.values()].sort((a, b) => compareText(a.id, b.id))
  const waiting = new Map(plots.map((plot) => [plot, candidatesOf(run, plot, clock)]))
  const due = new Set([...waiting.values()].map((ofPlot) => ofPlot.find(({ at }) => at === clock)?.step.id))
  const recordDay = dayRecorder(draft)
  const coming: ScheduledStep[] = []
  for (let next = soonest(waiting.values()); next; next = soonest(waiting.values())) {
    const { plot, step, at, reason } = next
    coming.push({ plot, step, at, reason, due: at === clock && due.has(step.id) })
    const touched = touchedBy(step)
    const disturbed = plots.filter(
      (each) =>
        each === plot ||
        waiting.get(each)?.some(({ watched }) => touched.some((id) => watched?.includes(id))),
    )
    recordDay(without(disturbed, plot), touched, at)
    applyEffects(draft, campaign, step, at)
    run.happened.set(step.id, { ...step, outcome: { kind: 'happened', at } })
    for (const each of disturbed) waiting.set(each, candidatesOf(run, each, at))
  }
  const left = [...waiting.values()].flat()
  const stuck = left.map(({ plot, step, reason }) => ({ plot, step, reason, at: null, due: false }))
  return { coming, stuck, byStep: new Map([...coming, ...stuck].map((each) => [each.step.id, each])) }
}

function keepsOrder(campaign: Campaign, { coming }: Schedule): boolean {
  return [...groupBy(coming, ({ plot }) => plot.id)].every(([plotId, ofPlot]) => {
    const fired = ofPlot.map(({ step }) => step)
    return sameItems(fired, intersection(stepsOf(campaign, plotId), fired))
  })
}

/**
 * At first, no step that cannot fire holds up its plot. If one of them is then helped and comes late, its plot waits
 * for it after all, unless the help needs that plot to go on.
 */
function workOut(campaign: Campaign): Schedule {
  const pending = pendingSteps(campaign)
  const unhindered = playOut(campaign, new Set(pending))
  if (keepsOrder(campaign, unhindered)) return unhindered
  const passedBy = new Set(unhindered.stuck.map(({ step }) => step))
  for (;;) {
    const schedule = playOut(campaign, passedBy)
    const isHeldUp = ({ id, outcome }: PlotStep): boolean => !outcome && !schedule.byStep.has(id)
    const blocking = schedule.stuck.findLast(({ plot }) => stepsOf(campaign, plot.id).some(isHeldUp))
    if (!blocking) return schedule
    passedBy.add(blocking.step)
  }
}

/** All that a schedule is worked out from, but for the clock and the sightings. */
export function inputsOfSchedule(campaign: Campaign): [object, ...unknown[]] {
  const { plotSteps, plots, settings, spirits } = campaign
  if (pendingSteps(campaign).length === 0) return [plotSteps]
  const awaited = [...awaitedSpirits(campaign).values()].flat()
  const held = heldSpirits(campaign, BOND_KINDS)
  return [
    plotSteps,
    ...READ_WHOLE.map((table) => campaign[table]),
    ...[settings.calendar, settings.house, settings.base, settings.seed],
    ...Array.from(plots.values(), (plot) => ownerName(campaign, plot)),
    ...awaited.flatMap((id) => [spirits.get(id), held.has(id)]),
  ]
}

/** Most edits, and most timers, change nothing that a plot waits for. */
export const scheduleOf = byIdentity(
  byInputs(
    (campaign: Campaign) => [...inputsOfSchedule(campaign), campaign.settings.clock, campaign.sightings],
    workOut,
  ),
)

/** The steps that wait for the GM's word now. */
export const dueSteps = (campaign: Campaign): ScheduledStep[] =>
  scheduleOf(campaign).coming.filter(({ due }) => due)
