import { describe, expect, it } from 'vitest'
import { PORTRAIT } from '@shared/archive/testing/campaigns'
import { discard, edited } from '@shared/campaign'
import { linksIn, namesOf } from '@shared/world/prose'
import { bytesOf } from '../../export/folder'
import { writeVault } from '../../export/vault/vault'
import { WHISPERER } from '../../testing/campaigns'
import { blankCampaign, importFiles } from '../../testing/importing'

const marsh = edited(blankCampaign(), (draft) => {
  draft.put('locations', { id: 'fen', name: 'Fen' })
  draft.put('locations', { id: 'well', name: 'Well', parentId: 'fen' })
  const notes = 'One.\n\nTwo.\n\nThree.'
  draft.put('spirits', {
    ...WHISPERER,
    id: 'a',
    name: 'Wisp',
    locationId: 'well',
    notes,
    portrait: PORTRAIT.ref,
  })
  draft.put('spirits', { id: 'b', name: 'Wisp' })
  const [from, to] = ['a', 'b'].map((id) => ({ table: 'spirits', id }))
  draft.put('relations', { id: 'fears', from, label: 'fears', to })
})

const WISP = 'Spirits/Wisp.md'

/** Exports the marsh, lets the GM work on the files, and imports them. */
function back(work, options = {}) {
  const vault = writeVault({ campaign: marsh, images: new Map([[PORTRAIT.ref.hash, PORTRAIT.bytes]]) })
  work(vault, (from, to) => vault.set(WISP, vault.get(WISP).replace(from, to)))
  return importFiles({ 'vault.zip': bytesOf(vault) }, options)
}

describe('our own vault, edited in Obsidian', () => {
  it('keeps a change on either side', async () => {
    const into = edited(marsh, (draft) => {
      draft.update('spirits', 'a', {
        notes: 'One.\n\nTwo.\n\nThree, here.',
        wants: 'Rest',
        locationId: 'fen',
      })
      draft.remove('relations', ['fears'])
    })
    const { campaign, diff } = await back((_, replace) => replace('One.', 'One, there.'), { into })
    expect(diff).toHaveLength(1)
    expect(campaign.spirits.get('a')).toEqual({
      ...into.spirits.get('a'),
      notes: 'One, there.\n\nTwo.\n\nThree, here.',
    })
  })

  it('shows a conflict, and keeps both sides once', async () => {
    const into = edited(marsh, (draft) => draft.update('spirits', 'a', { notes: 'Here.\n\nTwo.\n\nThree.' }))
    const work = (_, replace) => replace('One.', 'There.')
    const { campaign, records } = await back(work, { into })
    expect(records.flatMap(({ conflicts = [] }) => conflicts)).toMatchObject([
      { ours: 'Here.', theirs: 'There.' },
    ])
    expect(campaign.spirits.get('a').notes).toBe('Here.\nThere.\n\nTwo.\n\nThree.')
    expect((await back(work, { into: campaign })).diff).toEqual([])
  })

  it('leaves in the trash what was deleted here', async () => {
    const into = edited(marsh, (draft) => discard(draft, 'spirits', ['b'], 0))
    expect(await back(() => {}, { into })).toMatchObject({
      diff: [],
      notices: [expect.stringContaining('trash')],
    })
  })

  it('leads a new link to the namesake whose file it names', async () => {
    const { campaign } = await back((_, replace) => replace('One.', '[[Wisp (2)]]'))
    expect(linksIn(campaign.spirits.get('a').notes, namesOf(campaign))[0].target.id).toBe('b')
  })

  it('takes a copied page for a new record, and a new page for a note that links to ours', async () => {
    const { spirits, notes, problems } = await back((vault) => {
      vault.set('Spirits/Glim.md', vault.get(WISP))
      vault.set('Plan.md', '---\nportrait: "[[Wisp.png]]"\n---\nMeet [[Wisp]].')
    })
    expect(spirits.map(({ name, id }) => [name, id === 'a']).sort()).toEqual([
      ['Glim', false],
      ['Wisp', false],
      ['Wisp', true],
    ])
    expect(notes).toMatchObject([{ name: 'Plan', portrait: PORTRAIT.ref }])
    expect(problems).toEqual([])
  })

  it('does without a deleted page or picture', async () => {
    const { campaign, notices } = await back((vault) => {
      for (const path of ['Locations/Fen.md', 'Spirits/Wisp (2).md', 'Attachments/Wisp.png'])
        vault.delete(path)
    })
    expect([...campaign.locations.values()]).toMatchObject([{ name: 'Well', parentId: null }])
    expect([...campaign.spirits.values()]).toMatchObject([{ locationId: 'well', portrait: null }])
    expect(campaign.relations.size).toBe(0)
    expect(notices).toEqual(['Its picture is not in the vault.'])
  })

  it.each([
    ['75%', '80%', 'notice', /above its notes is not read/],
    ['"subject"', '"subject', 'error', /damaged/],
    ['%%veilkeeper 2', '%%veilkeeper 99', 'error', /newer Veilkeeper/],
    ['"locationId":"well"', '"locationId":7', 'error', /locationId/],
  ])('reports %s changed to %s by its file, and imports the rest', async (from, to, severity, message) => {
    const { problems, locations } = await back((_, replace) => replace(from, to))
    expect(problems).toMatchObject([{ file: WISP, severity, message: expect.stringMatching(message) }])
    expect(locations).toHaveLength(2)
  })

  it('can be imported as copies, which refer to each other', async () => {
    const { campaign } = await back(() => {}, { into: marsh, mode: 'copy' })
    const haunts = [...campaign.spirits.values()].flatMap(({ locationId }) => locationId ?? [])
    expect([campaign.spirits.size, campaign.relations.size, new Set(haunts).size]).toEqual([4, 2, 2])
  })
})

it('reads a vault of 0.2.0 as spirits and places', async () => {
  const head = (name) => `---\nname: "${name}"\nedition: "gm"\n---\n\n`
  const { spirits, locations, notes } = await importFiles({
    'Old/Locations/Fen.md': `${head('Fen')}- **Veil:** DC 13`,
    'Old/Locations/Well.md': `${head('Well')}- **Inside:** [[Fen]]`,
    'Old/Spirits/Wisp (2).md': `${head('Wisp')}- **Haunt:** [[Well]]\n\n> [!secret] Secrets\n> Hush`,
  })
  const [fen, well] = locations
  expect([fen.name, well.parentId]).toEqual(['Fen', fen.id])
  expect(spirits).toMatchObject([{ name: 'Wisp', secrets: 'Hush', revealed: false, locationId: well.id }])
  expect(notes).toEqual([])
})
