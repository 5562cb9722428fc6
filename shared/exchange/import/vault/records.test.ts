import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { twoColourPng } from '@shared/base/images/testing/files'
import { LIMITS } from '@shared/base/limits'
import { edited, findPicture, nameOrPhrase } from '@shared/campaign'
import { currentSession, inPlayOrder } from '@shared/story/sessions'
import { placeOfProblem } from '../batch'
import { blankCampaign, bytesOf, importFiles } from '../../testing/importing'
import { publish } from '../../testing/publishing'
import { sourceBytes } from './source'

const page = (yaml: string, body = '') => `---\n${yaml}\n---\n${body}`
const png = (width: number, height = 10) => new Uint8Array(twoColourPng(width, height))

async function importVault(files, options = {}) {
  const inFolder = Object.entries(files).map(([path, content]) => [`Vault/${path}`, content])
  const read = await importFiles(Object.fromEntries(inFolder), options)
  const { campaign } = read
  return {
    ...read,
    named: (table, name) => [...campaign[table].values()].find((each) => each.name === name),
    phrases: (table) => [...campaign[table].values()].map((each) => nameOrPhrase(campaign, table, each)),
    report: read.problems.map((problem) => `${placeOfProblem('file', problem)}: ${problem.message}`),
  }
}

const FEN = {
  'Spirits/Pale Abbot.md': page(
    'type: spirit\naliases: [The Abbot]\nsystem: mythras\nPOW: 20\nINT: 13\nCHA: 12\nlocation: "[[Chapel]]"\naccent: a wet whisper\nAppearance: drowned\nimage: "[[abbot.png]]"',
    '![[abbot.png|200]]\n\nSee [[Chapel#^bell]].',
  ),
  'Places/Chapel.md': page(
    'parent: [[Fen]]\nshift: -4\nholy: true',
    '[[The Abbot]] and [him](../People/Old%20Sexton.md).\n\n![Tower](../img/tower.png)',
  ),
  'Places/Fen.md': page('activity: village\ntype: ruin\nrevealed: true'),
  'People/Old Sexton.md': page(
    'occupation: sexton\nlocation: Fen\nfaction: Reeds\nafraid_of:\n  - "[[The Abbot]]"',
  ),
  'Factions/Reeds.md': page(
    'type: cult\nleader: "[[Pale Abbot]]"\nmembers: [Old Sexton]\nterritory: ["[[Fen]]", "[[Chapel]]"]',
  ),
  'img/abbot.png': png(12),
  'img/tower.png': png(14),
}

