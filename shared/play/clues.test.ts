import { expect, it } from 'vitest'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { edited } from '@shared/campaign'
import { inTimeOrder, tickClue } from '.'

it('logs a finding once, and hides the clue when it is taken back', () => {
  const campaign = edited(fenCampaign(), (draft) => {
    draft.remove('log', draft.campaign.log.keys())
    draft.put('clues', { id: 'boot', name: 'A boot' })
    for (const found of [true, true, false]) tickClue(draft, 'boot', found)
  })
  expect(inTimeOrder(campaign.log).map(({ title }) => title)).toEqual([
    'Clue found: A boot',
    'Clue not found after all: A boot',
  ])
  expect(campaign.clues.get('boot')).toMatchObject({ foundAt: null, revealed: false })
})
