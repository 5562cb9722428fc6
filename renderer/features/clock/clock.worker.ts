import { expose } from 'comlink'
import { Draft, type Campaign, type Diff, type Minutes } from '@shared/campaign'
import { advanceClock, type Passage } from '@shared/play'

function passTime(
  campaign: Campaign,
  to: Minutes,
  passRolls: boolean,
  onProgress: (done: number) => void,
): { passage: Passage; diff: Diff } {
  const draft = new Draft(campaign)
  let told = 0
  const report = (done: number): void => {
    if (done >= told + 0.01) onProgress((told = done))
  }
  const passage = advanceClock(draft, to, { passRolls, onProgress: report })
  return { passage, diff: draft.finish() }
}

export type PassTime = typeof passTime

expose(passTime)
