import { cloneDeepWith } from 'es-toolkit'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { PICTURES, PORTRAIT } from '@shared/archive/testing/campaigns'
import { edited, PAGE_TABLES, turnInto } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { afterSteps, anySteps, EDITS } from '@shared/testing/laws'
import { inBrackets, MARKDOWN_LINK, namesOf, replaceLinks } from '@shared/world/prose'
import { bytesOf, importFiles } from '../../testing/importing'
import { bytesOf as zipOf } from '../folder'
import { writeVault } from './vault'

const inFolder = (files) => Object.fromEntries([...files].map(([path, content]) => [`Fen/${path}`, content]))
const named = (campaign, name) =>
  ['locations', 'spirits', 'mortals', 'courts', 'notes']
    .flatMap((table) => [...campaign[table].values()].map((record) => ({ table, ...record })))
    .find((record) => record.name === name)
const change = (draft, name, patch) => {
  const { table, id, ...record } = named(draft.campaign, name)
  draft.update(table, id, typeof patch === 'function' ? patch(record) : patch)
}
const refTo = (draft, name) => (({ table, id }) => ({ table, id }))(named(draft.campaign, name))

/** Imports the files, edits the campaign, and exports it. `changed` holds the files that are not as they came. */
async function outAgain(files, edit) {
  const { campaign: imported, batch, errors } = await importFiles(inFolder(Object.entries(files)))
  expect(errors).toEqual([])
  const campaign = edited(imported, edit)
  const images = new Map([...batch.images, [PORTRAIT.ref.hash, PORTRAIT.bytes]])
  const vault = writeVault({ campaign, images })
  const differs = ([path, content]) => !Buffer.from(bytesOf(vault.get(path) ?? '')).equals(bytesOf(content))
  const changed = Object.fromEntries(
    Object.entries(files)
      .filter(differs)
      .map(([path]) => [path, vault.get(path)]),
  )
  return { campaign, images, vault, changed }
}

/** A link may come back spelled more simply, as long as it has the same words and target. */
const withLinksFollowed = (campaign) =>
  [...PAGE_TABLES, 'relations', 'memberships'].map((table) =>
    cloneDeepWith(Object.fromEntries(campaign[table]), (value) =>
      typeof value === 'string'
        ? replaceLinks(
            value.replace(MARKDOWN_LINK, (link) => inBrackets(link) ?? link),
            namesOf(campaign),
            ({ target, heading, words, source }) => (target ? [target.id, heading, words].join() : source),
          )
        : undefined,
    ),
  )

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1"/>`

const ABBOT = `---
# Who he is
type:   spirit
aliases: [The Abbot]   # as the village says
system: mythras
POW: 20
location: '[[Chapel]]'
accent: "a wet whisper"
serves:
- "[[Old Sexton]]"
tags:
    - undead/restless # since the flood
---

He rings in [[Places/Chapel|the chapel]], above [[Places/Fen]].  
<% tp.date.now() %> ==<b>loudly</b>==

![[b/tower.svg|200]] and [the sexton](../People/Old%20Sexton.md)
`

const VAULT = {
  'Spirits/Pale Abbot.md': ABBOT,
  'Places/Chapel.md':
    '\ufeff---\r\nparent: [[Fen]]\r\nshift: -4\r\n---\r\nOnly its tower.\r\n\r\nNo bell. ^bell',
  'Places/Fen.md': 'Forty houses.\n![](../a/tower.svg)\n\n\n',
  'Old/Fen.md': '---\nbroken: [\n---\nCafe\u0301\u200b\rSee [[Fen]].',
  'People/Old Sexton.md': Buffer.from('El señor cuidó la campana más vieja.\r\n', 'latin1'),
  'Wide.md': Buffer.from('\ufeffWritten in Notepad.', 'utf16le'),
  'Empty.md': '',
  'a/tower.svg': svg(1),
  'b/tower.svg': svg(2),
}

