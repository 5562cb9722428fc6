import { expect, test } from 'vitest'
import { readCampaignFile, writeCampaignFile } from '@shared/archive'
import { edited, emptyCampaign } from '@shared/campaign'
import { hashOf } from '@shared/archive/testing/campaigns'
import { picturesSaying } from '@shared/base/images/testing/files'
import { playerFile } from '.'

const bytes = picturesSaying('HUSH').png
const portrait = { hash: hashOf(bytes), type: 'image/png', width: 8, height: 8 }

const fileWith = (revealed: boolean) => ({
  campaign: edited(emptyCampaign({ name: 'Test' }), (draft) =>
    draft.put('locations', { id: 'mill', name: 'Mill', portrait, revealed }),
  ),
  images: new Map([[portrait.hash, bytes]]),
})

test('a place’s picture is kept in a campaign file', async () => {
  const { campaign, images } = fileWith(false)
  const read = await readCampaignFile(await writeCampaignFile(campaign, images))
  expect(read.campaign.locations.get('mill').portrait).toEqual(portrait)
  expect([...read.images.get(portrait.hash)]).toEqual([...bytes])
})

test('players get a place’s picture only once it is revealed, and only its pixels', async () => {
  expect((await playerFile(fileWith(false))).images.size).toBe(0)
  const { campaign, images } = await playerFile(fileWith(true))
  const given = images.get(campaign.locations.get('mill').portrait.hash)
  expect(new TextDecoder().decode(bytes)).toContain('HUSH')
  expect(new TextDecoder().decode(given)).not.toContain('HUSH')
})
