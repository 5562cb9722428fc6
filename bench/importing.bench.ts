// Reading and planning an import, in Node.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from '@playwright/test'
import { twoColourPng } from '@shared/base/images/testing/files'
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
  expect(diff.filter(({ table }) => table === 'notes')).toHaveLength(count)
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

const FOLDERS = ['Places', 'Spirits', 'NPCs', 'Factions', 'Lore']

/** Pages of every kind, each with properties, links and a picture, of which there is one to ten pages. */
function vaultOf(count: number) {
  const pages = Array.from({ length: count }, (_, at) => {
    const place = Math.floor(at / 10) * 5
    const text = [
      `---\naliases: [Alias ${at}]\ntags: [fen/${at % 20}]\nimage: "[[${at % (count / 10)}.png]]"\nmood: grim`,
      `location: "[[Page ${place === at ? 5 : place}]]"\nrival: "[[Page ${(at + 7) % count}]]"\nsystem: mythras\nPOW: 12\n---`,
      `![[img/${at % (count / 10)}.png|300]] See [[Alias ${(at + 1) % count}]] and [[Page ${(at * 3) % count}#Past]].`,
      'The reeds stand still, and something moves between them. '.repeat(30),
    ].join('\n')
    return { name: `Vault/${FOLDERS[at % 5]}/Page ${at}.md`, bytes: new TextEncoder().encode(text) }
  })
  const pictures = Array.from({ length: count / 10 }, (_, at) => ({
    name: `Vault/img/${at}.png`,
    bytes: new Uint8Array(Buffer.concat([twoColourPng(64, 64), Buffer.alloc(50_000, `${at} `)])),
  }))
  return [...pages, ...pictures]
}

function bytesInUse() {
  setFlagsFromString('--expose-gc')
  // The second collection waits for the first to have freed its buffers.
  runInNewContext('gc(); gc()')
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** Memory is all that the files, their reading and the plan hold at the end. */
async function importVault(count: number) {
  const before = bytesInUse()
  const files = vaultOf(count)
  const campaign = emptyCampaign({ name: 'Vault' })
  const start = performance.now()
  const batch = await readImport(files, { rules: DEFAULT_RULES, calendar: campaign.settings.calendar })
  const plan = planImport(campaign, batch, { mode: 'update' })
  const ms = performance.now() - start
  const megabytes = (bytesInUse() - before) / 2 ** 20
  expect([files.length, plan.records.length, batch.images.size]).toEqual([
    count + count / 10,
    count,
    count / 10,
  ])
  return { ms, megabytes }
}

test('a vault with pictures', async () => {
  await importVault(1000)
  const rounds = await repeat(5, async () => ({ few: await importVault(500), many: await importVault(5000) }))
  for (const [name, figure, unit] of [
    ['Importing 5,000 pages with 500 pictures', 'ms', 'ms'],
    ['Memory for 5,000 pages with 500 pictures', 'megabytes', 'MB'],
  ] as const)
    report({
      name,
      samples: rounds.map(({ many }) => many[figure]),
      against: ['a tenth of that', rounds.map(({ few }) => few[figure])],
      atMost: 12,
      unit,
    })
})

const STATBLOCKS = [
  'Medium undead, chaotic evil\nArmor Class 12\nHit Points 22 (5d8)\nSpeed 0 ft., fly 50 ft.\nSTR DEX CON INT WIS CHA\n1 (-5) 14 (+2) 11 (+0) 10 (+0) 10 (+0) 11 (+0)\nChallenge 1 (200 XP)\nActions\nCold Touch. +4 to hit, 10 (3d6) necrotic damage.',
  'Creature 4\nPerception +10; darkvision\nAC 20; Fort +8, Ref +11, Will +9\nHP 30\nMelee cold rope +13, Damage 2d6+2 void',
  'STR 0 CON 0 SIZ 60 DEX 70 INT 65 POW 85\nMP 17  Move 8\nSanity Loss: 1/1D6',
  'INT 12 POW 25 CHA 10\nSkills: Spectral Combat 85%, Stealth 60%',
  'AC 14, HP 15, ATK 1 touch +3 (1d6), MV near, S +2, D +2, LV 3',
]

/** The statblocks of five games, by turns. */
async function timePaste(count: number) {
  const text = Array.from({ length: count }, (_, at) => `Shade ${at}\n${STATBLOCKS[at % 5]}`).join('\n\n')
  const campaign = emptyCampaign({ name: 'Bestiary' })
  const start = performance.now()
  const batch = await readImport([{ name: 'Pasted text', bytes: new TextEncoder().encode(text) }], {
    rules: DEFAULT_RULES,
    calendar: campaign.settings.calendar,
  })
  const { records } = planImport(campaign, batch, { mode: 'update' })
  const ms = performance.now() - start
  const systems = new Set(batch.spirits.flatMap(({ values }) => Object.keys(values.sheets)))
  expect([records.length, systems.size]).toEqual([count, STATBLOCKS.length])
  return ms
}

test('pasted statblocks', async () => {
  await timePaste(300)
  const rounds = await repeat(5, async () => ({ few: await timePaste(100), many: await timePaste(1000) }))
  report({
    name: 'Pasting 1,000 statblocks',
    samples: rounds.map(({ many }) => many),
    against: ['100 statblocks', rounds.map(({ few }) => few)],
    atMost: 12,
  })
})
