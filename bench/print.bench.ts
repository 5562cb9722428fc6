// Printing a bestiary through the built command.
import { writeFile } from 'node:fs/promises'
import { expect, test } from '@playwright/test'
import { writeCampaignFile } from '@shared/archive'
import { runCli } from '../e2e/support/command'
import { campaignOf } from './support/campaigns'
import { report } from './support/report'

const MOST_MEGABYTES = 400
/** Makes the command end by telling what it used. */
const TELL_USAGE = `process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`

async function print(count: number) {
  const [file, out] = ['veil', 'pdf'].map((extension) => test.info().outputPath(`${count}.${extension}`))
  await writeFile(file, await writeCampaignFile(campaignOf(count)))
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(TELL_USAGE)}` }
  const { code, stdout, stderr } = await runCli(['statblocks', file, '--out', out], { env })
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout)
  return { ms: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 }
}

test('printing a bestiary', async () => {
  const [few, many] = [await print(500), await print(2000)]
  report({
    name: 'Printing 2,000 spirits: processor time',
    samples: [many.ms],
    against: ['500 spirits', [few.ms]],
    atMost: 4,
  })
  report({
    name: 'Printing 2,000 spirits: peak memory',
    samples: [many.megabytes],
    against: ['the limit', [MOST_MEGABYTES]],
    atMost: 1,
    unit: 'MB',
  })
})
