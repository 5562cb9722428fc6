import { applyDiff, emptyCampaign } from '@shared/campaign'
import { planImport, readImport } from '@shared/exchange/import'
import { DEFAULT_RULES } from '@shared/rules'

const ROUNDS = 3

function rosterOf(rows: number) {
  const stats = [',14,10,11,,', ',,,,3+1,', ',,,,,Knight', 'undeath,20,9,12,,']
  const lines = Array.from(
    { length: rows },
    (_, row) =>
      `Sídhe ${row},${stats[row % stats.length]},Fen ${Math.floor(row / 10)},"fen, shy",Demesne,Seen at dusk.`,
  )
  const text = ['name,type,POW,INS,CHA,HD,rank,location,tags,powers,notes', ...lines].join('\n')
  return { rows, file: { name: 'roster.csv', bytes: new TextEncoder().encode(text) } }
}

/** From bytes to a campaign, and then again, when every row has to be matched with its spirit. */
async function timeToImport({ rows, file }: ReturnType<typeof rosterOf>) {
  const start = performance.now()
  let campaign = emptyCampaign({ name: 'Benchmark' })
  for (let pass = 0; pass < 2; pass++) {
    const batch = await readImport([file], { rules: DEFAULT_RULES })
    campaign = applyDiff(campaign, planImport(campaign, batch, { mode: 'update' }).diff)
  }
  if (campaign.spirits.size !== rows)
    throw new Error(`${campaign.spirits.size} of ${rows} rows were imported.`)
  return performance.now() - start
}

/** The time to import 10,000 rows over the time for 1,000, which should be at most 12. */
export async function importRatio() {
  const [small, large] = [rosterOf(1000), rosterOf(10_000)]
  await timeToImport(large)
  const ratios = []
  for (let round = 0; round < ROUNDS; round++) {
    // Ten small runs last as long as a large one, so both meet their share of garbage collection.
    let total = 0
    for (let run = 0; run < 10; run++) total += await timeToImport(small)
    ratios.push((await timeToImport(large)) / (total / 10))
  }
  return ratios.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]!
}
