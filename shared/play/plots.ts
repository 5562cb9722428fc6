import type { Draft, Minutes, PlotStep } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { applyStep, describeEffect, titleOfStep } from '@shared/story/plots'
import { checkTime, formatTime } from '@shared/world/calendar'
import { appendToLog, writeLog, type NewLogEntry } from './log'

function pendingStep(draft: Draft, id: PlotStep['id']): PlotStep {
  const step = draft.get('plotSteps', id)
  if (!step) throw new InputError('That step no longer exists.')
  if (step.outcome)
    throw new InputError(
      `“${step.name}” has already ${step.outcome.kind === 'averted' ? 'been averted' : 'happened'}.`,
    )
  return step
}

/** Makes a step happen at the campaign's clock, and gives what the log should say. */
export function fireStep(draft: Draft, id: PlotStep['id']): NewLogEntry {
  const { campaign } = draft
  const [step, at] = [pendingStep(draft, id), campaign.settings.clock]
  const effects = step.effects.map((effect) =>
    effect.kind === 'clue' && campaign.clues.get(effect.clueId)?.foundAt != null
      ? `The clue “${campaign.clues.get(effect.clueId)?.name}” was already found.`
      : describeEffect(campaign, effect),
  )
  applyStep(draft, campaign, step, at)
  const lines = [step.words, step.omen && `Omen: ${step.omen}`, ...effects].filter(Boolean)
  return { at, title: titleOfStep(campaign, step), lines }
}

/** The step happens now, whether or not it is due. */
export const letHappen = (draft: Draft, id: PlotStep['id']): void => appendToLog(draft, [fireStep(draft, id)])

/** The step fires no sooner than `until`, and then only once its trigger is met. */
export function delay(draft: Draft, id: PlotStep['id'], until: Minutes): void {
  const step = pendingStep(draft, id)
  const { calendar, clock } = draft.campaign.settings
  if (until <= clock) throw new InputError('A step can only be delayed until a time that is still to come.')
  checkTime(calendar, until)
  draft.update('plotSteps', id, { notBefore: until })
  writeLog(draft, `Delayed: ${titleOfStep(draft.campaign, step)}`, [
    `It will not happen before ${formatTime(calendar, until)}.`,
  ])
}

/** The step never happens, and the next one waits from now. */
export function avert(draft: Draft, id: PlotStep['id']): void {
  const step = pendingStep(draft, id)
  draft.update('plotSteps', id, { outcome: { kind: 'averted', at: draft.campaign.settings.clock } })
  writeLog(draft, `Averted: ${titleOfStep(draft.campaign, step)}`)
}