describe('properties', () => {
  it('start a town with a town’s Veil, and leave it to the GM from then on', async () => {
    const files = { 'Marrow.md': page('type: Town'), 'Ash.md': page('type: town\nactivity: city') }
    const { named, campaign } = await importVault(files)
    expect(['Marrow', 'Ash'].map((name) => named('locations', name).base)).toEqual(['town', 'city'])
    const { output } = await publish('vault', campaign)
    expect(new TextDecoder().decode(bytesOf(output.get('Marrow.md')))).toBe(files['Marrow.md'])
    for (const base of [null, 3]) {
      const into = edited(campaign, (draft) =>
        draft.update('locations', named('locations', 'Marrow').id, { base }),
      )
      const again = await importVault({ ...files, 'Marrow.md': page('type: Town', 'Eels.') }, { into })
      expect(again.named('locations', 'Marrow')).toMatchObject({ base, notes: 'Eels.' })
    }
  })

  it('fill the fields that our columns do, and the rest are custom fields', async () => {
    const { named, stats, report } = await importVault(FEN)
    expect(report).toEqual([])
    expect(named('spirits', 'Pale Abbot')).toMatchObject({
      aliases: ['The Abbot'],
      looks: 'drowned',
      secrets: '',
      portrait: { width: 12 },
    })
    expect(named('spirits', 'Pale Abbot').custom).toEqual({ accent: 'a wet whisper' })
    expect(stats[0]).toMatchObject({ pow: 20, int: 13, cha: 12 })
    expect(named('locations', 'Chapel')).toMatchObject({ shift: -4, holy: true })
    expect(named('locations', 'Fen')).toMatchObject({ base: 'village', icon: 'ruin' })
    expect(named('mortals', 'Old Sexton').custom).toEqual({ occupation: 'sexton' })
  })

  it('tie records together by links, aliases and bare names', async () => {
    const { named, phrases, campaign } = await importVault(FEN)
    const [fen, chapel] = [named('locations', 'Fen').id, named('locations', 'Chapel').id]
    expect(named('locations', 'Chapel').parentId).toBe(fen)
    expect(named('spirits', 'Pale Abbot').locationId).toBe(chapel)
    expect(named('mortals', 'Old Sexton').locationId).toBe(fen)
    expect(named('courts', 'Reeds')).toMatchObject({ kind: 'cult', territory: [{ id: fen }, { id: chapel }] })
    expect(phrases('memberships')).toEqual(['Pale Abbot in Reeds', 'Old Sexton in Reeds'])
    expect([...campaign.memberships.values()][0].rank).toBe('leader')
    expect(phrases('relations')).toEqual(['Old Sexton afraid of Pale Abbot'])
  })

  it('reveal nothing', async () => {
    const { diff } = await importVault(FEN)
    expect(diff.filter(({ after }) => after.revealed)).toEqual([])
  })

  it('keep a page hidden when the rest is printed for players', async () => {
    const files = {
      'Spirits/Open.md': page('secret: It lies.\nhidden: false\npublic: true'),
      'Spirits/A.md': page('revealed: false'),
      'Spirits/B.md': page('dg-publish: false'),
      'Spirits/C.md': page('gmOnly: true'),
      'Spirits/D.md': page('tags: [spoiler]'),
      'DM Notes/Spirits/E.md': '',
    }
    const { spirits } = await importVault(files, { revealed: true })
    expect(spirits).toHaveLength(6)
    expect(spirits.filter(({ revealed }) => revealed)).toMatchObject([{ name: 'Open' }])
  })

  it('keep a page hidden however the vault marks it', async () => {
    const marks =
      'private: true|draft: true|hide: yes|visibility: gm|audience: [DM]|access: private|status: draft|player_visible: false|known-to-players: no|share: false|tags: [private]|tags: dm-only|publish: false\nbad: [yaml'.split(
        '|',
      )
    const folders = ['_gm', 'Private', '99 - Private', 'DMScreen', 'Secrets', '_drafts', 'Session Prep']
    const files = Object.fromEntries([
      ...marks.map((mark, at) => [`Spirits/M${at}.md`, page(mark)]),
      ...folders.map((folder, at) => [`${folder}/Spirits/F${at}.md`, 'Words.']),
      ['Spirits/Field.md', 'publish:: false'],
      ['Spirits/Tagged.md', 'Words. #private'],
      [
        'Private Houses/Spirits/Open.md',
        `${page('access: by the hidden stair\nplayers: 0')}Ebb.\n\nA lie. #secret`,
      ],
    ])
    const { spirits } = await importVault(files, { revealed: true })
    expect(spirits).toHaveLength(23)
    expect(spirits.filter(({ revealed }) => revealed)).toMatchObject([{ name: 'Open' }])
  })

  it('show only the published pages of a vault that marks those', async () => {
    const files = { 'Spirits/Open.md': page('dg-publish: true'), 'Spirits/Unmarked.md': 'Words.' }
    const { spirits } = await importVault(files, { revealed: true })
    expect(spirits.filter(({ revealed }) => revealed)).toMatchObject([{ name: 'Open' }])
  })

  it('keep a page hidden whose name says that it is for the GM', async () => {
    const open = ['Wand of Secrets', 'Hidden Valley', 'Faun-Keeper', 'Edmund', 'Ann (Secret: a ghoul)']
    const kept = ['Mill (DM)', 'Fen - Secrets', 'GM Notes on Bo', 'weir_gm', 'Secrets', 'Turm [SL]']
    const files = Object.fromEntries([...open, ...kept].map((name) => [`Spirits/${name}.md`, 'Words.']))
    const { spirits } = await importVault(files, { revealed: true })
    expect(spirits).toHaveLength(11)
    const shown = spirits.filter(({ revealed }) => revealed).map(({ name }) => name)
    expect(shown.sort()).toEqual(open.sort())
  })

  it('keep a nested property that has blanks in it', async () => {
    const { named } = await importVault({ 'NPCs/Ann.md': page('kin:\n  mother: Eve\n  father:') })
    expect(named('mortals', 'Ann').custom).toEqual({ kin: 'mother: Eve\nfather:' })
  })

  it('keep a secret relation hidden when the rest is printed for players', async () => {
    const ties = ['sister', 'secret_master', 'trueIdentity', 'secretly-loves', 'real father']
    const files = { 'NPCs/Ann.md': page(ties.map((key) => `${key}: "[[Bo]]"`).join('\n')), 'NPCs/Bo.md': '' }
    const relations = [...(await importVault(files, { revealed: true })).campaign.relations.values()]
    expect(relations).toHaveLength(5)
    expect(relations.filter(({ revealed }) => revealed)).toMatchObject([{ label: 'sister' }])
  })

  it('show players no map that is named for the GM, as a lead picture or under Leaflet', async () => {
    const files = {
      'Places/Mill.md': page('image: "[[Mill - Secrets.png]]"\ncover: img/mill.png'),
      'Places/Inn.md': page('image: img/inn_gm.png', '```leaflet\nid: inn\nimage: [[inn_gm.png]]\n```'),
      'img/Mill - Secrets.png': png(12),
      'img/mill.png': png(14),
      'img/inn_gm.png': png(16),
    }
    const { named } = await importVault(files, { revealed: true })
    expect(named('locations', 'Mill')).toMatchObject({ revealed: true, portrait: { width: 14 } })
    expect(named('locations', 'Inn')).toMatchObject({ portrait: null, custom: { image: 'img/inn_gm.png' } })
    expect(named('maps', 'Inn').revealed).toBe(false)
  })

  it('give a mortal a sheet, a role and a picture', async () => {
    const { named } = await importVault({
      'PCs/Ann.md': page('system: Mythras\nPOW: 14\ncover: img/ann.png'),
      'NPCs/Bo.md': page('POW: 9\nbanner: https://example.com/bo.png'),
      'img/ann.png': png(16),
    })
    expect(named('mortals', 'Ann')).toMatchObject({
      role: 'pc',
      portrait: { width: 16 },
      sheets: { mythras: { fields: { pow: 14 } } },
    })
    expect(named('mortals', 'Bo')).toMatchObject({
      role: 'npc',
      custom: { POW: '9', banner: 'https://example.com/bo.png' },
    })
  })

  it('are kept and reported where they do not fit', async () => {
    const { named, report } = await importVault({
      'Places/Fen.md': page(
        'shift: lots\nactivity: village\nparent: "[[Nowhere]]"\ndescription: Wet\nfolk: {ann: 3}',
        'Text',
      ),
      'Spirits/Wisp.md': page('system: mythras\nPOW: high\nINT: 9'),
    })
    expect(named('locations', 'Fen')).toMatchObject({
      base: 'village',
      notes: 'Text',
      custom: { shift: 'lots', parent: '[[Nowhere]]', description: 'Wet', folk: 'ann: 3' },
    })
    expect(named('spirits', 'Wisp')).toMatchObject({
      custom: { POW: 'high' },
      sheets: { mythras: { fields: { int: 9 } } },
    })
    expect(report).toEqual([
      'Places/Fen.md, parent: “[[Nowhere]]” is not a place in the vault or the campaign.',
      'Places/Fen.md, shift: “lots” is not a number. It is kept as text.',
      'Spirits/Wisp.md, POW: “high” is not a number. It is kept as text.',
    ])
  })

  it('cannot put a place inside itself, or too deep', async () => {
    const chain = Array.from({ length: LIMITS.nesting + 2 }, (_, at) => [
      `Places/Deep ${at}.md`,
      at ? page(`parent: Deep ${at - 1}`) : '',
    ])
    const { named, problems } = await importVault({
      'Places/A.md': page('parent: B'),
      'Places/B.md': page('parent: A'),
      'Places/C.md': page('parent: C'),
      ...Object.fromEntries(chain),
    })
    expect(named('locations', 'A').parentId).toBe(named('locations', 'B').id)
    expect(named('locations', 'B')).toMatchObject({ parentId: null, custom: { parent: 'A' } })
    expect(problems.map(({ file }) => file)).toEqual(['Places/B.md', 'Places/C.md', 'Places/Deep 101.md'])
  })
})

