import type { Draft, Id } from '@shared/campaign'
import { findClue, unfindClue } from '@shared/story/clues'
import { writeLog } from './log'

/** The GM's tick beside a clue. The log tells of both ways, so that it never ends on a finding that was taken back. */
export function tickClue(draft: Draft, id: Id, found: boolean): void {
  const clue = draft.get('clues', id)
  if (!clue || found === (clue.foundAt !== null)) return
  if (found) findClue(draft, id)
  else unfindClue(draft, id)
  writeLog(draft, `${found ? 'Clue found' : 'Clue not found after all'}: ${clue.name}`)
}
