import type { Campaign, Underway } from '@shared/campaign'
import { messageOf, orRefusal } from '@shared/base/errors'
import { SheetGap, type Answer, type Prompt } from '@shared/rules'
import { findSystem } from '@shared/systems'
import { checkAnswer } from './answers'
import { overruledLine, replay, type Attempt } from './attempt'
import { questionIn } from './questions'
import { allTimers, timerAttempt } from '../clock'
import { actionsAt, contextFor } from '../context'

interface Located {
  attempt: Attempt
  topic?: string
  barred?: string
}

/** The procedure as the campaign now offers it; null if it no longer does. */
export function locate(
  campaign: Campaign,
  { systemId, source, id, title, seed, overruled }: Underway,
): Located | null {
  if (source === 'timer') {
    const timer = allTimers(campaign).find((each) => each.id === id && each.at <= campaign.settings.clock)
    return timer ? { attempt: timerAttempt(timer) } : null
  }
  const system = findSystem(campaign, systemId)
  const action = system && actionsAt(contextFor(campaign, system), system).find((each) => each.id === id)
  if (!system || !action) return null
  const { topic, barred } = action
  const run: Attempt['run'] = (play) => {
    if (barred) play.say(overruledLine(barred))
    return action.run(play)
  }
  return { attempt: { system, title, seed, run }, topic, barred: overruled ? undefined : barred }
}

export interface Asking {
  state: 'asking'
  prompt: Prompt
  /** The prompt as it is kept beside its answer. */
  question(): string
  /** What has happened so far. */
  lines: string[]
  /** The replies that still hold. */
  replies: Underway['replies']
  /** What would be asked after this answer, if anything. */
  after(answer: Answer): Prompt | null
}

interface Halted {
  state: 'barred' | 'stuck'
  reason: string
  /** What must be filled in before it can go on. */
  lacking?: SheetGap
}

export type Standing = { topic?: string } & (Asking | Halted)

const GONE: Standing = { state: 'stuck', reason: 'Things have changed, and this can no longer be done.' }

/** Adds an answer to the replies so far. Throws an InputError that names what is wrong with it. */
export function withReply(
  { prompt, question, replies }: Asking,
  answer: Answer,
  ruled = false,
): Underway['replies'] {
  checkAnswer(prompt, answer)
  return [...replies, { answer, ruled, asked: question() }]
}

function asking(campaign: Campaign, attempt: Attempt, given: Underway['replies']): Standing {
  const { play, prompt, used } = replay(campaign, attempt, given)
  // Only an answer finishes a procedure. If a change to the campaign would, the last question is asked again.
  if (!prompt) return used > 0 ? asking(campaign, attempt, given.slice(0, used - 1)) : GONE
  const replies = given.slice(0, used)
  const after = (answer: Answer): Prompt | null =>
    orRefusal(() => replay(campaign, attempt, [...replies, { answer }])).value?.prompt ?? null
  const question = (): string => questionIn(campaign, prompt)
  return { state: 'asking', prompt, question, lines: play.lines, replies, after }
}

/** Where a procedure stands in the campaign as it is now, which may have changed since it began. */
export function standingOf(campaign: Campaign, underway: Underway): Standing {
  try {
    const located = locate(campaign, underway)
    if (!located) return GONE
    const { attempt, topic, barred } = located
    return {
      topic,
      ...(barred ? { state: 'barred', reason: barred } : asking(campaign, attempt, underway.replies)),
    }
  } catch (error) {
    // Whatever went wrong, the GM must be able to cancel: the procedure would come back after a restart.
    return {
      state: 'stuck',
      reason: messageOf(error),
      lacking: error instanceof SheetGap ? error : undefined,
    }
  }
}