it('takes sessions in order as played, but for those being prepared', async () => {
  const { campaign } = await importVault({
    'Sessions/10.md': '',
    'Sessions/9.md': '',
    'Sessions/Prep/11.md': '',
  })
  expect(inPlayOrder(campaign.sessions).map(({ name }) => name)).toEqual(['9', '10', '11'])
  expect(currentSession(campaign).name).toBe('11')
})

describe('links and pictures', () => {
  it('stay as they were written', async () => {
    const { named, campaign } = await importVault(FEN)
    expect(named('locations', 'Chapel').notes).toBe(
      '[[The Abbot]] and [him](../People/Old%20Sexton.md).\n\n![Tower](../img/tower.png)',
    )
    expect(findPicture(campaign, '../img/tower.png').image.width).toBe(14)
  })

  it('lead to their own files where two have one name, except in code', async () => {
    const { named, campaign, report } = await importVault({
      'b/Page.md': '![[map.png|90]] ![](../a/map.png) ![x](map.png "Title") `![[map.png]]`',
      'a/map.png': png(12),
      'b/map.png': png(14),
    })
    expect(named('notes', 'Page').notes).toBe(
      '![[map 2.png|90]] ![](../a/map.png) ![x](map%202.png "Title") `![[map.png]]`',
    )
    expect(findPicture(campaign, 'map 2.png').image.width).toBe(14)
    expect(report).toEqual([])
  })

  it('come from a zip too', async () => {
    const zip = zipSync(
      Object.fromEntries(Object.entries(FEN).map(([path, content]) => [path, bytesOf(content)])),
    )
    const { batch, campaign } = await importFiles({ 'Fen.zip': zip })
    expect([batch.images.size, campaign.pictures.size, campaign.spirits.size]).toEqual([2, 2, 1])
  })
})

