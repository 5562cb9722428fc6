import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { SECRET_FORMS } from '@shared/base/secrets/testing/secret-forms'
import { builtIn } from '@shared/systems/testing/built-in'
import { WHISPERER, withSpirits } from '../../testing/campaigns'
import { importFiles } from '../../testing/importing'
import { publish } from '../../testing/publishing'
import { htmlToText } from '../html'

/** All that players would be told, were everything revealed. */
function told(campaign) {
  const { spirits, notes } = playerEdition(
    edited(campaign, (draft) => {
      for (const table of ['spirits', 'notes'])
        for (const id of campaign[table].keys()) draft.update(table, id, { revealed: true })
    }),
  )
  return JSON.stringify([...spirits.values(), ...notes.values()])
}

it('keeps a row that is named for the GM hidden, with its haunt, when the rest is printed for players', async () => {
  const rows = 'name,location\nWisp,Mill\nLich (GM only),Tomb\nHag,Cave (secret)'
  const { spirits, locations } = await importFiles({ 'a.csv': rows }, { revealed: true })
  const shown = [...spirits, ...locations].filter(({ revealed }) => revealed)
  expect(shown.map(({ name }) => name)).toEqual(['Wisp', 'Hag', 'Mill'])
})

it.each([
  ['GM only', 'no', 'x'],
  ['private', 'FALSE', 'TRUE'],
  ['publish', 'yes', 'no'],
  ['dm_only', '0', '1'],
  ['hidden', 'no', 'yes'],
  ['Visibility', 'Players', 'DM'],
  ['tags', 'fen', 'spoiler'],
])('keeps a row hidden, with its haunt, by its %s column', async (column, open, kept) => {
  const rows = `name,location,${column}\nWisp,Mill,${open}\nLich,Tomb,${kept}`
  const { spirits, locations } = await importFiles({ 'a.csv': rows }, { revealed: true })
  const shown = [...spirits, ...locations].filter(({ revealed }) => revealed)
  expect(shown.map(({ name }) => name)).toEqual(['Wisp', 'Mill'])
})

it.each([
  [{ name: 'DM only' }, false],
  [{ name: 'Spirits', hidden: true }, false],
  [{ name: 'Spirits' }, true],
])('reveals the rows of the sheet %o: %s', async (sheet, revealed) => {
  const bytes = await writeXlsx({
    sheets: [
      {
        ...sheet,
        rows: [
          ['name', 'kind'],
          ['Lich', 'ghost'],
        ],
      },
      { name: 'About', rows: [['Fen']] },
    ],
  })
  const { spirits } = await importFiles({ 'a.xlsx': bytes }, { revealed: true })
  expect(spirits).toMatchObject([{ name: 'Lich', revealed }])
})

describe('a GM edition that is imported again', () => {
  const campaign = withSpirits({
    ...WHISPERER,
    notes: 'Known to all. %%a) HUSH1 (aside) b) HUSH2%% Also known (widely).',
    secrets: 'HUSH3 is its true form: HD 9, AC 2.\n\nLocation: HUSH4',
    trueName: 'HUSH5',
    spiritName: 'HUSH6',
    wants: 'HUSH7',
    taboo: 'HUSH8',
  })

  it.each(['text', 'markdown', 'foundry', 'foundry-journal'])(
    'keeps its secrets secret, from %s',
    async (format) => {
      const { text } = await publish(format, campaign, { system: builtIn('veil') })
      const imported = await importFiles(
        { 'Pasted text': text },
        { statblocks: !format.startsWith('foundry') },
      )
      const kept = JSON.stringify([imported.spirits, imported.notes])
      expect(new Set(kept.match(/HUSH\d/g)).size).toBe(8)
      expect(told(imported.campaign)).toMatch(/Known to all\..*Also known \(widely\)\./)
      expect(told(imported.campaign)).not.toContain('HUSH')
    },
  )
})

it('takes a labelled paragraph of a typed statblock for a secret, and no more', async () => {
  const text =
    'Widow\nSecret: she drowned\nher own son.\nPOW 17 CHA 10\nTrue name: Ann\n\nShe says that she keeps a secret: none.'
  expect((await importFiles({ 'Pasted text': text })).spirits).toMatchObject([
    {
      name: 'Widow',
      secrets: 'she drowned\nher own son.',
      trueName: 'Ann',
      notes: 'She says that she keeps a secret: none.',
    },
  ])
})

it.each([
  ['<p>a</p><section class="secret"><p>b<br>c</p></section><p>d</p>', 'a\n\n%%b\nc%%\n\nd'],
  ['a <span class="x secret">b %% c 9%</span> d', 'a %%b  c 9% %% d'],
  ['<h2>Fen</h2><p>a</p><h3>GM notes</h3><p>b</p>', '## Fen\n\na\n\n### GM notes\n\nb'],
  ['<details><summary><b>Spoiler</b></summary>a</details> b', 'Spoiler\n\n%%a%% b'],
  ['a <span class="gm-only">b</span> <i hidden>c</i>', 'a %%b%% %%c%%'],
  ['a %%b <span class="secret">c</span> d%%', 'a %%b c d%%'],
  ['a <i class="secretive">b</i> (Secret: c', 'a b %%c%%'],
])('marks the secret blocks of %s', (html, text) => {
  expect(htmlToText(html)).toBe(text)
})

const WIDOW = 'Widow\nPOW 17 CHA 10\n'

