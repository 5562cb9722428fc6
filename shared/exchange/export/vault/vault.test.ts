import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { linksIn, namesOf } from '@shared/world/prose'
import { bytesOf, fileNamer } from '..'
import { writeVault } from './vault'
import { AWKWARD } from '../../testing/arbitrary'
import { blankCampaign, importFiles } from '../../testing/importing'
import { splitPageData } from '../../page-data'
import { secretive, WHISPERER } from '../../testing/campaigns'

const vaultOf = (campaign, options = {}) => writeVault({ campaign, images: new Map(), ...options })
const readBack = (vault, options = {}) => importFiles({ 'vault.zip': bytesOf(vault) }, options)
const propertiesOf = (page) => parse(page.split(/^---$/m)[1])

/** As Obsidian follows links: by a file's name alone, in any case. */
const targetsIn = (vault, page) =>
  [...page.matchAll(/(?<![!\\])\[\[([^\]|#]+)/g)].map(([, name]) =>
    [...vault.keys()].filter((path) => path.split('/').at(-1).toLowerCase() === `${name}.md`.toLowerCase()),
  )

const marsh = () =>
  edited(blankCampaign(), (draft) => {
    draft.put('locations', { id: 'well', name: 'Well, The Drowned' })
    for (const [index, name] of ['Wisp', 'Wisp', 'wisp'].entries())
      draft.put('spirits', {
        ...WHISPERER,
        id: `w${index}`,
        name,
        locationId: 'well',
        notes: `Number ${index}.`,
      })
    draft.put('notes', { name: 'Plan', notes: 'At [[Well, The Drowned]] meet [[Wisp#spirit 2]].' })
  })

describe('the vault', () => {
  it('gives Wisp, Wisp and wisp a file each, and leads each link to its own', () => {
    const vault = vaultOf(marsh())
    const wisps = [...vault].filter(([path]) => path.startsWith('Spirits/'))
    expect(new Set(wisps.map(([path]) => path.toLowerCase())).size).toBe(3)
    expect(wisps.map(([, page]) => page.match(/Number \d/)[0]).sort()).toEqual([
      'Number 0',
      'Number 1',
      'Number 2',
    ])
    expect(wisps[0][1]).toContain('**Spectral Combat:** 75%')

    const [[well], [wisp]] = targetsIn(vault, vault.get('Notes/Plan.md'))
    expect(well).toBe('Locations/Well, The Drowned.md')
    expect(vault.get(wisp)).toContain('Number 1.')
    expect(targetsIn(vault, vault.get(well)).flat()).toEqual(wisps.map(([path]) => path))
  })

  it('keeps awkward names whole in the properties, and out of paths and links', async () => {
    const names = [...AWKWARD, ']] [[x', '%%hide%%', '.obsidian', 'Contents']
    const vault = vaultOf(
      edited(blankCampaign(), (draft) => names.forEach((name) => draft.put('locations', { name }))),
    )
    const pages = [...vault].slice(1)
    expect(pages.map(([, page]) => propertiesOf(page).name).sort()).toEqual(names.toSorted())
    for (const [path] of pages) expect(path).toMatch(/^Locations\/[^./\\][^/\\<>:"|?*#^[\]]*\.md$/)
    const [[, index]] = vault
    expect(targetsIn(vault, index)).toEqual(pages.map(([path]) => [path]))
    expect(splitPageData(index).page).not.toMatch(/<script|%%|\{\{|`/)
    const { records } = await readBack(vault)
    expect(records.map(({ name }) => name).sort()).toEqual(names.toSorted())
  })

  it('is read back by our own importer, with its links', async () => {
    const { campaign, records, notes, errors } = await readBack(vaultOf(marsh()))
    expect(errors).toEqual([])
    expect(records).toHaveLength(5)
    const links = linksIn(notes.find(({ name }) => name === 'Plan')!.notes, namesOf(campaign))
    expect(links.map(({ target }) => target?.name)).toEqual(['Well, The Drowned', 'Wisp'])
    expect(campaign.spirits.get(links[1].target!.id)!.notes).toContain('Number 1.')
  })

  it('returns a note’s text, secrets and standing unchanged', async () => {
    const note = {
      name: 'Rumours',
      notes: '# One\n\n`a|b` <b> %%c%%',
      secrets: 'Two\n\n> three',
      revealed: true,
    }
    const { notes } = await readBack(vaultOf(edited(blankCampaign(), (draft) => draft.put('notes', note))))
    expect(notes).toContainEqual(expect.objectContaining(note))
  })

  it('writes tags that Obsidian allows, and reads them back as they were', async () => {
    const tags = ['old gods', '1984', 'fen/deep', 'Sídhe', 'what?!']
    const vault = vaultOf(edited(blankCampaign(), (draft) => draft.put('notes', { name: 'Rumours', tags })))
    expect(propertiesOf(vault.get('Notes/Rumours.md')).tags).toEqual([
      'old-gods',
      '_1984',
      'fen/deep',
      'Sídhe',
      'what',
    ])
    const { notes } = await readBack(vault)
    expect(notes).toContainEqual(expect.objectContaining({ name: 'Rumours', tags, secrets: '' }))
  })

  it.each([
    '<div style="display:none">',
    'a <b>bold <script>',
    '<!-- never closed',
    '<details><summary>GM only</summary>',
    '```\nnever closed',
    '~~~~js\n<b>\n~~~',
  ])('lets %j spill over nothing', (text) => {
    const spirit = { ...WHISPERER, looks: text, notes: text, wants: text, secrets: 'Last' }
    const page = vaultOf(edited(blankCampaign(), (draft) => draft.put('spirits', spirit))).get(
      'Spirits/Reed Whisperer.md',
    )
    const html = new MarkdownIt({ html: true }).render(page)
    expect(html).not.toMatch(/<(div|b|script|details|!--)[ >]/)
    expect(html).toContain('<h2>Mythras</h2>')
    expect(html).toContain('<blockquote>\n<p>[!secret] Secrets\nLast</p>')
  })

  it('leaves code, a web address and a secret element as they are', () => {
    const notes = '`<b>` <https://example.org> <!-- hush -->\n\n```\n<i>\n```'
    const vault = vaultOf(edited(blankCampaign(), (draft) => draft.put('notes', { name: 'Plan', notes })))
    expect(vault.get('Notes/Plan.md')).toContain(notes)
  })

  it('has no heading with nothing under it', () => {
    const sheets = { mythras: {}, veil: {}, runequest: {}, osr: {}, rip: {} }
    const campaign = edited(blankCampaign(), (draft) => {
      draft.put('spirits', { name: 'Wisp', sheets })
      draft.put('mortals', { name: 'Ada', sheets })
    })
    for (const page of vaultOf(campaign).values()) expect(page).not.toMatch(/^##+ .*\n*(?![^#\n])(?!\n)/m)
  })

  it('lets no secret become public by going out and coming back', async () => {
    const vault = vaultOf(secretive())
    for (let secret = 1; secret <= 14; secret++)
      expect([...vault.values()].join()).toMatch(new RegExp(`HUSH${secret}\\b`))
    expect(vault.get('Locations/Fen.md')).toContain('DC 13')
    const { campaign, spirits } = await readBack(vault, { revealed: true })
    expect(spirits).toHaveLength(secretive().spirits.size)
    expect([...vaultOf(playerEdition(campaign), { edition: 'player' })].join()).not.toContain('HUSH')
  })

  it('holds no secret, Veil figure or map image for players', () => {
    const image = (letter) => ({ hash: letter.repeat(64), type: 'image/png', width: 1, height: 1 })
    const campaign = edited(secretive(), (draft) => {
      draft.update('maps', 'map', { background: { kind: 'image', image: image('a') } })
      draft.update('spirits', 'reed', { portrait: image('b') })
    })
    const images = new Map(['a', 'b'].map((letter) => [letter.repeat(64), new Uint8Array(1)]))
    const pictures = (vault) => [...vault.keys()].filter((path) => path.startsWith('Attachments/'))
    expect(pictures(vaultOf(campaign, { images }))).toHaveLength(2)

    const vault = vaultOf(playerEdition(campaign), { images, edition: 'player' })
    expect(pictures(vault)).toEqual(['Attachments/Reed Whisperer.png'])
    expect(vault.get('Spirits/Reed Whisperer.md')).toContain('![[Reed Whisperer.png|200]]')
    expect([...vault].flat().join()).not.toMatch(/HUSH|DC|Veil|aaaa/)
  })
})

it('names files safely and apart, whatever the names', () => {
  const name = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }),
    fc.constantFrom(...AWKWARD, '..', 'nul', ' ', 'a.', 'A'),
  )
  fc.assert(
    fc.property(fc.array(name, { maxLength: 8 }), (names) => {
      const files = names.map(fileNamer())
      expect(new Set(files.map((file) => file.normalize().toLowerCase())).size).toBe(names.length)
      for (const file of files) {
        expect(file).toMatch(/^(?![.\s]|nul$)[^/\\<>:"|?*#^[\]\p{Cc}]+(?<!\s)$/u)
        expect(Buffer.byteLength(file)).toBeLessThan(240)
      }
    }),
  )
})
