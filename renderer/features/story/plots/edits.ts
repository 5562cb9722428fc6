import { LIMITS } from '@shared/base/limits'
import { shortened } from '@shared/base/text'
import type { Court, Draft, Effect, Id, Plot, PlotStep, Being } from '@shared/campaign'
import { tableOf } from '@shared/rules'
import { stepsOf } from '@shared/story/plots'
import { DAY } from '@shared/world/calendar'

const WEEK = 7 * DAY

/** Adds a step to a plot's end, in the place of the step before it. */
export function addStep(draft: Draft, plotId: Id): PlotStep {
  const last = stepsOf(draft.campaign, plotId).at(-1)
  return draft.put('plotSteps', {
    plotId,
    order: (last?.order ?? 0) + 1,
    name: 'New step',
    locationId: last?.locationId ?? null,
    trigger: { kind: 'after', minutes: WEEK },
  })
}

/** Swaps a step with the one before or after it. */
export function moveStep(draft: Draft, { id, plotId }: PlotStep, by: -1 | 1): void {
  const steps = stepsOf(draft.campaign, plotId)
  const index = steps.findIndex((step) => step.id === id)
  const [moved, other] = [steps[index], steps[index + by]]
  if (!moved || !other) return
  // All are numbered afresh, since a step restored from the trash may share its number.
  for (const [position, step] of steps
    .with(index, other)
    .with(index + by, moved)
    .entries())
    draft.update('plotSteps', step.id, { order: position + 1 })
}

/** A spirit's haunt, or the first place in a court's territory. */
const homeOf = (owner: Being | Court): Id | null =>
  'territory' in owner
    ? (owner.territory.find(({ table }) => table === 'locations')?.id ?? null)
    : owner.locationId

/** A plot in which a want is hinted at, then demanded, then taken. The want is kept where players never look. */
export function plotFromWant(draft: Draft, owner: Being | Court): Plot {
  const table = 'territory' in owner ? 'courts' : tableOf(owner)
  const [want, locationId] = [owner.wants.trim(), homeOf(owner)]
  const plot = draft.put('plots', {
    name: `What ${shortened(owner.name, LIMITS.nameLength / 3)} wants`,
    owner: { table, id: owner.id },
    start: draft.campaign.settings.clock,
  })
  const thinning = (amount: number, duration: number | null): Effect[] =>
    locationId ? [{ kind: 'veil', locationId, amount, duration, fading: false }] : []
  const anger: Effect[] =
    'attitude' in owner && owner.attitude.toLowerCase() !== 'hostile'
      ? [{ kind: 'attitude', spiritId: owner.id, attitude: 'hostile' }]
      : []

  const steps = [
    {
      name: 'First signs',
      words: `It grows restless over what it wants: ${want}`,
      omen: 'Animals shy from the place, and those who sleep near it share one dream.',
      wait: 3 * DAY,
      effects: thinning(-1, WEEK),
    },
    {
      name: 'The demand',
      words: 'It finds a mortal who will listen, says what it wants, and gives them two weeks.',
      omen: 'Somebody comes home pale, repeating words that are not their own.',
      wait: WEEK,
      effects: thinning(-2, 2 * WEEK),
    },
    {
      name: 'The reckoning',
      words: 'Nobody has answered, so it sets out to take what it wants, whoever is in the way.',
      omen: 'Flames lean towards the place, and the night there makes no sound.',
      wait: 2 * WEEK,
      effects: [...thinning(-4, null), ...anger],
    },
  ]
  for (const [index, { wait, ...step }] of steps.entries())
    draft.put('plotSteps', {
      ...step,
      plotId: plot.id,
      order: index + 1,
      locationId,
      trigger: { kind: 'after', minutes: wait },
    })
  return plot
}
