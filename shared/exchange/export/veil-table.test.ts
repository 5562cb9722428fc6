import { expect, it } from 'vitest'
import { Draft, emptyCampaign } from '@shared/campaign'
import { DAY } from '@shared/world/calendar'
import { VEIL_TABLE_EXPORTERS } from './veil-table'

it('includes a step from its minute on, and says that it is only foreseen', async () => {
  const draft = new Draft(emptyCampaign({ name: 'Test' }))
  const mill = draft.put('locations', { name: 'Mill', base: 20 })
  const at = draft.campaign.settings.clock + DAY
  draft.put('plotSteps', {
    plotId: draft.put('plots', { name: 'The Flood' }).id,
    order: 1,
    name: 'The weir breaks',
    trigger: { kind: 'date', at },
    effects: [{ kind: 'veil', locationId: mill.id, amount: -4 }],
  })
  const tableAt = (time) => VEIL_TABLE_EXPORTERS[0]!.write({ campaign: draft.campaign, spirits: [], time })

  expect(await tableAt(at - 1)).not.toContain('weir')
  expect(await tableAt(at)).toContain('The weir breaks, if nobody intervenes')
})
