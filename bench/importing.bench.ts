// Reading and planning an import, in Node.
import { expect, test } from '@playwright/test'
import { emptyCampaign } from '@shared/campaign'
import { planImport, readImport } from '@shared/exchange/import'
import { DEFAULT_RULES } from '@shared/rules'
import { repeat, report } from './support/report'

/** As a website's folders are: every page has one name, and links to the next. */
async function timePages(count: number) {
  const files = Array.from({ length: count }, (_, at) => ({
    name: `Site/${at}/index.md`,
    bytes: new TextEncoder().encode(`Page ${at}. See [[${(at + 1) % count}/index]].`),
  }))
  const start = performance.now()
  const batch = await readImport(files, { rules: DEFAULT_RULES })
  const { diff } = planImport(emptyCampaign({ name: 'Site' }), batch, { mode: 'update' })
  const ms = performance.now() - start
  expect(diff).toHaveLength(count)
  return ms
}

test('pages of one name', async () => {
  await timePages(2000)
  const rounds = await repeat(5, async () => ({ few: await timePages(2000), many: await timePages(20_000) }))
  report({
    name: 'Importing 20,000 pages named index.md',
    samples: rounds.map(({ many }) => many),
    against: ['2,000 pages', rounds.map(({ few }) => few)],
    atMost: 12,
  })
})