describe('an imported vault', () => {
  it('goes out byte for byte, whatever play has revealed', async () => {
    const { changed, vault } = await outAgain(VAULT, (draft) => change(draft, 'Chapel', { revealed: true }))
    expect(changed).toEqual({})
    expect([...vault.keys()].filter((path) => !(path in VAULT))).toEqual(['Contents.md', 'Relations.md'])
  })

  it.each([
    [{ aliases: ['The Abbot', 'Father'] }, '[The Abbot]', '[The Abbot, Father]'],
    [{ tags: ['undead/restless', 'old gods'] }, 'flood\n', 'flood\n    - old-gods\n'],
    [{ custom: { accent: 'a "dry" cough' } }, '"a wet whisper"', '"a \\"dry\\" cough"'],
    [{ custom: {} }, 'accent: "a wet whisper"\n', ''],
    [{ wants: 'Rest: at last' }, 'flood\n', 'flood\nwants: "Rest: at last"\n'],
    [
      { secrets: 'He barred\nthe doors.' },
      'Sexton.md)\n',
      'Sexton.md)\n\n> [!secret] Secrets\n> He barred\n> the doors.\n',
    ],
    [({ notes }) => ({ notes: notes.replace('rings', 'tolls') }), 'rings', 'tolls'],
    [({ notes }) => ({ notes: notes.replace(' and ', ' or ') }), ' and ', ' or '],
    [
      ({ sheets: { mythras } }) => ({
        sheets: { mythras: { ...mythras, fields: { ...mythras.fields, pow: 7 } } },
      }),
      'POW: 20',
      'POW: 7',
    ],
  ])('changes only what was edited: %#', async (patch, from, to) => {
    const { changed } = await outAgain(VAULT, (draft) => change(draft, 'Pale Abbot', patch))
    expect(changed).toEqual({ 'Spirits/Pale Abbot.md': ABBOT.replace(from, to) })
  })

  it('takes nothing that the import worked out for an edit', async () => {
    const files = {
      'PCs/Ann.md': 'A hero.',
      'PCs/Tam.md': '---\nrole: scout\n---\n',
      'Sessions/One.md': 'We met.',
      'Places/Mill.md': 'It turns.',
      'Places/Fen.md':
        '```leaflet\nimage: [[fen.svg]]\nbounds: [[0,0],[9,9]]\nmarker: mill, 1, 1, [[Mill]]\n```',
      'fen.svg': svg(9),
    }
    const { changed, vault } = await outAgain(files, () => {})
    expect(changed).toEqual({})
    const { campaign } = await importFiles(inFolder(vault))
    expect([named(campaign, 'Tam').role, named(campaign, 'Mill').icon]).toEqual(['pc', 'mill'])
  })

  it('keeps a property that did not fit its field, when that field is edited', async () => {
    const files = { 'Spirits/Nix.md': '---\ndestroyed: by the flood\n---\n' }
    const { changed } = await outAgain(files, (draft) => change(draft, 'Nix', { ended: true }))
    expect(changed).toEqual({})
  })

  it('keeps a page’s mark, line ends and lack of a last one', async () => {
    const { changed } = await outAgain(VAULT, (draft) =>
      change(draft, 'Chapel', ({ notes }) => ({ shift: 2, notes: `${notes}\nMore.` })),
    )
    expect(changed).toEqual({
      'Places/Chapel.md': `${VAULT['Places/Chapel.md'].replace('-4', '2')}\r\nMore.`,
    })
  })

  it('keeps the file of a renamed or moved record, so that no link to it changes', async () => {
    const { changed } = await outAgain(VAULT, (draft) => {
      change(draft, 'Wide', { folder: 'Elsewhere' })
      change(draft, 'Pale Abbot', ({ notes }) => ({
        notes: notes.replace('[[Places/Chapel|', '[[Belfry|').replace('[[Chapel|', '[[Belfry|'),
      }))
      change(draft, 'Chapel', { name: 'Belfry' })
    })
    expect(changed).toEqual({
      'Places/Chapel.md': VAULT['Places/Chapel.md'].replace('-4\r\n', '-4\r\ntitle: Belfry\r\n'),
    })
  })

  it.each(['tower.svg', 'a/tower.svg', 'Wide.md'])(
    'keeps links apart from the file whose name a record takes: %s',
    async (name) => {
      const files = {
        'Fen.md': 'Wet.',
        'Wide.md': 'See [[Fen]]. ![[tower.svg]]',
        'a/tower.svg': svg(1),
      }
      const { changed } = await outAgain(files, (draft) => {
        change(draft, 'Fen', { name })
        change(draft, 'Wide', { notes: `See [[${name}]]. ![[tower.svg]]` })
      })
      expect(Object.keys(changed)).toEqual(['Fen.md'])

      const { vault, campaign } = await outAgain(files, (draft) => {
        draft.put('notes', { name })
        change(draft, 'Wide', { notes: `See [[${name}]]. ![[tower.svg]]` })
      })
      const file = `${name.replace('/', '-')}.md`
      expect(vault.has(`Notes/${file}`)).toBe(true)
      expect(vault.get('Wide.md')).toBe(`See [[${file}|${name}]]. ![[tower.svg]]`)
      const back = await importFiles(inFolder(vault))
      expect(back.campaign.notes).toEqual(campaign.notes)
    },
  )

  it('keeps an embedded record apart from the picture of the same name', async () => {
    const files = { 'Wide.md': '![[tower.svg]]', 'a/tower.svg': svg(1) }
    const { vault, campaign } = await outAgain(files, (draft) => {
      draft.put('notes', { name: 'tower.svg' })
      change(draft, 'Wide', { notes: '![[tower.svg#note]] ![[tower.svg]]' })
    })
    expect(vault.get('Wide.md')).toBe('![[tower.svg.md|tower.svg]] ![[tower.svg]]')
    expect((await importFiles(inFolder(vault))).campaign.notes).toEqual(campaign.notes)
  })

  it('follows a link to a page made here, whose file cannot have its name', async () => {
    const { vault, campaign } = await outAgain({ 'Fen.md': 'Wet.', 'Wide.md': 'Far.' }, (draft) => {
      draft.put('spirits', { name: 'Fen' })
      change(draft, 'Wide', { notes: 'Ask [[Fen#spirit]].' })
    })
    expect(vault.get('Wide.md')).toBe('Ask [[Fen (2)|Fen]].')
    const back = await importFiles(inFolder(vault))
    expect(withLinksFollowed(back.campaign)).toEqual(withLinksFollowed(campaign))
  })

  it('says what was added here on the page, and all of it reads back', async () => {
    const { campaign, vault, changed } = await outAgain(VAULT, (draft) => {
      const { id } = draft.put('locations', { name: 'Hut', parentId: named(draft.campaign, 'Chapel').id })
      const sheets = { mythras: { fields: { pow: 11 } } }
      change(draft, 'Old Sexton', {
        sheets,
        locationId: id,
        secrets: 'Has it.',
        portrait: PORTRAIT.ref,
        ended: true,
      })
      draft.remove('relations', draft.campaign.relations.keys())
      draft.put('relations', {
        from: refTo(draft, 'Old Sexton'),
        label: 'Fears',
        to: refTo(draft, 'Pale Abbot'),
      })
    })
    expect(changed['Spirits/Pale Abbot.md']).toBe(ABBOT.replace('serves:\n- "[[Old Sexton]]"\n', ''))
    for (const part of [
      'portrait: "[[Old Sexton.png]]"',
      'location: "[[Hut]]"',
      'system: mythras',
      'POW: 11',
      'Fears:\r\n  - "[[Pale Abbot]]"',
      'señor',
      '> Has it.',
    ])
      expect(changed['People/Old Sexton.md']).toContain(part)
    expect(vault.get('Attachments/Old Sexton.png')).toBe(PORTRAIT.bytes)

    const back = await importFiles(inFolder(vault))
    for (const table of ['locations', 'spirits', 'mortals', 'notes', 'relations'])
      expect(back.campaign[table]).toEqual(campaign[table])
    const again = await importFiles(inFolder(vault), { into: campaign })
    expect(again.diff.filter(({ table }) => table !== 'vaultFiles')).toEqual([])
  })

  it('gives a type to a note that was turned into a spirit, and keeps its properties', async () => {
    const page = '---\nlocation: "[[Fen]]"\nPOW: 3\n---\nPale.'
    const { changed } = await outAgain({ 'Wisp.md': page, 'Places/Fen.md': '' }, (draft) =>
      turnInto(draft, refTo(draft, 'Wisp'), 'spirits', 0),
    )
    expect(changed).toEqual({ 'Wisp.md': page.replace('3\n', '3\ntype: spirit\n') })
  })

  it(
    'comes back the same after any edits, and changes no record of its own campaign',
    { timeout: 120_000 },
    async () => {
      const start = await outAgain(VAULT, () => {})
      await fc.assert(
        fc.asyncProperty(anySteps(Object.keys(EDITS), 8), async (steps) => {
          const campaign = await afterSteps(start.campaign, steps)
          const files = {
            'Export.zip': zipOf(writeVault({ campaign, images: new Map([...start.images, ...PICTURES]) })),
          }
          const back = await importFiles(files)
          expect(withLinksFollowed(back.campaign)).toEqual(withLinksFollowed(campaign))
          const again = await importFiles(files, { into: campaign })
          expect(again.diff.filter(({ table }) => table !== 'vaultFiles')).toEqual([])
        }),
        { numRuns: 15 },
      )
    },
  )

  it('puts pages made here beside its own, in any letter case', async () => {
    const { vault } = await outAgain({ 'spirits/wisp.md': 'One.', 'contents.md': 'Mine.' }, (draft) => {
      draft.put('spirits', { name: 'Wisp' })
      draft.put('notes', { name: 'Plan', folder: 'SPIRITS/../new?' })
    })
    expect([...vault.keys()].sort()).toEqual(
      [
        'Contents (2).md',
        'contents.md',
        'spirits/-/new-/Plan.md',
        'spirits/Wisp (2).md',
        'spirits/wisp.md',
      ].sort(),
    )
  })

  it.each(['../../x.md', '/etc/x.md', 'C:\\x.md', 'a/.. /..\\x.md', ''])(
    'keeps the path %j inside the folder',
    async (path) => {
      const { vault } = await outAgain({ 'a.md': 'A.', 'b.md': 'B.' }, (draft) => {
        for (const id of draft.campaign.vaultFiles.keys()) draft.update('vaultFiles', id, { path })
      })
      expect(vault.size).toBe(3)
      for (const each of vault.keys()) expect(each).toMatch(/^(?:\w+\/)*[\w ]+\.md$/)
    },
  )

  it('gives players none of its sources, paths or file names', async () => {
    const files = {
      'HUSH/HUSH1.md': '---\ntitle: Open\nx: HUSH\n---\nSaid. %%HUSH%% ![[HUSH2.svg]]',
      'HUSH/HUSH2.svg': svg(1),
    }
    const { campaign, images } = await outAgain(files, (draft) => change(draft, 'Open', { revealed: true }))
    const vault = writeVault({ campaign: playerEdition(campaign), images, edition: 'player' })
    expect(vault.get('Notes/Open.md')).toContain('Said.')
    expect([...vault].flat().join()).not.toMatch(/HUSH|veilkeeper/)
  })
})

