import fc from 'fast-check'
import { zipSync } from 'fflate'
import { mapKeys, mapValues, omit } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { sha256 } from '@shared/archive/container'
import { applyDiff, discard, Draft, edited, PAGE_TABLES, turnInto } from '@shared/campaign'
import { LinkIndex, withLinksKept } from '@shared/world/prose'
import { writeVault } from '../../../export/vault/vault'
import { blankCampaign, bytesOf, importFiles } from '../../../testing/importing'

const VAULT = {
  'Places/Mill.md':
    '---\ntags: [fen, ruin]\n---\nThe wheel turns by night.\nNobody grinds here now.\nRats nest in the loft.',
  'Places/Weir.md': 'Eels gather under the broken sluice in autumn.',
  'Spirits/Nix.md':
    '---\nhaunt: "[[Mill]]"\nattitude: hostile\nfears: "[[Tam]]"\n---\nShe sings below the [[Mill]] at dusk.\nHer hair is green.',
  'People/Tam.md': 'A ferryman who owes money to everyone in the valley.',
  'Lore.md': 'The flood came in the year of two harvests.',
}

const bring = (files, into = blankCampaign(), options = {}, folder = 'Fen') =>
  importFiles(
    mapKeys(files, (_, path) => `${folder}/${String(path)}`),
    { into, ...options },
  )
const recordsIn = (campaign) =>
  PAGE_TABLES.flatMap((table) => [...campaign[table].values()].map((record) => ({ ...record, table })))
const named = (campaign, name) => recordsIn(campaign).find((record) => record.name === name)
const reworded = (path, from, to, files = VAULT) => ({ ...files, [path]: files[path].replace(from, to) })
const moved = (from, to, files = VAULT) => ({ ...omit(files, [from]), [to]: files[from] })
const imported = async () => (await bring(VAULT)).campaign
const conflictsIn = ({ records }) => records.flatMap(({ conflicts = [] }) => conflicts)

/** As the window edits, with links following a rename. */
function changed(campaign, name, patch) {
  const draft = new Draft(campaign)
  const { table, id } = named(campaign, name)
  draft.update(table, id, patch)
  return applyDiff(
    campaign,
    withLinksKept(campaign, () => new LinkIndex(campaign), draft.finish()),
  )
}

function deleted(campaign, name) {
  const { table, id } = named(campaign, name)
  return edited(campaign, (draft) => discard(draft, table, [id], 0))
}

