// Merging a vault that is imported again, in Node.
import { expect, test } from '@playwright/test'
import { applyDiff, edited, emptyCampaign, type Campaign } from '@shared/campaign'
import { planImport, readImport } from '@shared/exchange/import'
import { DEFAULT_RULES } from '@shared/rules'
import { repeat, report } from './support/report'

/** Once `changed`, the vault's folder has a new name, every page is edited and a tenth of them are renamed. */
async function plan(campaign: Campaign, count: number, changed: boolean) {
  const nameOf = (at: number) => `${changed && at % 10 === 0 ? 'Renamed' : 'Page'} ${at}`
  const files = Array.from({ length: count }, (_, at) => {
    const words = Array.from({ length: 60 }, (_, word) => `w${at}x${word}`).join(' ')
    const link = `[[${nameOf((at + 1) % count)}]]`
    const text = `---\nrival: "${link}"\n---\n${changed ? 'New' : 'Old'} line.\n\n${words}\n\nSee ${link}.`
    const folder = `${changed ? 'Marsh' : 'Fen'}/${at % 2 ? 'Lore' : 'Places'}`
    return { name: `${folder}/${nameOf(at)}.md`, bytes: new TextEncoder().encode(text) }
  })
  const batch = await readImport(files, { rules: DEFAULT_RULES, calendar: campaign.settings.calendar })
  return planImport(campaign, batch, { mode: 'update' })
}

async function timeSecondImport(count: number) {
  const blank = emptyCampaign({ name: 'Fen' })
  const first = applyDiff(blank, (await plan(blank, count, false)).diff)
  const here = edited(first, (draft) => {
    for (const { id, notes } of first.notes.values()) draft.update('notes', id, { notes: `${notes}\nOurs.` })
  })
  const start = performance.now()
  const { records } = await plan(here, count, true)
  const ms = performance.now() - start
  expect(records.filter(({ action, conflicts }) => action === 'update' && !conflicts?.length)).toHaveLength(
    count,
  )
  return ms
}

test('a vault imported again', async () => {
  await timeSecondImport(500)
  const rounds = await repeat(3, async () => ({
    few: await timeSecondImport(500),
    many: await timeSecondImport(5000),
  }))
  report({
    name: 'Merging 5,000 pages that both sides edited',
    samples: rounds.map(({ many }) => many),
    against: ['500 pages', rounds.map(({ few }) => few)],
    atMost: 12,
  })
})