it('reports each fault by its file, and imports the rest', async () => {
  const { records, report } = await importVault({
    'Broken.md': page('a: b\nc: "d'),
    'Huge.md': 'x'.repeat(LIMITS.textLength + 1),
    'Links.md': '[[Inn]] [[Inn]] ![[gone.png]] ![](https://example.com/a.png)',
    'Templates/NPC.md': page('title: <% tp.file.title %>\nimage: <% x %>', '![[<% x %>.png]]'),
    'a/Inn.md': '',
    'b/Inn.md': '',
    'bad.png': 'not a picture',
    '.obsidian/plugins/x/README.md': 'Hidden',
  })
  expect(records.map(({ name }) => name).sort()).toEqual(['Broken', 'Inn', 'Inn', 'Links', 'NPC'])
  expect(report).toEqual([
    expect.stringMatching(/^bad.png: “bad.png” is not a PNG/),
    'Huge.md: It is longer than 500,000 characters. Split it into several pages.',
    expect.stringMatching(/^Broken.md: Its properties are not valid YAML at line \d/),
    'Links.md: “Inn” could be any of 2 files. It is taken to be a/Inn.md.',
    'Links.md: The picture “gone.png” is not in the vault.',
  ])
})

it.each([
  ['UTF-8', Buffer.from('---\nwants: Niño\n---\nCafé\n')],
  ['a byte-order mark and CRLF', Buffer.from('\ufeff---\r\nwants: Niño\r\n---\r\nCafé\r\n')],
  ['decomposed accents', Buffer.from('---\nwants: Niño\n---\nCafé\n'.normalize('NFD'))],
  ['UTF-16', Buffer.from('\ufeff---\r\nwants: Niño\r\n---\r\nCafé', 'utf16le')],
  ['Windows-1252', Buffer.from('---\nwants: Niño\n---\nCafé\n', 'latin1')],
])('reads a page in %s, and keeps its very bytes', async (_, bytes) => {
  const { spirits, campaign } = await importVault({
    'Spirits/Wisp.md': new Uint8Array(bytes),
    'Other.md': '',
  })
  expect(spirits).toMatchObject([{ wants: 'Niño', notes: 'Café' }])
  const file = [...campaign.vaultFiles.values()].find(({ path }) => path === 'Spirits/Wisp.md')
  expect(Buffer.from(sourceBytes(JSON.parse(JSON.stringify(file))))).toEqual(bytes)
})

