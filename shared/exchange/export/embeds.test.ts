import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { statblocksOf } from './format'
import { statblockHtml } from './statblocks/statblock-html'

it('sets what a statblock’s notes embed, and labels its secrets', () => {
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('notes', { name: 'Mill', notes: '# Loft\nDry.\n# Cellar\n- [x] ==Wet== %%Deep%%' })
    draft.put('spirits', {
      name: 'Moth',
      ended: true,
      attitude: 'hostile',
      custom: { weakness: 'salt' },
      notes: 'It hums.',
    })
    draft.put('spirits', { id: 'wisp', name: 'Wisp', notes: '![[Mill#Cellar]]\n\n![[Moth]]' })
  })
  const html = statblockHtml(statblocksOf({ campaign, spirits: [campaign.spirits.get('wisp')] })[0])
  expect(html).toContain('☑ <mark>Wet</mark>')
  expect(html.replace(/<[^>]*>/g, '')).toMatch(/\(Secret: Deep\)Moth.*Destroyed Yes.*It hums\./)
  expect(html).not.toMatch(/Dry\.|Hostile|salt/)
})
