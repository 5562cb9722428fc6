import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { statblockOf } from '@shared/systems'
import { homebrewCampaign } from '@shared/systems/testing/homebrew'
import { importFiles } from './testing/importing'
import { publish } from './testing/publishing'

const campaign = edited(homebrewCampaign('trip'), (draft) => {
  draft.update('homebrew', 'own-innate', { name: 'Curdle' })
})
const statblocksIn = (each) => [...each.spirits.values()].map((spirit) => statblockOf(each, spirit))

describe.each(['csv', 'json'])('a roster with homebrew, as %s', (format) => {
  const files = async () => ({ [`roster.${format}`]: (await publish(format, campaign)).text })

  it('comes back with the same kinds and statblocks', async () => {
    const emptied = edited(campaign, (draft) => draft.remove('spirits', campaign.spirits.keys()))
    const imported = await importFiles(await files(), { into: emptied })
    expect(statblocksIn(imported.campaign)).toEqual(statblocksIn(campaign))
    expect(imported.spirits.map(({ kind }) => kind)).toEqual(
      [...campaign.spirits.values()].map(({ kind }) => kind),
    )
  })

  it('changes nothing in its own campaign, though what its spirits picked has been renamed since', async () => {
    const into = edited(campaign, (draft) => {
      for (const { id, name } of campaign.homebrew.values())
        draft.update('homebrew', id, { name: `New ${name}` })
    })
    const { text } = await publish(format, into)
    expect((await importFiles({ [`roster.${format}`]: text }, { into })).diff).toEqual([])
  })

  it('keeps what a kind always has in a campaign that lacks the kind', async () => {
    const imported = await importFiles(await files())
    expect(JSON.stringify(statblocksIn(imported.campaign))).toContain('Curdle')
  })
})
