import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { describeLeftOut, leftOutOf, beingsFor } from './job'

const whole = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('locations', { id: 'mill', name: 'Mill', revealed: true })
  draft.put('locations', { id: 'cellar', name: 'Cellar', parentId: 'mill' })
  draft.put('spirits', { id: 'wisp', name: 'Wisp', locationId: 'mill', revealed: true })
  draft.put('spirits', { name: 'Lurker', locationId: 'mill' })
  draft.put('spirits', { name: 'Rat', locationId: 'cellar', revealed: true })
})

it.each(['statblocks', 'packet'])('accounts for each of a place’s spirits in the players’ %s', (subject) => {
  const [campaign, choices] = [
    playerEdition(whole),
    { subject, table: 'spirits', scope: 'location', locationId: 'mill' },
  ]
  const beingIds = beingsFor(campaign, choices, []).map(({ id }) => id)
  expect(beingIds).toEqual(['wisp'])
  expect(describeLeftOut(leftOutOf({ ...choices, campaign, beingIds }, whole, []))).toBe(
    '1 spirit is left out, as players have not met it. ' +
      '1 spirit is left out, as players do not know that it is here.',
  )
})

it('packs the spirits and the mortals of a place together', () => {
  const campaign = edited(whole, (draft) => {
    draft.put('mortals', { name: 'Miller', locationId: 'mill' })
    draft.put('mortals', { name: 'Pedlar' })
  })
  const choices = { subject: 'pack', table: 'both', scope: 'location', locationId: 'mill' }
  expect(beingsFor(campaign, choices, []).map(({ name }) => name)).toEqual([
    'Lurker',
    'Miller',
    'Rat',
    'Wisp',
  ])
})
