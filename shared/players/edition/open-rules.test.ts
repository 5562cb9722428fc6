import { expect, test } from 'vitest'
import { edited, emptyCampaign, toDocument } from '@shared/campaign'
import { checkCampaignRules } from '@shared/systems'
import { oddRules, spells } from '@shared/systems/rip/spells'
import { playerEdition } from '.'

test('players get the homebrew spell that a revealed spirit has, and no odd rule', () => {
  const house = { [oddRules.id]: [{ spell: 'Fireball', rule: 'HUSH on Tuesdays' }] }
  const campaign = edited(emptyCampaign({ name: 'Fen', house }), (draft) => {
    const fields = { oddRule: 'HUSH near salt', untilSunrise: true }
    draft.put('homebrew', { id: 'reek', catalogue: spells.id, name: 'Reek', fields })
    draft.put('homebrew', { catalogue: spells.id, name: 'HUSH unused' })
    const sheets = { rip: { fields: { powers: [{ entryId: 'reek', name: 'Reek' }] } } }
    draft.put('spirits', { name: 'Wisp', revealed: true, sheets })
  })
  checkCampaignRules(campaign)

  const edition = toDocument(playerEdition(campaign))
  expect(edition.homebrew).toMatchObject([{ name: 'Reek', fields: { untilSunrise: true } }])
  expect(JSON.stringify(edition)).not.toContain('HUSH')
})
