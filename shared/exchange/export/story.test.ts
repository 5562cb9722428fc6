import { describe, expect, it } from 'vitest'
import { DAY } from '@shared/world/calendar'
import { edited, emptyCampaign } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { bytesOf } from '.'
import { importFiles } from '../testing/importing'
import { readPdf } from '../testing/read-pdf'
import { packetExporter } from './pdf'
import { writeVault } from './vault/vault'

const [mill, loft] = ['mill', 'loft'].map((id) => ({ table: 'locations', id }))
const [ash, yew] = ['ash', 'yew'].map((id) => ({ table: 'spirits', id }))
const elm = { table: 'mortals', id: 'elm' }
const revealed = true

const whole = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  const { clock } = draft.campaign.settings
  draft.put('locations', { id: 'mill', name: 'Mill', base: 15, revealed })
  draft.put('locations', { id: 'loft', name: 'Loft', parentId: 'mill' })
  draft.put('locations', { id: 'town', name: 'Town' })
  draft.put('spirits', { id: 'ash', name: 'Ash', locationId: 'mill', revealed })
  draft.put('spirits', { id: 'yew', name: 'Yew' })
  draft.put('mortals', { id: 'elm', name: 'Elm', locationId: 'mill', revealed })
  draft.put('notes', { id: 'song', name: 'Song', notes: 'La la.', revealed })
  const court = { name: 'Reeds', kind: 'cult', standing: 'hostile', wants: 'The weir.', territory: [mill] }
  draft.put('courts', { id: 'reeds', ...court, revealed })
  draft.put('memberships', { courtId: 'reeds', member: ash, rank: 'Queen', revealed })
  draft.put('memberships', { courtId: 'reeds', member: elm, rank: 'Spy' })
  draft.put('relations', { from: elm, label: 'serves', to: ash, revealed })
  draft.put('relations', { from: ash, label: 'fears', to: yew, revealed })
  draft.put('relations', { from: { table: 'notes', id: 'song' }, label: 'banishes', to: ash })
  draft.put('plots', { id: 'flood', name: 'Flood', owner: ash, start: clock, revealed })
  const step = { plotId: 'flood', trigger: { kind: 'after', minutes: 2 * DAY } }
  const effects = [{ kind: 'veil', locationId: 'mill', amount: -6 }]
  draft.put('plotSteps', {
    ...step,
    order: 1,
    name: 'Rising',
    omen: 'Eels climb.',
    locationId: 'loft',
    effects,
  })
  draft.put('plotSteps', { ...step, order: 2, name: 'Ebbing', locationId: 'town' })
  draft.put('truths', { id: 'truth', name: 'Murder' })
  draft.put('clues', { name: 'Boot', truthId: 'truth', sources: [loft, elm] })
  draft.put('clues', { id: 'hat', name: 'Hat', truthId: 'truth', sources: [mill], foundAt: clock, revealed })
  const seen = { spiritId: 'ash', locationId: 'mill', level: 'apparition', roll: 18, bonus: 2, dc: 15 }
  draft.put('sightings', { ...seen, at: clock - DAY, witnessId: 'elm' })
  const beats = [{ kind: 'visited', what: loft }]
  draft.put('sessions', { name: 'First', recap: 'We met [[Ash]].', pins: [yew], beats, revealed })
  const when = { kind: 'once', start: clock - 9 * DAY }
  draft.put('events', { name: 'Fire', description: 'The [[Mill]] burned.', when })
})
const known = playerEdition(whole)
const HIDDEN =
  /Loft|Yew|Spy|fears|banishes|hostile|neutral|weir|Rising|Eels|Murder|Boot|seen by|burned|territory/i

describe('the story in a vault', () => {
  const vault = writeVault({ campaign: whole })

  it.each([
    [
      'Courts/Reeds',
      ['**Kind:** Cult', '**Territory:** [[Mill]]', 'Hostile', '[[Elm]] is Spy in [[Reeds]] (secret)'],
    ],
    ['Plots/Flood', ['**Owner:** [[Ash]]', '## 1. Rising', '**Omen.** Eels climb.', '## 2. Ebbing']],
    ['Truths/Murder', ['- [[Boot]]\n- [[Hat]] (found)']],
    ['Clues/Boot', ['**Truth:** [[Murder]]', '**Sources:** [[Loft]], [[Elm]]']],
    ['Sessions/First', ['**Pinned:** [[Yew]]', '**Visited:** [[Loft]]', 'We met [[Ash]].']],
    ['Events/Fire', ['The [[Mill]] burned.']],
    ['Locations/Loft', ['## Territory of\n\n- [[Reeds]]', '[[Flood]]: Rising', '- [[Boot]]']],
    [
      'Spirits/Ash',
      ['[[Elm]] serves [[Ash]]\n', '- [[Flood]]', 'Apparition of [[Ash]] at [[Mill]], seen by [[Elm]]'],
    ],
    ['Relations', ['[[Song]] banishes [[Ash]] (secret)']],
  ])('has a page %s', (path, parts) => {
    for (const part of parts) expect(vault.get(`${path}.md`)).toContain(part)
  })

  it('gives players what is revealed at both ends, and no default for what is hidden', () => {
    const pages = writeVault({ campaign: known, edition: 'player' })
    expect(pages.get('Courts/Reeds.md')).toContain('[[Ash]] is Queen in [[Reeds]]')
    expect(pages.get('Relations.md')).toContain('[[Elm]] serves [[Ash]]')
    expect([...pages].flat().join('\n')).not.toMatch(HIDDEN)
    expect(pages.get('Plots/Flood.md')).not.toContain('Start')
  })

  it('reads a revealed note back without its secret relation', async () => {
    const { campaign } = await importFiles({ 'vault.zip': bytesOf(vault) })
    const notes = [...campaign.notes.values()].filter((note) => note.revealed)
    expect(notes.map((note) => note.notes)).toEqual(['La la.'])
  })
})

describe('the story in a prep packet', () => {
  const packet = async (campaign, options = {}) =>
    (await readPdf(await packetExporter.write({ campaign, locationId: 'mill', spirits: [], ...options })))
      .text

  it('has what touches the place or those within it, and nothing else', async () => {
    const text = await packet(whole)
    for (const words of [
      'standing with the party is hostile',
      'Flood: Rising',
      'Eels climb.',
      'From Loft and Elm. It points to “Murder”.',
      'seen by Elm',
      'Elm is Spy in Reeds.',
    ])
      expect(text).toContain(words)
    expect(text.match(/Elm serves Ash/g)).toHaveLength(1)
    expect(text).not.toMatch(/Ebbing|Hat\b/)
  })

  it('reads the Veil past a step as it will be', async () => {
    const time = whole.settings.clock + 3 * DAY
    expect(await packet(whole, { time })).toMatch(/if nobody intervenes −6/)
    const today = await packet(whole)
    expect(today).not.toMatch(/if nobody intervenes −6/)
    // 15, less 6 for the step and 2 for the small hours.
    expect(today).toContain('DC 7 from')
  })

  it('gives players only the relations that they know', async () => {
    const text = await packet(known, { edition: 'player' })
    expect(text).toContain('Elm serves Ash.')
    expect(text).not.toMatch(HIDDEN)
  })
})
