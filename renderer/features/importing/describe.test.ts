import { expect, it } from 'vitest'
import { importFiles } from '@shared/exchange/testing/importing'
import { describeImported, secretPartsOf } from './describe'

it('shows what each page of a vault keeps secret', async () => {
  const { campaign, records } = await importFiles({
    'Fen/Moulin.md': 'Un moulin.\n\n## Notes MJ\nIl est hanté.\n\n> [!secret] Secrets\n> Par Anne.',
    'Fen/Pont.md': 'Un pont.\n\n## Les PJ\nIls passent.',
  })
  expect(records.map((record) => secretPartsOf(campaign, record))).toEqual([
    ['## Notes MJ\nIl est hanté.', 'Par Anne.'],
    [],
  ])
  expect(records.map((record) => describeImported(campaign, campaign, record))).toEqual([
    '2 secret parts · Note',
    'Note',
  ])
})

it('counts the secret column of each table once', async () => {
  const table = '| Who | Twist |\n|---|---|\n| Ann | Dead |\n| Tom | Liar |'
  const { campaign, records } = await importFiles({ 'Fen/Folk.md': `%%Hush%%\n\n${table}\n\n${table}` })
  expect(secretPartsOf(campaign, records[0])).toEqual(['Hush', 'Twist · Dead · Liar', 'Twist · Dead · Liar'])
})