it('changes only the edited lines of any page, which then reads as the record does', () => {
  const line = fc.constantFrom(
    '',
    'Plain.',
    '# Head',
    '- [ ] todo',
    '> [!note] Aside',
    '[[Other|it]] and [[Lore/Other]]',
    '[it](Lore/Other.md)',
    '| a | [[Other\\|b]] |',
    '`$= dv.x` <br>',
    '\ttabbed  ',
    '%%aside%%',
  )
  const properties = fc.subarray([
    '# comment',
    "a: 'one'",
    'b:   [x,  y] # why',
    'c:\n  - "z"',
    'd: |\n  two\n  lines',
    'e:',
    'f: &n 010',
    'g: { h: 1 }',
  ])
  const value = fc.constantFrom('word', 'a: b', '#1', "it's", '[[Other]]', 'x\n---\ny', '- z')
  const page = fc.record({
    properties,
    lines: fc.array(line, { maxLength: 8 }),
    end: fc.constantFrom('\n', '\r\n'),
    mark: fc.constantFrom('', '\ufeff'),
  })
  return fc.assert(
    fc.asyncProperty(page, fc.nat(), value, async ({ properties, lines, end, mark }, seed, text) => {
      const body = ['First.', ...lines, 'Last.']
      const at = seed % body.length
      const write = (body) =>
        `${mark}${['---', 'mood: old', ...properties, '---', ...body, ''].join('\n').replaceAll('\n', end)}`
      const files = { 'Page.md': write(body), 'Lore/Other.md': 'Other.' }
      const { changed, campaign } = await outAgain(files, (draft) =>
        change(draft, 'Page', ({ notes, custom }) => ({
          notes: notes
            .split('\n')
            .map((each, index) => (index === at ? `${each} new` : each))
            .join('\n'),
          custom: { ...custom, mood: `so ${text}` },
        })),
      )
      const withoutMood = (page) => page.replace(/^mood: .*\r?\n(?:(?: .*)?\r?\n)*/m, '')
      expect(Object.keys(changed)).toEqual(['Page.md'])
      expect(withoutMood(changed['Page.md'])).toBe(withoutMood(write(body.with(at, `${body[at]} new`))))
      const back = await importFiles(inFolder(Object.entries({ ...files, ...changed })))
      const { notes, custom } = named(campaign, 'Page')
      expect(named(back.campaign, 'Page')).toMatchObject({ notes, custom })
    }),
    { numRuns: 60 },
  )
})