it('finds the secrets under a callout’s title that ends in spaces', async () => {
  const read = await importVault({ 'People/Ann.md': 'A miller.\n\n> [!secret] Secrets  \n> She lies.\n' })
  expect(read.named('mortals', 'Ann')).toMatchObject({ notes: 'A miller.', secrets: 'She lies.' })
})

it('takes a property that is null for an empty one', async () => {
  const read = await importVault({
    'People/Ann.md': page('title: null\ntags: null\naliases:\n  - null\nimage: ~\nmotto: "null"'),
  })
  expect(read.named('mortals', 'Ann')).toMatchObject({ tags: [], aliases: [] })
  expect(read.named('mortals', 'Ann').custom).toEqual({ motto: 'null' })
  expect(read.report).toEqual([])
})

it('relates no page to itself, and finds a place after “at” or “in”', async () => {
  const read = await importVault({
    'People/Ann.md': page('shown: "[[Ann]]"\nlocation: at [[Fen]]'),
    'People/Tam.md': page('location: north of [[Fen]]'),
    'Places/Fen.md': '',
  })
  expect(read.campaign.relations.size).toBe(0)
  expect(read.named('mortals', 'Ann')).toMatchObject({
    locationId: read.named('locations', 'Fen').id,
    custom: { shown: '[[Ann]]' },
  })
  expect(read.named('mortals', 'Tam').locationId).toBeNull()
})

