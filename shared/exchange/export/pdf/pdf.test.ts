import { chunk } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { twoColourPng } from '@shared/base/images/testing/files'
import { pin } from '@shared/story/sessions'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { blankCampaign } from '../../testing/importing'
import { packetExporter } from '.'
import { AWKWARD } from '../../testing/arbitrary'
import { longWinded, named, POWERS, secretive, WHISPERER, withSpirits } from '../../testing/campaigns'
import { publish } from '../../testing/publishing'
import { readPdf } from '../../testing/read-pdf'

const pinNote = (draft, note) => pin(draft, [{ table: 'notes', id: draft.put('notes', note).id }])

async function print(campaign, options = {}) {
  const { output, warnings } = await publish('pdf', campaign, options)
  return { ...(await readPdf(output)), raw: Buffer.from(output).toString('latin1'), warnings }
}

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => String.fromCodePoint(from + index)).filter((letter) =>
    /\p{L}/u.test(letter),
  )

/** Where text may lie, in points from the left of an A4 sheet. */
const COLUMNS = {
  bestiary: [
    [48, 286.7],
    [308.6, 547.3],
  ],
  cards: [
    [62.6, 280.7],
    [314.6, 532.7],
  ],
}

describe.each(['bestiary', 'cards'] as const)('a PDF as %s', (layout) => {
  it('has the figures as text, on the paper asked for', async () => {
    const { text, pages, warnings } = await print(withSpirits(WHISPERER), { layout, paper: 'letter' })
    expect(pages.map(({ size }) => size)).toEqual([[612, 792]])
    for (const words of ['Reed Whisperer', 'Spectral Combat 75%', 'Willpower 78%', 'GM edition'])
      expect(text).toContain(words)
    expect(warnings).toEqual([])
  })

  it('prints the last of 40 powers, and the last word of a long note', async () => {
    const { text, pages } = await print(longWinded(), { layout })
    expect(text.match(/Gift\d+x/g)).toEqual(POWERS)
    expect(text.match(/tide/g)).toHaveLength(150)
    expect(text).toContain('Finis.')
    expect(pages[0].size).toEqual([595, 842])
    if (layout === 'cards') expect(text).toContain('Long Tom, card 3')
  })

  it('keeps every line inside its column, however long a word', async () => {
    const wide = 'W'.repeat(300)
    const campaign = withSpirits(
      { ...WHISPERER, name: wide, notes: wide, custom: { [wide]: wide, Short: 'WWWWWWWWWWWWWWWWWWWW' } },
      ...Array(layout === 'cards' ? 10 : 3).fill({ ...WHISPERER, attitude: 'WWWWWWWWWWWWWWWWWW' }),
    )
    const { pages, letters } = await print(campaign, { layout })
    const body = pages.flatMap(({ pieces }, page) =>
      pieces.filter(({ y }) => layout === 'cards' || (y > 55 && (page > 0 || y < 740))),
    )
    const strays = body.filter(({ left, right }) =>
      COLUMNS[layout].every(([from, to]) => left < from - 1 || right > to + 1),
    )
    expect(strays).toEqual([])
    expect(body.filter(({ y }) => y < 55 || y > 800)).toEqual([])
    expect(letters.match(/W/g)!.length).toBeGreaterThan(4 * 300)
  })

  it('holds no secret in the player edition, and says which it is', async () => {
    expect((await print(secretive(), { layout })).text).toContain('HUSH7')
    const { text, raw } = await print(playerEdition(secretive()), { layout, edition: 'player' })
    expect(text).toContain('Known to all.')
    expect(text).toContain('Player edition')
    expect(text + raw).not.toContain('HUSH')
  })
})

