import { Draft, type Campaign } from '@shared/campaign'
import type { Action, Prompt, RuleSystem } from '@shared/rules'
import { checkAnswer, describeRoll, isStale, type Reply } from './answers'
import { SystemPlay } from '../play'

/** One go at a procedure. With the replies so far, it says exactly where the procedure stands. */
export interface Attempt {
  system: RuleSystem
  /** Its heading in the log. */
  title: string
  run: Action['run']
  seed: string
}

export const overruledLine = (barred: string): string => `The GM overrules: ${barred}`

/** Logs that the GM went against the rules, once for each reason. */
function noteOverruling(play: SystemPlay, barred: string | undefined): void {
  if (barred && !play.lines.includes(overruledLine(barred))) play.say(overruledLine(barred))
}

/** Plays a procedure on a draft of its own, as far as the replies go. It is finished when there is no prompt. */
export function replay(
  campaign: Campaign,
  { system, run, seed }: Attempt,
  replies: readonly Reply[],
): { play: SystemPlay; prompt: Prompt | null; used: number } {
  const play = new SystemPlay(system, new Draft(campaign), seed)
  const procedure = run(play)
  let step = procedure?.next()
  let used = 0
  for (; procedure && step && !step.done; used++) {
    const prompt = step.value
    const reply = replies[used]
    if (!reply || isStale(campaign, prompt, reply)) return { play, prompt, used }
    checkAnswer(prompt, reply.answer)
    if (prompt.kind === 'roll') play.say(describeRoll(prompt, reply.answer as number[], reply.ruled))
    if (prompt.kind === 'choice')
      noteOverruling(play, prompt.options.find(({ value }) => value === reply.answer)?.barred)
    step = procedure.next(reply.answer)
  }
  return { play, prompt: null, used }
}