describe('a Leaflet block', () => {
  const block = (...lines) => ['```leaflet', 'id: fen', 'image: [[fen.png]]', ...lines, '```'].join('\n')
  const pinsOf = ({ locations }) =>
    Object.fromEntries(locations.flatMap(({ name, pin }) => (pin ? [[name, pin.at]] : [])))

  it('is a map, with the markers of the block, of pages and of the plug-in’s data', async () => {
    const markers = [
      { type: 'default', loc: [10, 20], link: 'Ford' },
      { loc: [0, 0], link: 'x:y', command: true },
    ]
    const read = await importVault({
      'Places/Fen.md': block(
        'bounds:',
        '  - [50, 0]',
        '  - [0, 100]',
        'scale: 2',
        'unit: miles',
        'marker: mill, 25, 75, [[Mill, Old|the mill]]',
        'marker: default,50,0,,"Stones, standing",,',
        'marker: default, 60, 0,, Far',
        'markerFolder: Sites',
        'markerTag: [#wet, #deep]',
      ),
      'Mill, Old.md': '',
      'Ford.md': '',
      'Sites/Well.md': page('location: [5, 50]'),
      'Pool.md': page('tags: [wet, deep]\nlocation: [40, 10]'),
      'Puddle.md': page('tags: [wet]\nlocation: [1, 1]'),
      'fen.png': png(400, 200),
      '.obsidian/plugins/obsidian-leaflet-plugin/data.json': { mapMarkers: [{ id: 'fen', markers }] },
    })
    // Four pixels to a degree, and both count upwards from the bottom.
    expect(pinsOf(read)).toEqual({
      'Mill, Old': [300, 100],
      'Stones, standing': [0, 200],
      Well: [200, 20],
      Pool: [40, 160],
      Ford: [80, 40],
    })
    expect(read.map).toMatchObject({
      name: 'Fen',
      width: 400,
      height: 200,
      locationId: read.named('locations', 'Fen').id,
    })
    expect(read.map.scale).toEqual({ unit: 'mi', metresPerUnit: 1609.344 / 2 })
    expect(read.named('locations', 'Mill, Old').icon).toBe('mill')
    expect(read.report).toEqual(['Places/Fen.md: The marker “Far” lies off its map, and is not pinned.'])
  })

  it('makes no place named after a person', async () => {
    const markers = ['[[Tam]]', ', Tam', '[[Tam]], Ferry'].map((end) => `marker: default, 1, 1, ${end}`)
    const { locations, report } = await importVault({
      'Fen.md': block('bounds: [[0,0],[9,9]]', ...markers),
      'People/Tam.md': '',
      'fen.png': png(400, 200),
    })
    expect(locations).toMatchObject([{ name: 'Ferry', notes: '[[Tam]]' }])
    expect(report).toContain('Fen.md: The marker “Tam” is a mortal and not a place, so it is not pinned.')
  })

  it('hangs from 0, 0 if it has no bounds', async () => {
    const files = {
      'Fen.md': block('maxZoom: 3', 'marker: default, -10, 25,, Well'),
      'fen.png': png(400, 200),
    }
    // At zoom 2, a degree is four pixels: 100 from the left, and 40 below the top.
    expect(pinsOf(await importVault(files))).toEqual({ Well: [100, 160] })
    expect((await importVault(files, { asNotes: true })).records.map(({ table }) => table)).toEqual(['notes'])
  })

  it('is reported if its picture is missing', async () => {
    const { report, campaign } = await importVault({ 'Fen.md': block(), 'Other.md': '' })
    expect(report).toEqual(['Fen.md: The picture “fen.png” is not in the vault, so no map is made.'])
    expect(campaign.maps.size).toBe(0)
  })
})

describe('a monster’s page that names no system', () => {
  const ghoulWith = async (yaml, into?) =>
    (await importFiles({ 'V/Monsters/Ghoul.md': page(yaml), 'V/Other.md': '' }, { into })).spirits[0]

  it.each([
    ['POW: 14', 'mythras', { fields: { pow: 14 } }],
    ['HD: 4\nac: 12', 'veil', { fields: { hd: '4', ac: '12' } }],
    ['ac: 12\nhp: 22\ncr: 1', '5e', { fields: { ac: 12, cr: '1' }, overrides: { hp: 22 } }],
    ['ac: 12\nhp: 22\nhit_dice: 5d8\ncr: 1', '5e', { fields: { ac: 12, hitDice: '5d8' } }],
  ])('has the sheet that %j fits', async (yaml, system, sheet) => {
    const { sheets } = await ghoulWith(yaml)
    expect(Object.keys(sheets)).toEqual([system])
    expect(sheets[system]).toMatchObject(sheet)
  })

  it('follows the campaign, where systems share a stat', async () => {
    const into = edited(blankCampaign(), (draft) => draft.updateSettings({ systems: ['runequest'] }))
    expect(Object.keys((await ghoulWith('POW: 14', into)).sheets)).toEqual(['runequest'])
  })

  it.each([
    ['ac: 12\nhp: 22', { ac: '12', hp: '22' }],
    ['hit_dice: 4\nstr: 9\ndex: 9\nwis: 9', { hit_dice: '4', str: '9', dex: '9', wis: '9' }],
    ['rank: Captain', { rank: 'Captain' }],
    ['system: Other game\nhit_dice: 4', { system: 'Other game', hit_dice: '4' }],
  ])('has no sheet with %j, which could be any game’s', async (yaml, custom) => {
    const ghoul = await ghoulWith(yaml)
    expect([ghoul.sheets, ghoul.custom]).toEqual([{}, custom])
  })
})
