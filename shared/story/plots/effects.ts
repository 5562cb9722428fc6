import { fittedName } from '@shared/base/secrets/cuts'
import type { Draft, Effect, Id, Minutes, PlotStep, Campaign } from '@shared/campaign'
import { describeDuration } from '@shared/world/calendar'
import { findClue } from '../clues'

/** Why an effect will be skipped, if it will. */
export function faultOfEffect(campaign: Campaign, effect: Effect): string | undefined {
  if ('spiritId' in effect) {
    const spirit = campaign.spirits.get(effect.spiritId)
    if (!spirit) return 'its spirit was deleted, or never chosen'
    if (spirit.ended) return `${spirit.name} is destroyed`
  }
  if ('locationId' in effect && !campaign.locations.has(effect.locationId))
    return 'its place was deleted, or never chosen'
  if (effect.kind === 'crossing' && !campaign.crossings.has(effect.crossingId))
    return 'its crossing was deleted, or never chosen'
  if (effect.kind === 'clue' && !campaign.clues.has(effect.clueId))
    return 'its clue was deleted, or never chosen'
  return undefined
}

function inWords(campaign: Campaign, effect: Effect): string {
  const place = (id: Id | null): string => campaign.locations.get(id)?.name ?? 'a place'
  const spirit = (id: Id | null): string => campaign.spirits.get(id)?.name ?? 'A spirit'
  switch (effect.kind) {
    case 'veil': {
      const { locationId, amount, duration, fading } = effect
      const lasting = duration
        ? `${fading ? ', fading over' : ' for'} ${describeDuration(duration)}`
        : ' for good'
      return `The Veil at ${place(locationId)} ${amount < 0 ? 'thins' : 'thickens'} by ${Math.abs(amount)}${lasting}`
    }
    case 'move':
      return `${spirit(effect.spiritId)} moves to ${place(effect.locationId)}`
    case 'attitude':
      return `${spirit(effect.spiritId)} ${effect.attitude ? `turns ${effect.attitude}` : 'loses its attitude'}`
    case 'crossing': {
      const crossing = campaign.crossings.get(effect.crossingId)
      return crossing
        ? `The crossing from ${place(crossing.fromId)} to ${place(crossing.toId)} opens`
        : 'A crossing opens'
    }
    case 'clue': {
      const clue = campaign.clues.get(effect.clueId)
      return clue ? `The clue “${clue.name}” comes to light` : 'A clue comes to light'
    }
  }
}

/** "The Veil at the Mill thins by 4 for 3 days." One that will be skipped says so. */
export function describeEffect(campaign: Campaign, effect: Effect): string {
  const fault = faultOfEffect(campaign, effect)
  return `${inWords(campaign, effect)}${fault ? `: skipped, since ${fault}` : ''}.`
}

/**
 * Does what a step does. Its targets are checked in `campaign`, which may be from before other steps, since none
 * deletes anything. `aside` follows the reason of its Veil changes.
 */
export function applyEffects(
  draft: Draft,
  campaign: Campaign,
  step: PlotStep,
  at: Minutes,
  aside = '',
): void {
  for (const [index, effect] of step.effects.entries()) {
    if (faultOfEffect(campaign, effect)) continue
    if (effect.kind === 'veil') {
      const { locationId, amount, duration, fading } = effect
      const reason = fittedName(step.name, aside)
      const id = `${step.id.slice(-80)}-veil-${index}`
      draft.put('veilChanges', { id, reason, locationId, amount, start: at, duration, fading })
    } else if (effect.kind === 'move')
      draft.update('spirits', effect.spiritId as Id, { locationId: effect.locationId })
    else if (effect.kind === 'attitude')
      draft.update('spirits', effect.spiritId as Id, { attitude: effect.attitude })
    else if (effect.kind === 'crossing') draft.update('crossings', effect.crossingId as Id, { closed: false })
    else findClue(draft, effect.clueId as Id, at)
  }
}

/** Does what a step does, and marks it as having happened. */
export function applyStep(
  draft: Draft,
  campaign: Campaign,
  step: PlotStep,
  at: Minutes,
  aside?: string,
): void {
  applyEffects(draft, campaign, step, at, aside)
  draft.update('plotSteps', step.id, { outcome: { kind: 'happened', at } })
}

/** The places and spirits whose Veil or stirring a step changes. */
export const touchedBy = ({ effects }: PlotStep): Id[] =>
  effects.flatMap(
    (effect) => ('spiritId' in effect ? effect.spiritId : effect.kind === 'veil' && effect.locationId) || [],
  )
