import type { Draft, Id, Minutes } from '@shared/campaign'

/** The party has the clue from this time on, so it is revealed too. False if it is gone, or was found before. */
export function findClue(draft: Draft, id: Id, at: Minutes = draft.campaign.settings.clock): boolean {
  if (draft.get('clues', id)?.foundAt !== null) return false
  draft.update('clues', id, { foundAt: at, revealed: true })
  return true
}

/** Takes back a finding that was a mistake, and hides the clue again. */
export function unfindClue(draft: Draft, id: Id): void {
  draft.update('clues', id, { foundAt: null, revealed: false })
}