it.each([
  `${WIDOW}Secret: serves HUSH, HD 9, AC 2.`,
  `${WIDOW}Abilities: Wither (Secret: only, HUSH), Demesne`,
  `${WIDOW}_Secret:_ HUSH`,
  `${WIDOW}__GM notes__: HUSH`,
  `${WIDOW}> [!secret] Secrets\n> HUSH`,
  `${WIDOW}True name:\nHUSH`,
  `${WIDOW}Secret: two things.\nFirst: HUSH`,
  `${WIDOW}Abilities: Wither ||HUSH||, Demesne`,
  `${WIDOW}Motive: to drown %%the miller\n\nHUSH%%`,
  `${WIDOW}Secrets\nCHA 18 when she is HUSH`,
  'Widow\n<!--\nHUSH\nPOW 30\n-->\nPOW 17 CHA 10',
  ...SECRET_FORMS.map((form) => `${WIDOW}\n${form}`),
  'Widow: AC 5 [14], HD 3+1, ML 10. Secret: HUSH is the mayor.',
])('keeps, and hides, the secret in %j', async (text) => {
  const { spirits, campaign } = await importFiles({ 'Pasted text': text })
  expect(spirits.map(({ name }) => name)).toEqual(['Widow'])
  expect(JSON.stringify(spirits)).toContain('HUSH')
  expect(told(campaign)).not.toContain('HUSH')
})

it.each([
  [`${WIDOW}She keeps many\nsecrets.\nShe is pale.`, { notes: 'She keeps many\nsecrets.\nShe is pale.' }],
  [`${WIDOW}Who knows what she\nwants. She is pale.`, { wants: '', secrets: '' }],
  [`${WIDOW}Wants: her\nson\nTactics: flees.`, { wants: 'her\nson', custom: { Tactics: 'flees.' } }],
  [`${WIDOW}### Secrets\nA lie.\n### Looks\nPale.`, { secrets: 'A lie.', notes: '### Looks\nPale.' }],
  ['Secret\nPOW 17 CHA 10', { name: 'Secret' }],
])('hides no more than it should of %j', async (text, expected) => {
  expect((await importFiles({ 'Pasted text': text })).spirits).toMatchObject([expected])
})

describe.each([
  ['%%', '%%'],
  ['<!--', '-->'],
  ['(Secret: ', ')'],
  ['<span class="secret">', '</span>'],
])('a pasted secret between %s and %s', (opens, closes) => {
  it.each([
    'She waits. {HUSH1\nMotive: HUSH2} She is pale.',
    'She waits. {HUSH1 lies. Motive: HUSH2} She is pale.',
    'She waits.\n{HUSH1\n\nMotive: HUSH2\n\n}She is pale.',
    'She waits.\n{HUSH1\nWants: HUSH2}\n\nShe is pale.',
    'She waits.\nMotive: x {HUSH1\n\nHUSH2} She is pale.',
    'She waits.\nWants: x {HUSH1\n\nHUSH2}\n\nShe is pale.',
    'She waits.\nWants: x {HUSH1 HUSH2}\n\nShe is pale.',
  ])('is kept, and takes no other word from players, in %j', async (text) => {
    const pasted = WIDOW + text.replace('{', opens).replace('}', closes)
    const { spirits, campaign } = await importFiles({ 'Pasted text': pasted })
    for (const word of ['HUSH1', 'HUSH2']) expect(JSON.stringify(spirits)).toContain(word)
    expect(told(campaign)).toMatch(/She waits\.[^]*She is pale\./)
    expect(told(campaign)).not.toContain('HUSH')
  })
})

it('starts the next statblock after a section of secrets', async () => {
  const text = `${WIDOW}Secrets\nA lie.\n\nMote: AC 9, HD 1\nSecrets\nAnother.\n\nImp\nPOW 9`
  expect((await importFiles({ 'Pasted text': text })).spirits).toMatchObject([
    { name: 'Widow', secrets: 'A lie.' },
    { name: 'Mote', secrets: 'Another.' },
    { name: 'Imp', secrets: '' },
  ])
})

it('hides a secret block in a Foundry monster’s ability', async () => {
  const description = '<p>Chills.</p><section class="secret">HUSH</section>'
  const items = [{ name: 'Touch', type: 'ability', system: { description } }]
  const monster = {
    name: 'Shade',
    type: 'monster',
    items,
    system: { hp: { hd: '3d8' }, thac0: { value: 17 } },
  }
  const { spirits, campaign } = await importFiles({ 'shade.json': monster })
  expect(JSON.stringify(spirits)).toContain('HUSH')
  expect(told(campaign)).toContain('Chills.')
  expect(told(campaign)).not.toContain('HUSH')
})

it.each(['%%HUSH, HUSH%%', '||HUSH; HUSH||'])('keeps %s whole in a cell that is a list', async (secret) => {
  const { campaign, spirits } = await importFiles({
    'a.csv': `name,HD,powers\nHag,3,"Gale, ${secret}, Wither"`,
  })
  expect(spirits[0].sheets.veil.fields.powers.map(({ name }) => name)).toEqual(['Gale', secret, 'Wither'])
  expect(JSON.stringify(told(campaign))).not.toContain('HUSH')
})

it('reveals no haunt that only hidden rows name', async () => {
  const file = { 'a.csv': 'name,location,revealed\nImp,Fen,no\nHag,Fen,\nLich,Lair,no' }
  const { locations } = await importFiles(file, { revealed: true })
  expect(locations.map(({ name, revealed }) => [name, revealed])).toEqual([
    ['Fen', true],
    ['Lair', false],
  ])
})
