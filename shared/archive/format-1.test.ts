import { expect, it } from 'vitest'
import { underwaySchema } from '@shared/campaign'
import { standingOf } from '@shared/play'
import { readCampaignFile, unfinishedAction } from '.'
import { jsonFixture, readFixture } from './testing/fixtures'

it('ends only the spirit that format 1 tagged destroyed and the mortal that it tagged dead', async () => {
  const { spirits, mortals } = (await readCampaignFile(readFixture(1, 'sample.veil'))).campaign
  const ended = [...spirits.values(), ...mortals.values()].filter((being) => being.ended)
  expect(ended.map(({ name, tags }) => [name, tags])).toEqual([
    ['Marsh Light', ['fen']],
    ['Tam the Eeler', ['villager']],
  ])
  expect(spirits.get('tagged').tags).toEqual(['dead', 'fen'])
})

it('goes on with an action that was left unfinished in format 1', async () => {
  const { campaign } = await readCampaignFile(readFixture(1, 'sample.veil'))
  const [kept] = Object.values(JSON.parse(jsonFixture(1, 'local-storage.json')['veilkeeper.underway']))
  expect(standingOf(campaign, underwaySchema.parse(unfinishedAction(kept)))).toMatchObject({
    state: 'asking',
    replies: { length: 2 },
    prompt: { label: 'Wren Teasel’s Will save' },
  })
})
