import { uniqBy } from 'es-toolkit'
import { groupBy, groupByEach } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { byName } from '@shared/base/text'
import type { Campaign, Clue, Id, PlotStep, RefTo } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'
import { canGive, type ClueSource } from './sources'

/** A party will miss one clue and misread another. */
export const ENOUGH_WAYS = 3

export type WayIn = ClueSource | RefTo<'plotSteps' | 'clues'>

const byTruth = byIdentity((clues: Campaign['clues']) =>
  groupBy([...clues.values()].sort(byName), ({ truthId }) => truthId),
)

/** A truth's clues by name, or for null those that have no truth. */
export const cluesOf = ({ clues }: Campaign, truthId: Id | null): readonly Clue[] =>
  byTruth(clues).get(truthId) ?? []

const stepsByClue = byIdentity((steps: Campaign['plotSteps']) =>
  groupByEach(steps.values(), ({ effects }) =>
    effects.flatMap((effect) => (effect.kind === 'clue' ? [effect.clueId] : [])),
  ),
)

/** The steps that will bring a clue to light, or that did. */
export function stepsGiving({ plotSteps }: Campaign, { id, foundAt }: Clue): PlotStep[] {
  const steps = stepsByClue(plotSteps).get(id) ?? []
  return steps.filter(({ outcome }) => !outcome || (outcome.kind === 'happened' && foundAt !== null))
}

function waysToClue(campaign: Campaign, clue: Clue): WayIn[] {
  const ways: WayIn[] = [
    ...clue.sources.filter((source) => canGive(campaign, source)),
    ...stepsGiving(campaign, clue).map(({ id }) => ({ table: 'plotSteps' as const, id })),
  ]
  return ways.length === 0 && clue.foundAt !== null ? [{ table: 'clues', id: clue.id }] : ways
}

/**
 * Each place, living being and step that can give one of a truth's clues. One that gives several counts once,
 * since the party can miss them all together. A clue that is found stays a way in when its sources are gone.
 */
export const waysIn = (campaign: Campaign, truthId: Id): WayIn[] =>
  uniqBy(
    cluesOf(campaign, truthId).flatMap((clue) => waysToClue(campaign, clue)),
    addressOf,
  )