describe('a PDF', () => {
  it('sets a statblock smaller sooner than give a few lines a second card', async () => {
    const withLines = (count) => withSpirits({ ...WHISPERER, notes: 'Ebb\n\n'.repeat(count) })
    const height = async (count) => {
      const { pages, text } = await print(withLines(count), { layout: 'cards' })
      expect(text).not.toContain('card 2')
      const [first, second] = pages[0].pieces.filter(({ str }) => str === 'Ebb')
      return first.y - second.y
    }
    expect(await height(18)).toBeLessThan(await height(2))
  })

  it('keeps a description of ordinary length in one column with its name', async () => {
    const spirits = [1, 3, 2, 0, 3, 2].map((lines, index) => ({
      ...WHISPERER,
      notes: `${'Ebb\n\n'.repeat(lines)}Last${index}`,
    }))
    const { pages } = await print(withSpirits(...spirits))
    const marks = pages.flatMap(({ pieces }, page) =>
      pieces
        .filter(({ str, height }) => /^Last\d$/.test(str) || (str === 'Reed Whisperer' && height > 11))
        .map(({ left }) => [page, left > 300]),
    )
    expect(marks).toHaveLength(12)
    for (const [title, last] of chunk(marks, 2)) expect(last).toEqual(title)
  })

  it('starts a statblock longer than a column at once, under the title', async () => {
    const { pages } = await print(withSpirits({ ...WHISPERER, notes: 'Ebb\n\n'.repeat(80) }))
    expect(pages).toHaveLength(1)
  })

  it('embeds every font that it uses, and the portraits', async () => {
    const portrait = { hash: 'a'.repeat(64), type: 'image/png', width: 64, height: 32 }
    const portraits = new Map([[portrait.hash, { type: 'image/png', bytes: twoColourPng(64, 32) }]])
    const { raw } = await print(withSpirits({ ...WHISPERER, portrait }), { portraits })
    expect(raw.match(/\/FontFile2/g)).toHaveLength(raw.match(/\/Subtype \/Type0/g)!.length)
    expect(raw).not.toContain('/Type1')
    expect(raw).toMatch(/\/Subtype \/Image[^]*?\/Width 64/)
  })

  it('sets extended Latin, Greek and Cyrillic', async () => {
    const alphabets = [range(0xc0, 0x17f), range(0x1ea0, 0x1ef9), range(0x386, 0x3ce), range(0x400, 0x45f)]
    const names = [...alphabets.map((letters) => letters.join('')), 'ǂʘȜƿ', 'Ἑκάτη', 'Ґәң'].map((name) =>
      name.normalize(),
    )
    const { letters, warnings } = await print(named(names), { layout: 'cards' })
    expect(warnings).toEqual([])
    for (const name of names) expect(letters.normalize()).toContain(name)
  })

  it('sets the marks that GMs put in their notes', async () => {
    const { letters, warnings } = await print(withSpirits({ name: 'Wisp', notes: '✓ ✗ ☠ ⚔ ⚠ ⚅' }))
    expect(warnings).toEqual([])
    expect(letters).toContain('✓✗☠⚔⚠⚅')
  })

  it('names a letter that it cannot set, on the page and to the GM', async () => {
    const { letters, warnings } = await print(named(['Old 🐉 of कि']))
    expect(letters).toContain('Old[U+1F409]of[U+0915U+093F]')
    expect(warnings).toEqual([expect.stringMatching(/🐉 \(U\+1F409\).*Old 🐉/)])
  })

  it('prints awkward names as they are, and lists each with its page', async () => {
    const names = AWKWARD.filter((name) => /^[ -~]+$/.test(name))
    const { letters, pages } = await print(named([...names, 'Zed']))
    for (const name of names) expect(letters.split(name.replaceAll(' ', '')).length).toBeGreaterThan(2)
    const listed = pages[1].pieces.findIndex(({ str }) => str === 'Zed')
    expect(pages[1].pieces[listed + 1].str).toBe(String(pages.length))
  })

  it('shows the GM’s Markdown without its marks', async () => {
    const { text } = await print(
      withSpirits({ name: 'Wisp', notes: '## Habits\n\n- **Bold** *deeds*\n- <b>x</b>' }),
    )
    expect(text).toContain('Habits • Bold deeds • <b>x</b>')
  })

  it.each(BUILT_IN_SYSTEMS)('converts to $id', async (system) => {
    expect((await print(withSpirits(WHISPERER), { system })).letters).toContain(
      system.name.replaceAll(' ', ''),
    )
  })
})

