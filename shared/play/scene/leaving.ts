import type { Being, Draft } from '@shared/campaign'
import { endOf, tableOf } from '@shared/rules'
import { partiesOf } from '../bonds/bonds'
import { advanceClock } from '../clock'
import { appendToLog } from '../log'
import { endsWith, removeFromPlay, setPresent } from './scene'

/** A fight that this leaves with one side ends in the same step. */
const catchUp = (draft: Draft): void => void advanceClock(draft, draft.campaign.settings.clock)

export function sendOut(draft: Draft, beings: Being[]): void {
  for (const being of beings) setPresent(draft, being, false)
  catchUp(draft)
}

/** The GM's word that these are dead or destroyed, which does all that it does in play, or that they are not. */
export function setEnded(draft: Draft, beings: Being[], ended: boolean): void {
  const { campaign } = draft
  const changed = beings.filter((being) => being.ended !== ended)
  const bonds = ended ? [...campaign.bonds.values()] : []
  if (ended) removeFromPlay(draft, changed)
  else for (const being of changed) draft.update(tableOf(being), being.id, { ended })
  appendToLog(
    draft,
    changed.map((being) => ({
      at: campaign.settings.clock,
      title: `${being.name} is ${ended ? '' : 'no longer '}${endOf(being)}`,
      lines: bonds
        .filter((bond) => endsWith(being, bond))
        .map((bond) => `The ${bond.kind} between ${partiesOf(campaign, bond)} ends.`),
    })),
  )
  if (ended) catchUp(draft)
}
