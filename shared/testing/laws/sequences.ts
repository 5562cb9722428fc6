import fc from 'fast-check'
import { readCampaignFile, writeCampaignFile } from '@shared/archive'
import { applyDiff, Draft, type Campaign } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import { LinkIndex, withLinksKept } from '@shared/world/prose'
import { checkEdit } from '@shared/systems'
import { EDITS, type Edit } from './edits'

/** Each step is the name of what is done, and the seed that chooses what it is done to. */
export const anySteps = (actions: string[], length: number) =>
  fc.array(fc.tuple(fc.constantFrom(...actions), fc.noShrink(fc.integer())), {
    maxLength: length,
    size: 'max',
  })

export const EVERY_ACTION = [...Object.keys(EDITS), 'undo', 'reload']

/** The campaign after an edit, as the window makes it: links follow, and a refusal changes nothing. */
export function afterEdit(campaign: Campaign, edit: Edit): Campaign {
  try {
    const draft = new Draft(campaign)
    edit(draft)
    const diff = withLinksKept(campaign, () => new LinkIndex(campaign), draft.finish())
    checkEdit(draft, diff)
    return applyDiff(campaign, diff)
  } catch (error) {
    if (error instanceof InputError) return campaign
    throw error
  }
}

export const reloaded = async (campaign: Campaign): Promise<Campaign> =>
  (await readCampaignFile(await writeCampaignFile(campaign))).campaign

export async function afterSteps(start: Campaign, steps: [string, number][]): Promise<Campaign> {
  const past = [start]
  for (const [action, seed] of steps) {
    const campaign = past.at(-1)!
    if (action === 'undo') past.length = Math.max(1, past.length - 1)
    else if (action === 'reload') past.push(await reloaded(campaign))
    else past.push(afterEdit(campaign, await EDITS[action](campaign, seeded(seed))))
  }
  return past.at(-1)!
}
