import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { writeVault } from './vault/vault'
import { publish } from '../testing/publishing'
import { readPdf } from '../testing/read-pdf'

// A RIP spirit's odd rules are secret, and come from its sheet, which players do get.
const tapTap = [...sampleCampaign().spirits.values()].find(({ name }) => name === 'Tap-Tap')!
const campaign = playerEdition(
  edited(sampleCampaign(), (draft) => draft.update('spirits', tapTap.id, { revealed: true })),
)
const spirits = [campaign.spirits.get(tapTap.id)!]

async function exported(format, edition) {
  if (format === 'vault')
    return writeVault({ campaign, edition, images: new Map() }).get('Spirits/Tap-Tap.md')
  const { output, text } = await publish(format, campaign, { spirits, edition })
  return format === 'pdf' ? (await readPdf(output)).text : text
}

it.each([
  'text',
  'markdown',
  'pdf',
  'html',
  'obsidian',
  'homebrewery',
  'foundry',
  'foundry-journal',
  'vault',
])('keeps a rule system’s secret section from players, in %s', async (format) => {
  expect(await exported(format, 'gm')).toContain('Rule of Detect Life')
  const text = await exported(format, 'player')
  expect(text).toContain('Detect Life')
  expect(text).not.toMatch(/Rule of|hibernating/)
})