describe('a Fantasy Statblocks creature in a page’s properties', () => {
  const PATH = 'Monsters/Wisp.md'
  const CREATURE = `name: Wisp
ac: 13
hp: 22
hit_dice: 9d4
cr: "2"
stats: [1, 28, 10, 13, 14, 11]
saves:
  - wisdom: 4
traits:
  - name: Glow
    desc: It sheds light, dimly.
`
  const fenced = (yaml) => `~~~statblock\n${yaml}~~~\n`
  const fieldsIn = async (page) =>
    named((await importFiles({ [`Fen/${PATH}`]: page, 'Fen/Other.md': 'Other.' })).campaign, 'Wisp').sheets[
      '5e'
    ].fields

  it.each([
    ['true', ''],
    ['inline', fenced('monster: Wisp\n')],
  ])('is read as its block would be, and goes out as it came: %s', async (mode, body) => {
    const page = `---\nstatblock: ${mode}\n${CREATURE}---\n${body}`
    const fields = await fieldsIn(page)
    expect(fields).toMatchObject({ ac: 13, dex: 28, saves: [{ amount: 4 }], powers: [{ name: 'Glow' }] })
    expect(fields).toEqual(await fieldsIn(fenced(CREATURE)))
    expect((await outAgain({ [PATH]: page, 'Other.md': 'Other.' }, () => {})).changed).toEqual({})
  })

  it('keeps its nested properties when its sheet is edited', async () => {
    const files = { [PATH]: `---\nstatblock: true\n${CREATURE}---\n`, 'Other.md': 'Other.' }
    const { changed, campaign } = await outAgain(files, (draft) =>
      change(draft, 'Wisp', ({ sheets: { '5e': sheet } }) => {
        const { saves, powers } = sheet.fields
        const edits = {
          dex: 20,
          hitDice: '10d4',
          saves: [{ ...saves[0], amount: 6 }],
          powers: [{ ...powers[0], name: 'Gleam' }],
        }
        return { sheets: { '5e': { ...sheet, fields: { ...sheet.fields, ...edits } } } }
      }),
    )
    expect(changed[PATH]).toContain(CREATURE.replace('9d4', '10d4'))
    expect(await fieldsIn(changed[PATH])).toEqual(named(campaign, 'Wisp').sheets['5e'].fields)
  })

  it('is not split into lists on a page that does not call for the plug-in', async () => {
    const { saves = [], powers = [] } = await fieldsIn(`---\nsystem: 5e\n${CREATURE}---\n`)
    expect([...saves, ...powers]).toEqual([])
  })
})