describe('a prep packet', () => {
  const packet = async (campaign, edition, time?) =>
    readPdf(
      await packetExporter.write({
        campaign,
        edition,
        time,
        locationId: 'fen',
        spirits: [...campaign.spirits.values()],
      }),
    )

  it('keeps its only spirit in one column, if that is short', async () => {
    const campaign = edited(blankCampaign(), (draft) => {
      draft.put('locations', { id: 'fen', name: 'Fen' })
      draft.put('spirits', { name: 'Wisp', locationId: 'fen', notes: 'It drifts over the weir. '.repeat(14) })
    })
    const { text } = await packet(campaign, 'gm')
    expect(text).toMatch(/Who is here.*Wisp/)
    expect(text).not.toContain('continued')
  })

  it('has the reading with its reasons, a week of hours, the notes and the spirits', async () => {
    const { text } = await packet(secretive(), 'gm')
    expect(text).toMatch(/Base \(Fen\) 17 HUSH6 −4 .*DC 13/)
    // 13 by day, 1 less at night, and 2 less from three o'clock.
    expect(text).toMatch(/23 7 days from 1 Frost \d+ 12 12 12 11 12 12 (13 ){12}(12 ){6}\D/)
    expect(text).toMatch(/DC 11 from .*03:00, for 1 hour/)
    expect(text).toMatch(/Crosses Manifests .*Reed Whisperer \(p\. \d\) found here \d+% \d+%/)
    for (const words of ['HUSH1', 'Corin', 'Spectral Combat 75%']) expect(text).toContain(words)
  })

  it('gives a day that differs a row of its own', async () => {
    const campaign = edited(secretive(), (draft) => {
      draft.put('veilChanges', {
        reason: 'Rite',
        locationId: 'fen',
        amount: -5,
        start: 2 * 1440,
        duration: 1440,
      })
    })
    expect((await packet(campaign, 'gm')).text).toMatch(
      /2 days from 1 Frost 1 12 [\d ]+ 3 Frost 1 7 7 7 6 [\d ]+ 4 days from 4 Frost 1 12 /,
    )
  })

  it('lists the bonds of its spirits, for the GM alone', async () => {
    const campaign = edited(secretive(), (draft) => {
      const sides = { spiritId: 'reed', mortalId: 'corin', since: 0 }
      draft.put('bonds', { ...sides, kind: 'service', mortalOwes: 'Two errands', due: 1440 })
    })
    expect((await packet(campaign, 'gm')).text).toMatch(
      /Pact: Reed Whisperer and Corin\. HUSH12 Service: Reed Whisperer and Corin\. Corin owes: Two errands Due 2 Frost/,
    )
    expect((await packet(campaign, 'player')).text).not.toMatch(/Pact|errands/)
  })

  it('gives the odds of crossing in any rule system, as the Atlas does', async () => {
    const campaign = edited(secretive(), (draft) => draft.updateSettings({ systems: ['mythras'] }))
    const { text } = await packet(campaign, 'gm')
    expect(text).toMatch(/Crosses Manifests .*Reed Whisperer \(p\. \d\) found here \d+% \d+%/)
  })

  it('says whose Veil the odds are for, gives that of each place within, and marks a secret that it quotes', async () => {
    const campaign = edited(secretive(), (draft) => {
      draft.put('locations', { name: 'Niche', parentId: 'crypt', shift: -3, holy: true })
      draft.put('notes', { name: 'Plot', secrets: 'Gold in [[Fen]].' })
    })
    const { text } = await packet(campaign, 'gm')
    // The Fen's base of 17 is lowered by 4, and the Niche is 3 thinner still.
    expect(text).toContain('Odds here, at DC 13')
    expect(text).toMatch(/within HUSH5 .*? Veil Thin, DC 13 .*? Niche .*? Veil Thin, DC 10, holy ground/)
    expect(text).toContain('Plot. (Secret: Gold in Fen.)')
  })

  it('is for the time asked, and has tonight’s notes that link to the place', async () => {
    const campaign = edited(secretive(), (draft) => {
      pinNote(draft, { name: 'Session 4', notes: 'Ambush at [[Fen]].' })
      draft.put('notes', { name: 'History', notes: 'Long ago, [[Fen]] was dry.' })
      pinNote(draft, { name: 'Elsewhere', notes: 'No link.' })
    })
    const { text } = await packet(campaign, 'gm', 27 * 60)
    expect(text).toMatch(/2 Frost.*03:00 · GM edition.* Veil Thin, DC 11/)
    expect(text).toMatch(/Session 4 Ambush at Fen\. Mentioned in History\. Long ago, Fen was dry\./)
    expect(text).not.toMatch(/Elsewhere/)
  })

  it('has the secrets of those notes, and follows links in them, for the GM alone', async () => {
    const campaign = edited(secretive(), (draft) => {
      const shown = { revealed: true }
      pinNote(draft, { ...shown, name: 'Letter', notes: 'Come alone.', secrets: 'HUSH at [[Fen]].' })
      pinNote(draft, { ...shown, name: 'Ballad', notes: 'La la.%% HUSH of [[Fen]].%%' })
      pinNote(draft, { ...shown, name: 'Notice', notes: 'Shun [[Fen]].', secrets: 'HUSH' })
      pinNote(draft, { name: 'Plot', notes: 'HUSH in [[Fen]].' })
    })
    expect((await packet(campaign, 'gm')).text).toContain('Letter Come alone. Letter: secrets HUSH at Fen.')
    const { text } = await packet(playerEdition(campaign), 'player')
    expect(text).toContain('Mentioned in Notice')
    expect(text).not.toMatch(/HUSH|Letter|Ballad|Plot/)
  })

  it('has no Veil figure or secret for players', async () => {
    const { text } = await packet(playerEdition(secretive()), 'player')
    expect(text).toContain('Known to all.')
    expect(text).toContain('Reed Whisperer')
    expect(text).not.toMatch(/HUSH|DC|Veil|Crosses/)
  })
})

it.each(['bestiary', 'cards'])('prints a page even with no spirits, as %s', async (layout) => {
  expect((await print(withSpirits(), { layout })).pages).toHaveLength(1)
})

it('refuses more spirits than it can lay out', async () => {
  const campaign = withSpirits(WHISPERER)
  const spirits = Array(2001).fill([...campaign.spirits.values()][0])
  await expect(print(campaign, { spirits })).rejects.toThrow('can print 2,000 spirits, and this has 2,001')
})
