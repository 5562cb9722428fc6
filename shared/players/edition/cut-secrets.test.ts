import { describe, expect, it } from 'vitest'
import { twoColourPng } from '@shared/base/images/testing/files'
import { LIMITS } from '@shared/base/limits'
import { fittedName } from '@shared/base/secrets/cuts'
import { edited, recordsOf, type Campaign } from '@shared/campaign'
import { blankCampaign, importCsv, importFiles } from '@shared/exchange/testing/importing'
import { typedItems } from '@shared/rules'
import { addListedPlaces, readPlaceList } from '@shared/world/maps'
import { playerEdition } from '.'

const WORDS = 'hush, hush: hush - hush. Hush; hush (hush) > hush'
const SECRETS = [
  `Reed %%${WORDS}%%`,
  `Reed (Secret: ${WORDS})`,
  `Reed ||${WORDS}||`,
  `Reed [${WORDS}]{.secret}`,
  `Reed. Secret: ${WORDS}`,
  'Hush, hush (GM only)',
  'Reed (Secret: hush, hush)',
  '||Hush: hush||',
  'Reed %%hush, Morale 9, Speed 20 ft., Skills: hush 40%, hush%%',
  'Reed (Secret: hush. Treasure: hush)',
]

const places = (...names: string[]) =>
  edited(blankCampaign(), (draft) => names.forEach((name) => draft.put('locations', { name })))
const imported = async (files) => (await importFiles(files)).campaign
const row = async (header: string, cells: string) => (await importCsv(`${header}\n${cells}`)).campaign
const pasted = (text: string) => imported({ 'paste.txt': text })
const GOBLIN =
  'Small humanoid, neutral evil\nArmor Class 15\nHit Points 7 (2d6)\nSpeed 30 ft.\nSTR DEX CON INT WIS CHA\n8 (-1) 14 (+2) 10 (+0) 10 (+0) 8 (-1) 8 (-1)\nChallenge 1/4 (50 XP)'

const WAYS_IN: Record<string, (text: string) => Campaign | Promise<Campaign>> = {
  'a list of places': (text) =>
    edited(blankCampaign(), (draft) => addListedPlaces(draft, readPlaceList(`Fen\n  Mill: ${text}`))),
  'a copy’s name': (text) => places(fittedName(text, ' (copy)')),
  'a name cut short': (text) => places(fittedName(text, '', text.length - 3)),
  'a list typed in a field': (text) => places(...typedItems(text)),
  'a page’s aliases': async (text) => {
    const { locations } = await imported({ 'V/Places/Fen.md': `---\naliases: "${text}"\n---\n` })
    return places(...[...locations.values()].flatMap(({ aliases }) => aliases))
  },
  'a map’s marker': (text) =>
    imported({
      'V/Map.md': `\`\`\`leaflet\nid: fen\nimage: [[fen.png]]\nmarker: default, 1, 1, , ${text}\n\`\`\``,
      'V/fen.png': new Uint8Array(twoColourPng(10, 10)),
    }),
  'a cell of aliases': async (text) => {
    const { spirits } = await row('name,aliases', `Wisp,"${text}"`)
    return places(...[...spirits.values()].flatMap(({ aliases }) => aliases))
  },
  'a cell of powers': (text) => row('name,system,hd,powers', `Wisp,veil,2,"${text}"`),
  'a cell of skills': (text) =>
    row('name,system,pow,int,cha,abilities,skills', `Wisp,mythras,14,10,10,"${text}","${text}"`),
  'a spirit’s place': (text) => row('name,location', `Wisp,"${text}"`),
  'a place’s parent': (text) => row('name,parent,activity', `"${text}",,city\nMill,"${text}",town`),
  'a GeoJSON name': (name) =>
    imported({
      'fen.geojson': {
        type: 'FeatureCollection',
        features: [
          { type: 'Feature', properties: { name }, geometry: { type: 'Point', coordinates: [1, 2] } },
        ],
      },
    }),
  'a pasted title': (text) =>
    pasted(`${text}\nAC 7 [12], HD 2 (9hp), Att 1 × bite (1d6), MV 90' (30'), ML 8`),
  'a pasted heading': (text) =>
    pasted(`## ${text}\nAC 7 [12], HD 2 (9hp), Att 1 × bite (1d6), MV 90' (30'), ML 8`),
  'a pasted attack': (text) => pasted(`Wisp\nAC 7 [12], HD 2 (9hp), ML 8\nAttacks: ${text}`),
  'a pasted power': (text) => pasted(`Wisp\nAC 7 [12], HD 2 (9hp), ML 8\n\n${text}`),
  'pasted skills': (text) =>
    pasted(`Wisp\nINT 10 POW 14 CHA 11\nSkills: Willpower 70%, ${text}\nAbilities: ${text}`),
  'a pasted 5e title': (text) => pasted(`${text}\n${GOBLIN}`),
  'a pasted 5e heading': (text) => pasted(`## ${text}\n${GOBLIN}`),
  'a pasted 5e line': (text) => pasted(`Goblin\n${GOBLIN}\nLanguages ${text}\nImmunities ${text}`),
  'a pasted 5e action': (text) => pasted(`Goblin\n${GOBLIN}\nActions\n${text}. It bites.\nClaw. ${text}`),
}

const allRevealed = (campaign: Campaign) =>
  edited(campaign, (draft) => {
    for (const table of ['maps', 'locations', 'spirits', 'mortals', 'notes'] as const)
      for (const { id } of recordsOf(campaign, table)) draft.update(table, id, { revealed: true })
  })
const wordsOf = (campaign: Campaign) =>
  JSON.stringify(campaign, (key, value) =>
    value instanceof Map ? [...value.values()] : /^id$|Id$/.test(key) ? '' : value,
  )

describe.each(Object.entries(WAYS_IN))('%s', (_, bringIn) => {
  it.each(SECRETS)('keeps %s, and not for players', async (text) => {
    const campaign = allRevealed(await bringIn(text))
    expect(wordsOf(campaign)).toMatch(/hush/i)
    expect(wordsOf(playerEdition(campaign)).match(/.{0,40}hush.{0,40}/gi)).toBeNull()
  })
})

it('fits a name to the limit, and respells its secrets only if it must', () => {
  expect(fittedName('Tom (Secret: a spy)', ' 2')).toBe('Tom (Secret: a spy) 2')
  expect(fittedName('Tom (GM only)', ' 2')).toBe('%%Tom (GM only)%% 2')
  expect(fittedName('Tom %%a spy%%', ' 2', 13)).toBe('Tom %%a …%% 2')
  expect(fittedName('😀'.repeat(LIMITS.nameLength))).toBe(`${'😀'.repeat(149)}…`)
})
