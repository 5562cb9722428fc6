import type { Campaign, Diff } from '@shared/campaign'
import type { Prompt } from '@shared/rules'
import type { Reply } from './answers'
import { replay, type Attempt } from './attempt'
import { advanceClock, type Passage } from '../clock'
import { writeLog } from '../log'
import { markPlayed } from '../scene/ongoing'
import { spendHere } from '../travel'

export type Performed = { lines: string[] } & (
  { prompt: Prompt } | { prompt: null; diff: Diff; passage: Passage }
)

/** Where a procedure stands after these replies: its next question, or all that it does as one diff. */
export function perform(campaign: Campaign, attempt: Attempt, replies: readonly Reply[]): Performed {
  const { play, prompt } = replay(campaign, attempt, replies)
  if (prompt) return { prompt, lines: play.lines }
  writeLog(play.draft, attempt.title, play.lines)
  const until = spendHere(play.draft, play.minutesSpent)
  markPlayed(play.draft, campaign, until)
  const passage = advanceClock(play.draft, until)
  return { prompt, lines: play.lines, diff: play.draft.finish(), passage }
}