describe('a vault imported again', () => {
  it('changes nothing if only the campaign was edited', async () => {
    const here = changed(await imported(), 'Nix', { name: 'Nixie', notes: '', locationId: null })
    expect((await bring(VAULT, here)).diff).toEqual([])
  })

  it('keeps what either side changed in fields, lists and lines, and what is revealed', async () => {
    const here = changed(await imported(), 'Mill', {
      notes: 'The wheel has stopped.\nNobody grinds here now.\nRats nest in the loft.',
      tags: ['ruin', 'visited'],
      revealed: true,
    })
    const there = reworded(
      'Places/Mill.md',
      'ruin]',
      'ruin, wet]\nsmell: flour',
      reworded('Places/Mill.md', 'Rats', 'Owls'),
    )
    const result = await bring({ ...there, 'New.md': 'Fresh.' }, here)
    expect(named(result.campaign, 'Mill')).toMatchObject({
      notes: 'The wheel has stopped.\nNobody grinds here now.\nOwls nest in the loft.',
      tags: ['ruin', 'visited', 'wet'],
      custom: { smell: 'flour' },
      revealed: true,
    })
    expect(named(result.campaign, 'New').revealed).toBe(false)
    expect(conflictsIn(result)).toEqual([])
  })

  it('keeps both sides of a conflict, or the one that the GM takes', async () => {
    const here = changed(await imported(), 'Nix', {
      attitude: 'friendly',
      notes: 'She sings below the [[Mill]] at dusk.\nHer hair is white.',
    })
    const there = reworded(
      'Spirits/Nix.md',
      'green',
      'black',
      reworded('Spirits/Nix.md', 'hostile', 'neutral'),
    )
    const both = await bring(there, here)
    const [text, value] = conflictsIn(both)
    expect([text, value]).toMatchObject([
      { ours: 'Her hair is white.', theirs: 'Her hair is black.' },
      { ours: 'friendly', theirs: 'neutral' },
    ])
    expect(named(both.campaign, 'Nix')).toMatchObject({
      notes: expect.stringMatching(/white\.\nHer hair is black\.$/),
      attitude: 'friendly',
      secrets: 'Attitude in the vault: neutral',
    })
    const chosen = await bring(there, here, { resolutions: { [text.key]: 'ours', [value.key]: 'theirs' } })
    expect(named(chosen.campaign, 'Nix')).toEqual({ ...named(here, 'Nix'), attitude: 'neutral' })
    expect((await bring(there, chosen.campaign)).diff).toEqual([])
  })

  it('shows an action that both sides reworded, and keeps the actions in order', async () => {
    const page = (bite, wail) => ({
      ...VAULT,
      'Monsters/Hag.md': `\`\`\`statblock\nname: Hag\nac: 12\nhp: 9\ncr: 1\nactions:\n  - name: Bite\n    desc: ${bite}\n  - name: Wail\n    desc: ${wail}\n  - name: Flee\n    desc: Fast.\n\`\`\``,
    })
    const { campaign } = await bring(page('Sharp.', 'Loud.'))
    const sheets = JSON.parse(JSON.stringify(named(campaign, 'Hag').sheets).replace('Sharp', 'Cold'))
    const [here, there] = [changed(campaign, 'Hag', { sheets }), page('Blunt.', 'Shrill.')]
    const actionsOf = (result) =>
      named(result.campaign, 'Hag').sheets['5e'].fields.actions.map(({ detail }) => detail)
    const both = await bring(there, here)
    expect(conflictsIn(both)).toMatchObject([
      { label: 'Bite', ours: 'detail: Cold.', theirs: 'detail: Blunt.' },
    ])
    expect(actionsOf(both)).toEqual(['Cold.', 'Blunt.', 'Shrill.', 'Fast.'])
    expect(actionsOf(await bring(there, here, { favoured: 'ours' }))).toEqual(['Cold.', 'Shrill.', 'Fast.'])
  })

  it('sees no conflict in a link that a rename here rewrote', async () => {
    const here = changed(await imported(), 'Mill', { name: 'Black Mill' })
    const result = await bring(reworded('Spirits/Nix.md', 'dusk', 'dawn'), here)
    expect(conflictsIn(result)).toEqual([])
    expect(named(result.campaign, 'Nix').notes).toBe(
      'She sings below the [[Black Mill]] at dawn.\nHer hair is green.',
    )
    expect(named(result.campaign, 'Mill')).toBeUndefined()
  })

  it('moves a haunt and replaces a relation, without doubling one that was made here too', async () => {
    const first = await imported()
    const [nix, lore] = ['Nix', 'Lore']
      .map((name) => named(first, name))
      .map(({ table, id }) => ({ table, id }))
    const here = edited(first, (draft) =>
      draft.put('relations', { id: 'own', from: nix, label: 'fears', to: lore }),
    )
    const there = reworded(
      'Spirits/Nix.md',
      '[[Tam]]',
      '[[Lore]]',
      reworded('Spirits/Nix.md', '[[Mill]]', '[[Weir]]'),
    )
    const { campaign, records } = await bring(there, here)
    expect([...campaign.relations.keys()]).toEqual(['own'])
    expect(named(campaign, 'Nix').locationId).toBe(named(campaign, 'Weir').id)
    expect(records.find(({ name }) => name === 'Nix').ties).toEqual([
      { label: 'Relation', before: 'Nix fears Tam', after: '' },
    ])
  })

  it('merges into a record that was turned into another kind here', async () => {
    const first = await imported()
    const here = edited(first, (draft) =>
      turnInto(draft, { table: 'notes', id: named(first, 'Lore').id }, 'spirits', 0),
    )
    expect((await bring(VAULT, here)).diff).toEqual([])
    const { campaign, notes } = await bring(reworded('Lore.md', 'two', 'three'), here)
    expect([named(campaign, 'Lore'), notes]).toMatchObject([
      { table: 'spirits', notes: expect.stringContaining('three') },
      [],
    ])
  })

  it('turns notes into what their pages now say, with the edits made here', async () => {
    const here = changed((await bring(VAULT, blankCampaign(), { asNotes: true })).campaign, 'Nix', {
      secrets: 'Kind.',
    })
    const { campaign } = await bring(VAULT, here)
    expect(named(campaign, 'Nix')).toMatchObject({
      table: 'spirits',
      attitude: 'hostile',
      locationId: named(campaign, 'Mill').id,
      notes: named(here, 'Nix').notes,
      secrets: 'Kind.',
    })
    expect([...campaign.relations.values()].map(({ label }) => label)).toEqual(['fears'])
    expect((await bring(VAULT, campaign)).diff).toEqual([])
  })

  it('replaces a changed picture, and follows a renamed one', async () => {
    const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`
    const page = (name) => `---\nimage: ${name}\n---\nThe flood came twice. ![[${name}]]`
    const first = (await bring({ 'Lore.md': page('a.svg'), 'a.svg': svg(1) })).campaign
    const second = await bring({ 'Lore.md': page('a.svg'), 'a.svg': svg(2) }, first)
    expect([second.notes[0].portrait.width, second.notices]).toEqual([
      2,
      [expect.stringContaining('replaces')],
    ])
    expect((await bring({ 'Lore.md': page('a.svg'), 'a.svg': svg(1) }, second.campaign)).diff).toEqual([])
    const revived = (await bring({ 'Lore.md': page('a.svg'), 'a.svg': svg(1) }, second.campaign)).sync.older
    const back = await bring({ 'Lore.md': page('a.svg'), 'a.svg': svg(1) }, second.campaign, {
      revived: [revived[0].id],
    })
    expect(back.notes[0].portrait.width).toBe(1)
    const third = await bring({ 'Lore.md': page('b.svg'), 'art/b.svg': svg(2) }, second.campaign)
    expect([third.campaign.pictures, third.notes]).toEqual([second.campaign.pictures, second.notes])
  })

  it('does not bring back a relation that was deleted here', async () => {
    const here = edited(await imported(), (draft) =>
      draft.remove('relations', draft.campaign.relations.keys()),
    )
    expect((await bring(reworded('Spirits/Nix.md', 'green', 'black'), here)).campaign.relations.size).toBe(0)
  })
})

describe('a file that was renamed or moved', () => {
  it.each([
    ['renamed', moved('Places/Mill.md', 'Places/Old Mill.md'), 'Old Mill'],
    [
      'renamed and edited',
      moved('Places/Mill.md', 'Places/Old Mill.md', reworded('Places/Mill.md', 'Rats', 'Owls')),
      'Old Mill',
    ],
    [
      'moved and rewritten',
      moved('Places/Mill.md', 'Places/Low/Mill.md', reworded('Places/Mill.md', /[^]+/, 'Burned.')),
      'Mill',
    ],
  ])('is followed when %s, and so are links to it', async (_how, there, name) => {
    const here = edited(await imported(), (draft) =>
      draft.put('notes', { name: 'Mine', notes: 'See [[Mill]].' }),
    )
    const { campaign, sync } = await bring(there, here)
    expect(named(campaign, name).id).toBe(named(here, 'Mill').id)
    expect(named(campaign, 'Mine').notes).toBe(`See [[${name}]].`)
    expect([recordsIn(campaign).length, sync.gone]).toEqual([6, []])
  })

  it('is not taken for a namesake in another folder that had its words', async () => {
    const first = await bring({ ...VAULT, 'A/Untitled.md': '', 'B/Untitled.md': 'Eels.' })
    const { campaign } = await bring(
      { ...VAULT, 'A/Untitled.md': 'Owls.', 'B/Untitled.md': '' },
      first.campaign,
    )
    const folders = ({ notes }) => [...notes.values()].map(({ id, folder }) => [id, folder])
    expect(folders(campaign)).toEqual(folders(first.campaign))
  })

  it('is followed when the whole vault was renamed, or zipped', async () => {
    const [here, there] = [await imported(), reworded('Lore.md', 'two', 'three')]
    const zip = { 'Backup.zip': zipSync(mapValues(there, bytesOf)) }
    for (const { campaign } of [
      await bring(there, here, {}, 'Marsh'),
      await importFiles(zip, { into: here }),
    ]) {
      expect(recordsIn(campaign)).toHaveLength(5)
      expect(named(campaign, 'Lore').notes).toContain('three')
    }
  })

  it.each(['Desert', 'Fen'])(
    'is not confused with one at the same path in another vault, named %s',
    async (folder) => {
      const here = await imported()
      const other = mapValues(VAULT, (_, path) => `Sand covers ${String(path)}`)
      const { campaign } = await bring(other, here, {}, folder)
      expect(recordsIn(campaign)).toHaveLength(10)
      expect(campaign.notes.get(named(here, 'Lore').id).notes).toBe(VAULT['Lore.md'])
      expect((await bring(other, campaign, {}, folder)).diff).toEqual([])
      expect((await bring(VAULT, campaign)).diff).toEqual([])
    },
  )

  it('keeps its place in the vault when it, or its folder, is imported alone', async () => {
    const here = await imported()
    const there = reworded('Places/Mill.md', 'Rats', 'Owls')
    const alone = { 'Mill.md': there['Places/Mill.md'] }
    const folder = { ...alone, 'Weir.md': there['Places/Weir.md'] }
    const whole = (await bring(there, here)).campaign
    for (const { campaign, sync } of [
      await importFiles(alone, { into: here }),
      await bring(folder, here, {}, 'Places'),
    ])
      expect([campaign, sync.gone]).toEqual([whole, []])
  })
})

describe('deleting', () => {
  it('lists a file that is gone, and trashes its record only if it is ticked', async () => {
    const [here, there] = [await imported(), omit(VAULT, ['People/Tam.md'])]
    const { campaign, sync } = await bring(there, here)
    expect(sync.gone).toMatchObject([{ name: 'Tam', path: 'People/Tam.md' }])
    expect(campaign).toEqual(here)
    const ticked = await bring(there, here, { trashed: [sync.gone[0].id] })
    expect([named(ticked.campaign, 'Tam'), ticked.campaign.trash.size]).toEqual([undefined, 1])
    expect((await bring(there, ticked.campaign)).diff).toEqual([])
  })

  it('brings back a record that was deleted here only if it is ticked', async () => {
    const [here, there] = [deleted(await imported(), 'Mill'), reworded('Places/Mill.md', 'Rats', 'Owls')]
    const { diff, sync } = await bring(there, here)
    expect([diff, sync.deleted]).toMatchObject([[], [{ name: 'Mill' }]])
    const { campaign } = await bring(there, here, { revived: [sync.deleted[0].id] })
    expect(named(campaign, 'Mill').notes).toContain('Owls')
    expect(named(campaign, 'Nix').locationId).toBe(named(campaign, 'Mill').id)
    expect(campaign.trash.size).toBe(0)
  })
})

describe('a record with no remembered file', () => {
  it.each(['Fen', 'Renamed'])('is matched if 0.2.0 imported it, and the folder is now %s', async (folder) => {
    const id = `file-${(await sha256(bytesOf('Fen/Lore.md'))).slice(0, 32)}`
    const notes = `${VAULT['Lore.md']}\nThe party knows.`
    const here = edited(blankCampaign(), (draft) =>
      draft.put('notes', { id, name: 'Lore', notes, revealed: true }),
    )
    const result = await bring(VAULT, here, {}, folder)
    expect(result.notes).toMatchObject([{ id, notes, revealed: true }])
    expect(conflictsIn(result)).toMatchObject([{ ours: 'The party knows.', theirs: '' }])
    expect((await bring(VAULT, result.campaign, {}, folder)).diff).toEqual([])
  })

  it('loses the copy of its properties that 0.2.0 put in its secrets, and goes out as it came', async () => {
    const id = `file-${(await sha256(bytesOf('Fen/People/Tam.md'))).slice(0, 32)}`
    const files = { 'People/Tam.md': '---\nage:   40\n---\nA ferryman.' }
    const after = async (secrets) => {
      const note = { id, name: 'Tam', notes: 'A ferryman.', tags: ['People'], secrets }
      return (
        await bring(
          files,
          edited(blankCampaign(), (draft) => draft.put('notes', note)),
        )
      ).campaign
    }
    const campaign = await after('age: 40')
    expect(named(campaign, 'Tam')).toMatchObject({ secrets: '', custom: { age: '40' } })
    expect(writeVault({ campaign }).get('People/Tam.md')).toBe(files['People/Tam.md'])
    expect(named(await after('He lies.\n\nage: 40'), 'Tam').secrets).toBe('He lies.')
    expect(named(await after('age: 400'), 'Tam').secrets).toBe('age: 400')
  })

  it('is offered as the same as a single file of its name', async () => {
    const into = edited(blankCampaign(), (draft) =>
      draft.put('notes', { id: 'own', name: 'Lore', notes: 'Mine.' }),
    )
    const { records, notes } = await importFiles({ 'Lore.md': 'Theirs.' }, { into })
    expect([notes.length, records[0].identity.namesakes]).toEqual([2, ['own']])
    const same = await importFiles(
      { 'Lore.md': 'Theirs.' },
      { into, identities: { [records[0].identity.key]: 'own' } },
    )
    expect(same.notes).toMatchObject([{ id: 'own', notes: 'Mine.\nTheirs.' }])
  })
})

it('leaves a record as it was while its page’s properties are broken', async () => {
  const here = changed(await imported(), 'Nix', { revealed: true })
  const broken = await bring(reworded('Spirits/Nix.md', 'fears', 'truth: [[Tam]] is her son\nfears'), here)
  expect(broken.diff).toEqual([])
  expect(broken.problems).toMatchObject([
    { file: 'Spirits/Nix.md', message: expect.stringMatching(/at line 4\. Its record is left as it was\./) },
  ])
})

it('keeps a sheet while its page’s statblock is broken', async () => {
  const files = { ...VAULT, 'Monsters/Hag.md': '```statblock\nname: Hag\nac: 12\nhp: 9\ncr: 1\n```' }
  const broken = await bring(
    reworded('Monsters/Hag.md', 'hp: ', 'hp: [', files),
    (await bring(files)).campaign,
  )
  expect(broken.diff).toEqual([])
  expect(broken.notices).toContainEqual(expect.stringMatching(/^Its statblock is not valid YAML/))
})

describe('the export of an imported vault', () => {
  const NIX = 'Spirits/Nix.md'
  const withHair = (colour) => `She sings below the [[Mill]] at dusk.\nHer hair is ${colour}.`
  async function exported() {
    const patch = { notes: withHair('white'), secrets: 'She drowned.', tags: ['wet'], revealed: true }
    const here = changed(await imported(), 'Nix', patch)
    return { here, files: Object.fromEntries(writeVault({ campaign: here, images: new Map() })) }
  }

  it('does not make the first vault undo the edits that it holds', async () => {
    const { here, files } = await exported()
    const { campaign } = await bring(files, here)
    expect(named((await bring(VAULT, campaign)).campaign, 'Nix')).toEqual(named(here, 'Nix'))
  })

  it('is the base for what either side has changed since', async () => {
    const { here, files } = await exported()
    const later = changed(here, 'Nix', { secrets: 'She was drowned.', tags: [] })
    expect((await bring(files, later)).diff).toEqual([])
    const result = await bring(reworded(NIX, 'white', 'black', files), later)
    expect(conflictsIn(result)).toEqual([])
    expect(named(result.campaign, 'Nix')).toEqual({ ...named(later, 'Nix'), notes: withHair('black') })
    expect(recordsIn((await bring(files, result.campaign)).campaign)).toEqual(recordsIn(result.campaign))
  })

  describe.each([
    ['it was edited and imported', ({ here, files }) => bring(reworded(NIX, 'dusk', 'noon', files), here), 0],
    ['it made a new campaign', ({ files }) => bring(reworded(NIX, 'dusk', 'noon', files)), 1],
  ])('once %s', (_how, bringExport, relations) => {
    it('takes the first vault’s page for no edit', async () => {
      const { campaign } = await bringExport(await exported())
      expect(recordsIn((await bring(VAULT, campaign)).campaign)).toEqual(recordsIn(campaign))
    })

    it('keeps both sides when the first vault’s page has been edited too', async () => {
      const { campaign } = await bringExport(await exported())
      const there = reworded(NIX, /fears.*\n([^]*)/, '$1\nShe has a comb.')
      const result = await bring(there, campaign)
      const nix = named(result.campaign, 'Nix')
      for (const words of ['at noon', 'is white', 'a comb']) expect(nix.notes).toContain(words)
      expect(nix).toMatchObject({ secrets: 'She drowned.', tags: ['wet'] })
      // Only a campaign that saw the relation in the first vault can tell that it was deleted there.
      expect(result.campaign.relations.size).toBe(relations)
      expect(conflictsIn(result).map(({ ours }) => ours)).toEqual(
        expect.arrayContaining(['She drowned.', 'wet']),
      )
      expect((await bring(there, result.campaign)).diff).toEqual([])
    })

    it('merges a page that only the first vault has changed as usual', async () => {
      const { campaign } = await bringExport(await exported())
      const result = await bring(reworded('Lore.md', 'two', 'three'), campaign)
      expect(named(result.campaign, 'Lore').notes).toBe('The flood came in the year of three harvests.')
    })
  })

  it('does not let the first vault bare a line that has since been made a secret', async () => {
    const patch = {
      notes: 'She sings below the [[Mill]] at dusk.',
      secrets: 'Her hair is green.',
      revealed: true,
    }
    const files = Object.fromEntries(writeVault({ campaign: changed(await imported(), 'Nix', patch) }))
    const { campaign } = await bring(reworded(NIX, 'hostile', 'neutral'), (await bring(files)).campaign)
    expect(named(campaign, 'Nix').notes).toBe(`${patch.notes}\n%%\nHer hair is green.\n%%`)
  })

  it('knows a page that has since been moved and renamed', async () => {
    const { here, files } = await exported()
    const { campaign } = await bring(moved(NIX, 'Old/Nixie.md', files))
    expect(campaign.spirits.get(named(here, 'Nix').id)).toMatchObject({ name: 'Nixie', revealed: true })
  })
})

describe('a page that lacks what an earlier import brought', () => {
  const [MILL, NIX] = ['Places/Mill.md', 'Spirits/Nix.md']
  const added = (path, line, files = VAULT) => ({ ...files, [path]: `${files[path]}\n\n${line}` })
  /** Imports each in turn, after the vault itself. */
  async function inTurn(...vaults) {
    const results = [await bring(VAULT)]
    for (const files of vaults) results.push(await bring(files, results.at(-1).campaign))
    return { ...results.at(-1), conflicts: results.flatMap(conflictsIn) }
  }

  it('keeps the edits of two copies, and shows what the later one lacks', async () => {
    const one = reworded(MILL, 'ruin]', 'ruin, wet]\nsmell: flour', reworded(MILL, 'night', 'day'))
    const { campaign, conflicts } = await inTurn(one, reworded(MILL, 'Rats', 'Owls'))
    expect(named(campaign, 'Mill')).toMatchObject({
      notes: 'The wheel turns by day.\nNobody grinds here now.\nOwls nest in the loft.',
      tags: ['fen', 'ruin', 'wet'],
      custom: { smell: 'flour' },
      secrets: '',
    })
    expect(conflicts.map(({ ours, theirs, resolution }) => [ours, theirs, resolution]).sort()).toEqual([
      ['The wheel turns by day.', 'The wheel turns by night.', 'ours'],
      ['fen, ruin, wet', 'fen, ruin', 'ours'],
      ['flour', '', 'ours'],
    ])
  })

  it('keeps each line once when two copies add at one spot by turns', async () => {
    const [one, other] = [added(MILL, 'Bats roost above.'), added(MILL, 'A key lies under the step.')]
    const { campaign } = await inTurn(
      one,
      other,
      added(MILL, 'Frogs croak.', one),
      added(MILL, 'Mind it!', other),
    )
    expect(named(campaign, 'Mill').notes.split(/\n+/).slice(3).sort()).toEqual([
      'A key lies under the step.',
      'Bats roost above.',
      'Frogs croak.',
      'Mind it!',
    ])
  })

  it.each([
    ['has another name', VAULT, 'Fen copy'],
    ['has an older page too', reworded('Lore.md', 'two', 'three'), 'Fen'],
  ])('keeps both rewordings of one word, if the second copy %s', async (_how, first, folder) => {
    const { campaign } = await inTurn(reworded(NIX, 'green', 'black', first))
    const result = await bring(reworded(NIX, 'green', 'white'), campaign, {}, folder)
    expect(named(result.campaign, 'Nix').notes).toMatch(/black\.\nHer hair is white\.$/)
  })

  it('keeps a name that the other copy gave it', async () => {
    const { campaign } = await inTurn(moved('Lore.md', 'Flood.md'), reworded('Lore.md', 'two', 'three'))
    expect(named(campaign, 'Flood').notes).toContain('three')
  })

  it('is no conflict while one vault is edited again and again', async () => {
    const vaults = [added(NIX, 'She has a comb of bone.')]
    for (const [from, to] of [
      ['bone', 'horn'],
      ['attitude', 'mood:\nattitude'],
      ['mood:', 'mood: sad'],
      ['sad', 'wild'],
      ['green', 'black'],
      ['black', 'very white'],
      ['hostile', 'neutral'],
      ['neutral', 'friendly'],
      ['[[Tam]]', '[[Weir]]'],
      ['[[Weir]]', '[[Lore]]'],
      ['\n\nShe has a comb of horn.', ''],
    ])
      vaults.push(reworded(NIX, from, to, vaults.at(-1)))
    const { campaign, conflicts } = await inTurn(...vaults)
    expect(conflicts).toEqual([])
    expect(recordsIn(campaign)).toEqual(recordsIn((await bring(vaults.at(-1))).campaign))
  })

  it('can be taken, when it was reverted, without losing an edit made here', async () => {
    const edit = reworded(NIX, /hostile([^]*)Tam([^]*)green/, 'neutral$1Weir$2black')
    const here = changed((await inTurn(edit)).campaign, 'Nix', { wants: 'Rest' })
    const [kept, taken] = [await bring(VAULT, here), await bring(VAULT, here, { favoured: 'theirs' })]
    expect([recordsIn(kept.campaign), kept.campaign.relations]).toEqual([recordsIn(here), here.relations])
    const first = await imported()
    expect(named(taken.campaign, 'Nix')).toEqual({ ...named(first, 'Nix'), wants: 'Rest' })
    expect(taken.campaign.relations).toEqual(first.relations)
    for (const { campaign } of [kept, taken]) expect((await bring(VAULT, campaign)).diff).toEqual([])
  })
})

describe('a Leaflet map imported again', () => {
  const picture = (width) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${width / 2}"/>`
  const MAPPED = {
    'Places/Fen.md':
      '```leaflet\nid: fen\nimage: [[fen.svg]]\nbounds: [[0,0],[50,100]]\nmarker: default, 30, 40, , Stone\n```',
    'fen.svg': picture(200),
  }

  it('keeps its size with a sharper picture, so that what was put on it here stays in its place', async () => {
    const { map, campaign } = await bring(
      { ...MAPPED, 'fen.svg': picture(800) },
      (await bring(MAPPED)).campaign,
    )
    expect(map).toMatchObject({ width: 200, height: 100, background: { image: { width: 800 } } })
    expect(named(campaign, 'Stone').pin.at).toEqual([80, 60])
  })

  it('renames the place of a renamed marker, and knows it afterwards', async () => {
    const first = (await bring(MAPPED)).campaign
    const { id, pin } = named(first, 'Stone')
    const here = changed(first, 'Stone', { secrets: 'It walks.', pin: { ...pin, at: [1, 1] } })
    const renamed = reworded('Places/Fen.md', 'Stone', 'Rock', MAPPED)
    const { campaign, locations } = await bring(renamed, here)
    expect([locations.length, named(campaign, 'Rock')]).toEqual([
      2,
      { ...named(here, 'Stone'), name: 'Rock' },
    ])
    expect((await bring(renamed, campaign)).diff).toEqual([])
    const again = await bring(reworded('Places/Fen.md', 'Rock', 'Crag', renamed), campaign)
    expect([again.locations.length, named(again.campaign, 'Crag').id]).toEqual([2, id])
  })

  it.each([
    ['32, 43, , Rock', 'Rock', true],
    ['5, 90, , Black Stone', 'Black Stone', true],
    ['5, 90, , Inn', 'Inn', false],
  ])('takes the marker “%s” for the old one only if it is near or alike', async (marker, name, isSame) => {
    const first = (await bring(MAPPED)).campaign
    const there = reworded('Places/Fen.md', '30, 40, , Stone', marker, MAPPED)
    const { campaign } = await bring(there, first)
    expect(named(campaign, name).id === named(first, 'Stone').id).toBe(isSame)
    expect((await bring(there, campaign)).diff).toEqual([])
  })

  it.each(['[[Stone]]', ', Stone', '[[Rocks]], Stone'])(
    'gives the marker “%s” the page that is written for it',
    async (end) => {
      const here = changed((await bring(MAPPED)).campaign, 'Stone', { secrets: 'It walks.' })
      const there = { ...reworded('Places/Fen.md', ', Stone', end, MAPPED), 'Places/Stone.md': 'Mossy.' }
      const { campaign, locations } = await bring(there, here)
      expect(locations).toHaveLength(2)
      expect(named(campaign, 'Stone')).toEqual({ ...named(here, 'Stone'), notes: 'Mossy.' })
      expect((await bring(there, campaign)).diff).toEqual([])
    },
  )
})

it('loses no new word, and then changes nothing, after any edits on both sides', async () => {
  const first = await imported()
  const kinds = [
    'here',
    'here',
    'there',
    'there',
    'rename here',
    'rename there',
    'delete here',
    'delete there',
    'property',
  ]
  const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(4), fc.boolean()), { maxLength: 8 })
  await fc.assert(
    fc.asyncProperty(steps, async (edits) => {
      let [here, there] = [first, VAULT]
      const pages = Object.keys(VAULT).map((path) => ({
        path,
        id: named(first, /(\w+)\.md/.exec(path)[1]).id,
        words: [],
      }))
      for (const [count, [kind, at, flag]] of edits.entries()) {
        const [page, word] = [pages[at], `word${count}x`]
        const record = recordsIn(here).find(({ id }) => id === page.id)
        if (!record || !(page.path in there)) continue
        const line = flag ? `\n%%${word}%%` : ` ${word}`
        if (kind === 'here') here = changed(here, record.name, { notes: record.notes + line })
        if (kind === 'there') there = { ...there, [page.path]: there[page.path] + line }
        if (kind === 'here' || kind === 'there') page.words.push(word)
        if (kind === 'rename here') here = changed(here, record.name, { name: word })
        if (kind === 'rename there')
          there = moved(page.path, (page.path = page.path.replace(/\w+\.md/, `${word}.md`)), there)
        if (kind === 'delete here') [here, page.words] = [deleted(here, record.name), []]
        if (kind === 'delete there' && at > 2) [there, page.words] = [omit(there, [page.path]), []]
        if (kind === 'property')
          there = reworded(page.path, /^(?:---\n([^]*?)---\n)?/, `---\n$1${word}: "[[Weir]]"\n---\n`, there)
      }
      const { campaign, errors } = await bring(there, here)
      expect(errors).toEqual([])
      for (const word of pages.flatMap(({ words }) => words))
        expect(JSON.stringify(recordsIn(campaign))).toContain(word)
      expect((await bring(there, campaign)).diff).toEqual([])
    }),
    { numRuns: 60 },
  )
})
