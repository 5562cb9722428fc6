import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { importFiles } from './testing/importing'
import { publish } from './testing/publishing'

const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('spirits', { name: 'Ash', sigil: '007', custom: { Sigil: 'A crowned toad' } })
  draft.put('spirits', { name: 'Yew' })
})

it.each(['csv', 'json'])(
  'carries a rerolled sigil in %s, beside a GM’s own field of that name',
  async (format) => {
    const files = { [`roster.${format}`]: (await publish(format, campaign)).text }
    expect((await importFiles(files)).spirits).toMatchObject([
      { sigil: '007', custom: { Sigil: 'A crowned toad' } },
      { sigil: null },
    ])
    expect((await importFiles(files, { into: campaign })).diff).toEqual([])
  },
)
