import { readdirSync, readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { toDocument } from '@shared/campaign'
import { FORMAT_VERSION, migrate, MIGRATIONS, readCampaignFile } from '.'
import { openContainer } from './container'
import { decodeTables } from './tables'

const fixtures = new URL('fixtures/', import.meta.url)
const fixture = (version) => readFileSync(new URL(`version-${version}.veil`, fixtures))
const released = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1)

it('has a fixture of every released version, and a migration from each but the last', () => {
  expect(readdirSync(fixtures).sort()).toEqual(released.map((version) => `version-${version}.veil`).sort())
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1)
})

it.each(released)('opens a file written by version %i', async (version) => {
  expect(JSON.parse(Buffer.from(unzipSync(fixture(version))['manifest.json']).toString()).format).toBe(
    version,
  )
  const { campaign, images } = await readCampaignFile(fixture(version))
  expect(campaign.locations.get('village').pin.at).toEqual([250, 150])
  expect(campaign.spirits.get('wisp')).toMatchObject({
    name: 'Sídhe Wisp',
    sheets: { veil: { fields: { hd: '3+1' } } },
  })
  expect(campaign.trash.size).toBe(1)
  expect(images.size).toBe(2)
})

it('drops or alters no field of the present version, as a schema changed without a migration would', async () => {
  const file = fixture(FORMAT_VERSION)
  const written = decodeTables((await openContainer(file)).entries)
  expect(toDocument((await readCampaignFile(file)).campaign)).toMatchObject(written)
})

it('runs the migrations after a version, in order', () => {
  const steps = ['to 2', 'to 3', 'to 4'].map((step) => (tables) => ({ ran: [...tables.ran, step] }))
  expect(migrate({ ran: [] }, 2, steps)).toEqual({ ran: ['to 3', 'to 4'] })
  expect(migrate({ ran: [] }, 4, steps)).toEqual({ ran: [] })
})
