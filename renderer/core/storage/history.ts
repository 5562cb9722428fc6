import { applyPatch, patchBetween } from '@shared/archive'
import { joinDiffs, reverseDiff, type Change, type Diff } from '@shared/campaign'

const MOST_STEPS = 500

interface UndoStep {
  label: string
  diff: Diff
  gesture: object | null
}

export interface UndoHistory {
  done: readonly UndoStep[]
  undone: readonly UndoStep[]
}

export const NO_HISTORY: UndoHistory = { done: [], undone: [] }

/** Validating copies a whole field, so each step would keep every stroke of a map's fog over again. */
export const sharingUnchanged = (diff: Diff): Diff =>
  diff.map((change) => {
    const { before, after } = change
    return before && after
      ? ({ ...change, after: applyPatch(before, patchBetween(before, after)) } as Change)
      : change
  })

/** The step that an edit made in this gesture would join. */
export const stepOfGesture = ({ done }: UndoHistory, gesture: object | null): UndoStep | undefined =>
  gesture && done.at(-1)?.gesture === gesture ? done.at(-1) : undefined

export function withStep(history: UndoHistory, step: UndoStep): UndoHistory {
  const { done } = history
  const last = stepOfGesture(history, step.gesture)
  const steps = last
    ? [...done.slice(0, -1), { ...last, diff: joinDiffs(last.diff, step.diff) }]
    : [...done, step]
  return { done: steps.slice(-MOST_STEPS), undone: [] }
}

/** Moves the newest step from one list to the other, and gives the diff that does the same to the campaign. */
export function moveStep(
  history: UndoHistory,
  direction: 'undo' | 'redo',
): { history: UndoHistory; diff: Diff } | null {
  const [from, to] = direction === 'undo' ? (['done', 'undone'] as const) : (['undone', 'done'] as const)
  const step = history[from].at(-1)
  if (!step) return null
  const diff = reverseDiff(step.diff)
  const moved = { label: step.label, diff, gesture: null }
  return { history: { ...history, [from]: history[from].slice(0, -1), [to]: [...history[to], moved] }, diff }
}
