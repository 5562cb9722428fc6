import { partition } from 'es-toolkit'
import { describe, expect, it, vi } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { twoColourPng } from '@shared/base/images/testing/files'
import { edited, emptyCampaign } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { publish } from '../../testing/publishing'
import { readPdf } from '../../testing/read-pdf'
import { Typesetter } from './typesetter'

const revealed = true
const ash = { table: 'spirits', id: 'ash' }

const whole = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('maps', { id: 'land', name: 'Land', revealed })
  const notes = `Ask [[Ash|the queen]] or [[Yew]]. #damp\n\nThe #wet wheel.${'\n\nEbb'.repeat(150)}`
  draft.put('locations', {
    id: 'mill',
    name: 'Mill',
    notes,
    rumourTable: '[[Gossip]]',
    tags: ['filed'],
    revealed,
  })
  draft.put('locations', { id: 'loft', name: 'Loft', parentId: 'mill', notes: 'Sacks.', secrets: 'A body.' })
  draft.put('maps', { id: 'floor', name: 'Rafters', locationId: 'loft' })
  draft.put('spirits', { id: 'ash', name: 'Ash', locationId: 'mill', tags: ['filed'], revealed })
  draft.put('spirits', { id: 'yew', name: 'Yew', locationId: 'loft' })
  draft.put('courts', { id: 'reeds', name: 'Reeds', standing: 'hostile', revealed })
  draft.put('memberships', { courtId: 'reeds', member: ash, rank: 'Spy' })
  draft.put('plots', { id: 'flood', name: 'Flood', owner: ash, revealed })
  const trigger = { kind: 'after', minutes: 60 }
  draft.put('plotSteps', { plotId: 'flood', order: 1, name: 'Rising', omen: 'Eels climb.', trigger })
  draft.put('notes', { name: 'Gossip', notes: '- Bells\n- Lights at [[Mill]]' })
  draft.put('notes', { name: 'Weather', notes: '|d2|Sky|\n|-|-|\n|1|Fog|\n|2|Rain %%of frogs%%|', revealed })
  draft.put('notes', { name: 'Errands', notes: '- Milk\n- Eggs' })
})

async function print(id, campaign, options = {}) {
  const drawn = []
  const drawMap = async (view) => (drawn.push(view), { type: 'image/png', bytes: twoColourPng(30, 20) })
  const { output, warnings } = await publish(id, campaign, { drawMap, ...options })
  return { ...(await readPdf(output)), drawn, warnings }
}

describe('a campaign book', async () => {
  const { text, letters, pages, outline, drawn } = await print('book', whole)
  /** Only an entry's heading is so large. */
  const pageOf = (name) =>
    1 + pages.findLastIndex(({ pieces }) => pieces.some(({ str, height }) => str === name && height > 11))

  it('has a chapter for each kind of thing that the campaign has', () => {
    expect(outline.join(', ')).toBe(
      'Contents, Maps, Land, Rafters, Gazetteer, Mill, Loft, Courts, Reeds, Plots, Flood, Tables, Gossip, Weather, Bestiary, Ash, Yew, Index by place',
    )
    expect(drawn).toEqual([{ mapId: 'land' }, { mapId: 'floor' }])
    for (const words of [
      'A body.',
      'as Spy (secret)',
      '1. Rising',
      'Eels climb.',
      '2 Rain (Secret: of frogs)',
    ])
      expect(text).toContain(words)
    expect(text).not.toContain('Milk')
  })

  it('lines up a Hebrew name with its neighbours, and sets a Hebrew paragraph from the right', async () => {
    const named = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
      draft.put('locations', { name: 'באר', notes: 'שלום' })
      draft.put('spirits', { name: 'רוח' })
    })
    const pieces = (await print('book', named)).pages.flatMap(({ pieces }) => pieces)
    const leftsOf = (word) => pieces.filter(({ str }) => str === word).map(({ left }) => left)
    // The margin is 48 points, a column ends at 287, and a sigil stands before a spirit's heading.
    expect(leftsOf('באר')).toEqual([48, 48])
    expect(leftsOf('רוח').at(-1)).toBeLessThan(150)
    expect(leftsOf('שלום')[0]).toBeGreaterThan(250)
  })

  it('words a place’s kind, an embed’s title and a relation that is a noun', async () => {
    const [marrow, ann, bo] = [
      { table: 'locations', id: 'marrow' },
      { table: 'mortals', id: 'ann' },
      { table: 'mortals', id: 'bo' },
    ]
    const village = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
      draft.put('notes', { name: 'Rumours', notes: '## Night\nBells.' })
      draft.put('locations', {
        id: 'marrow',
        name: 'Marrow',
        base: 'village',
        notes: '![[Rumours#Night]]',
        revealed,
      })
      draft.put('mortals', { id: 'ann', name: 'Ann', revealed })
      draft.put('mortals', { id: 'bo', name: 'Bo' })
      for (const to of [ann, bo]) draft.put('relations', { from: marrow, label: 'owner', to, revealed })
    })
    const { letters } = await print('book', village)
    expect(letters).toContain('MarrowVillageRumoursNightBells.')
    expect(letters).toMatch(/OwnerAnn,Bo\(secret\)/)
  })

  it('gives the page that a link, a fact or a line of the contents leads to', () => {
    expect(pageOf('Ash')).toBeGreaterThan(pageOf('Mill'))
    for (const words of [
      `thequeen(p.${pageOf('Ash')})`,
      `FoundatMill(p.${pageOf('Mill')})`,
      `LightsatMill(p.${pageOf('Mill')})`,
      `Gossip(p.${pageOf('Gossip')})`,
      `Reeds${pageOf('Reeds')}`,
    ])
      expect(letters).toContain(words)
  })

  it('leaves tags out, but for one that is a word of its sentence', () => {
    expect(text).toContain('The wet wheel.')
    expect(text).not.toMatch(/#|damp|filed/)
  })

  it('holds nothing hidden for players, and no default in its place', async () => {
    const told = await print('book', playerEdition(whole), { edition: 'player' })
    expect(told.outline).toEqual(expect.arrayContaining(['Land', 'Mill', 'Reeds', 'Flood', 'Weather', 'Ash']))
    expect(told.drawn).toEqual([{ mapId: 'land' }])
    expect([told.text, ...told.outline].join(' ')).not.toMatch(
      /Yew|Loft|Rafters|Spy|Rising|Gossip|frogs|hostile|neutral|DC|plot of/i,
    )
  })

  it('says so where maps cannot be drawn, and refers to none', async () => {
    const { outline, text, warnings } = await print('book', whole, { drawMap: undefined })
    expect(outline).not.toContain('Maps')
    expect(text).toMatch(/Map Rafters (?!\()/)
    expect(warnings).toEqual(['Land', 'Rafters'].map((name) => expect.stringContaining(`the map “${name}”`)))
  })

  describe('made by the command', () => {
    const image = { hash: 'a'.repeat(64), type: 'image/png', width: 30, height: 21 }
    const pictured = (fog) =>
      edited(whole, (draft) => {
        draft.update('maps', 'land', { background: { kind: 'image', image }, fog })
        draft.update('locations', 'mill', { pin: { mapId: 'land', at: [100, 630] } })
        draft.update('locations', 'loft', { pin: { mapId: 'land', at: [900, 70] } })
      })
    const loadPicture = async () => ({ type: 'image/png', bytes: twoColourPng(30, 21) })
    const command = { drawMap: undefined, loadPicture }

    it('has an uploaded map, with numbered pins and their key', async () => {
      const { letters, pages } = await print('book', pictured({}), command)
      expect(letters).toMatch(/1Loft\(p\.\d+\)2Mill\(p\.\d+\)/)
      const [loft, mill] = ['1', '2'].map((label) =>
        pages[1].pieces.findLast(({ str, height }) => str === label && height < 8),
      )
      // They are 800 units apart across the map, and 560 up it.
      expect((mill.y - loft.y) / (loft.left - mill.left)).toBeCloseTo(0.7, 1)
    })

    it('gives a numbered place its own number', async () => {
      const keyed = edited(pictured({}), (draft) => draft.update('locations', 'mill', { name: '6. Mill' }))
      expect((await print('book', keyed, command)).letters).toMatch(/Land66\.Mill\(p\.\d+\)7Loft/i)
    })

    it('gives players the picture only once its fog is lifted, and only their pins', async () => {
      const told = (fog) => print('book', playerEdition(pictured(fog)), { ...command, edition: 'player' })
      expect((await told({})).outline).not.toContain('Maps')
      const { letters } = await told({ lifted: true })
      expect(letters).toContain('1Mill(p.')
      expect(letters).not.toContain('Loft')
    })
  })

  it('leaves no wide map alone on a page before a tall one', async () => {
    const mixed = edited(whole, (draft) => {
      draft.update('maps', 'floor', { width: 500, height: 900 })
      draft.put('maps', { name: 'Sea' })
      draft.put('maps', { name: 'Sky' })
    })
    expect((await print('book', mixed)).outline.slice(2, 6)).toEqual(['Land', 'Sea', 'Rafters', 'Sky'])
  })

  it('strikes words through instead of printing their tildes', async () => {
    const notes = 'He is ~~alive %%and well%%~~ dead.'
    const struck = edited(whole, (draft) => draft.update('locations', 'loft', { notes }))
    const layOut = vi.spyOn(Typesetter.prototype, 'layOut')
    expect((await print('book', struck)).letters).toContain('Heisalive(Secret:andwell)dead.')
    expect(JSON.stringify(layOut.mock.lastCall)).toMatch(/"text":"alive ","struck":true/)
    layOut.mockRestore()
  })
})

it('prints the own fields of a place or a court, for the GM alone', async () => {
  const filled = edited(whole, (draft) => {
    draft.update('locations', 'mill', { custom: { Population: '412', cssclasses: 'wide' } })
    draft.update('courts', 'reeds', { custom: { Motto: 'We bend' } })
  })
  const wordsIn = async (id, campaign, edition) =>
    (await print(id, campaign, { locationId: 'mill', edition })).text.match(/Population\. 412|We bend|wide/g)
  expect(await wordsIn('book', filled, 'gm')).toEqual(['Population. 412', 'We bend'])
  expect(await wordsIn('packet', filled, 'gm')).toEqual(['Population. 412'])
  expect(await wordsIn('book', playerEdition(filled), 'player')).toBeNull()
})

describe('a prep packet', () => {
  it('describes the places within, and has their plans', async () => {
    const { text, drawn } = await print('packet', whole, { locationId: 'mill' })
    expect(text).toMatch(/Sacks\..* Map Rafters \(p\. \d+ ?\).* A body\./)
    expect(drawn).toEqual([{ locationId: 'mill' }, { mapId: 'floor' }])
  })

  it('gives the GM the laws of its realm', async () => {
    const laws = {
      modifiers: [{ name: 'Vertigo', amount: -2, to: 'mortals' }],
      time: { here: 60, outside: 180 },
    }
    const campaign = edited(whole, (draft) => {
      draft.put('maps', { id: 'sky', name: 'Sky', realm: true, laws })
      draft.update('locations', 'mill', { pin: { mapId: 'sky', at: [1, 1] } })
    })
    const { letters } = await print('packet', campaign, { locationId: 'mill' })
    expect(letters).toContain('Vertigo:−2torollsformortals.1hourhere×3=3hours.')
  })

  it('prints a name’s secret part without its marks', async () => {
    const campaign = edited(whole, (draft) => draft.update('locations', 'mill', { name: 'Mill %%lair%%' }))
    expect((await print('packet', campaign, { locationId: 'mill', spirits: [] })).text).not.toContain('%%')
  })

  it('leaves out the sample’s tutorial, until it is the GM’s own note', async () => {
    const atChapel = async (campaign) =>
      (await print('packet', campaign, { locationId: 'chapel', spirits: [] })).text
    expect(await atChapel(sampleCampaign())).not.toMatch(/Start here|Atlas/)
    const own = edited(sampleCampaign(), (draft) =>
      draft.update('notes', 'start', { notes: 'Row to [[Drowned Chapel]].' }),
    )
    expect(await atChapel(own)).toContain('Row to Drowned Chapel.')
  })
})

it('opens each column that a table runs into with its own header', async () => {
  const table = (header, row) =>
    [header, '|-|-|', ...Array.from({ length: 100 }, (_, at) => `|${at + 1}|${row}|`)].join('\n')
  const long = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    const notes = `${table('|Stall|Wares|', 'Eels')}\n\n${table('| | |', 'Reeds')}`
    draft.put('locations', { name: 'Market', notes })
    draft.put('notes', { name: 'Weather', notes: table('|d100|Sky|', 'Fog') })
  })
  const columns = (await print('book', long)).pages.flatMap(({ pieces }) =>
    partition(pieces, ({ left }) => left < 297).map((column) => column.map(({ str }) => str).join('')),
  )
  const [eels, fog] = [/Eels/, /Fog/].map((row) => columns.filter((column) => row.test(column)))
  expect(Math.min(eels.length, fog.length)).toBeGreaterThan(1)
  for (const column of eels) expect(column).toMatch(/Stall\s*Wares\s*\d+\s*Eels/)
  for (const column of eels.slice(1)) expect(column).toMatch(/Market, continuedStall/)
  expect(columns.join().match(/Wares/g)).toHaveLength(eels.length)
  for (const column of fog.slice(1)) expect(column).toMatch(/Weather \(d100\), continued\d+Fog/)
})

it('starts a gazetteer of bare names under its heading', async () => {
  const bare = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    for (let number = 10; number < 100; number++)
      draft.put('locations', { name: `Hamlet ${number}`, revealed })
  })
  const { pages } = await print('book', bare, { edition: 'player' })
  expect(pages[1].pieces.some(({ str, height }) => str === 'Hamlet 10' && height > 11)).toBe(true)
})

it('gives a realm’s laws in the GM’s book alone', async () => {
  const laws = {
    modifiers: [{ name: 'Vertigo', amount: -2, to: 'mortals' }],
    time: { here: 60, outside: 180 },
  }
  const campaign = edited(whole, (draft) =>
    draft.put('maps', { id: 'sky', name: 'Sky', realm: true, laws, revealed }),
  )
  expect((await print('book', campaign)).letters).toContain('Vertigo:−2torollsformortals.1hourhere×3=3hours.')
  expect((await print('book', campaign, { edition: 'player' })).letters).not.toContain('Vertigo')
})

it('gives a realm’s mana, while a system in use has mana', async () => {
  const using = (systems) =>
    edited(whole, (draft) => {
      draft.put('maps', { id: 'sky', name: 'Sky', realm: true, laws: { mana: { flowing: 4, druidic: 0 } } })
      draft.updateSettings({ systems })
    })
  expect((await print('book', using(['rip']))).letters).toContain('Flowingmana:4.Druidicmana:0.')
  expect((await print('book', using(['veil']))).letters).not.toContain('Flowingmana')
})

it('ends no column with a heading from a note', async () => {
  const notes = Array.from({ length: 150 }, (_, at) => `## Ward\n\n${'Lanes wind on. '.repeat(4 + (at % 7))}`)
  const town = edited(emptyCampaign({ name: 'Fen' }), (draft) =>
    draft.put('locations', { name: 'Town', notes: notes.join('\n\n') }),
  )
  const words = (await print('book', town)).pages.flatMap(({ pieces }) => pieces.map(({ str }) => str.trim()))
  const following = words.filter(Boolean).filter((_, at, all) => all[at - 1] === 'Ward')
  expect(following.filter((next) => next.startsWith('Lanes'))).toHaveLength(150)
})

it('refuses a book of too many, and suggests what can be printed instead', async () => {
  await expect(print('book', whole, { mortals: Array(1999).fill({}) })).rejects.toThrow(
    '2,000 spirits and mortals, and this has 2,001. Export Statblocks in parts instead',
  )
})

it('prints only the label of a link, however it is written and in both editions', async () => {
  const notes = '[[Queen]], [her](Ash.md), [[Ash\\|she]].\n\n|Who|Why|\n|-|-|\n|[[Ash\\|one]]|Eels|'
  const campaign = edited(whole, (draft) => {
    draft.update('spirits', 'ash', { aliases: ['Queen'] })
    draft.update('locations', 'mill', { notes })
  })
  const gm = await print('book', campaign)
  const player = await print('book', playerEdition(campaign), { edition: 'player' })
  for (const { letters } of [gm, player])
    expect(letters.replace(/\(p\.\d+\)/g, '')).toMatch(/(?<!\|)Queen,her,she\..*WhoWhyoneEels/)
})

it('says what each of a note’s tables is for, and which column a lone cell is in', async () => {
  const notes = [
    '|d2|Mood|\n|-|-|\n|1|Calm|\n|2|Wild|',
    '## Roads (d2)\n|d2|Day|Night|\n|-|-|-|\n|1|Carts||\n|2||Wolves|',
  ].join('\n\n')
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) =>
    draft.put('notes', { name: 'Rolls', notes }),
  )
  const { letters } = await print('book', campaign)
  for (const words of ['mood(d2)1calm', 'roads(d2)1carts', '2night:wolves'])
    expect(letters.toLowerCase()).toContain(words)
})

it('keeps the words around a note’s tables, in order', async () => {
  const notes = [
    'Roll at dusk. %%Cheat.%%',
    '## Roads\nOnly when dry.',
    '|Roll|Sight|\n|-|-|\n|1-3|Carts|\n|4|Wolves|',
    '|Toll|Price|\n|-|-|\n|Cart|Penny|',
  ].join('\n\n')
  const campaign = edited(whole, (draft) => draft.put('notes', { name: 'Rolls', notes, revealed }))
  const rest = 'roadsonlywhendry.sight(d4)1-3carts4wolvestollpricecartpenny'
  expect((await print('book', campaign)).letters.toLowerCase()).toContain(`dusk.(secret:cheat.)${rest}`)
  const told = await print('book', playerEdition(campaign), { edition: 'player' })
  expect(told.letters.toLowerCase()).toContain(`dusk.${rest}`)
})

it('prints no markup from bonds, courts, sheets or a packet’s tables', async () => {
  const line = '[[Yew|kin]] [tree](Yew.md) %%hush%%'
  const text = `**Bold** \`dice: [[Gossip]]|Talk\` ${line}\n\n|A|B|\n|-|-|\n|c|d<br>e|`
  const image = { hash: 'a'.repeat(64), type: 'image/png', width: 30, height: 20 }
  const campaign = edited(whole, (draft) => {
    draft.put('pictures', { name: 'eel.png', image })
    draft.put('notes', { name: 'Catch', notes: '|d2|Fish|\n|-|-|\n|1|![[eel.png]]|\n|2|Pike at [[Mill]]|' })
    draft.update('locations', 'mill', { encounterTable: '[[Catch]]', spiritName: line })
    draft.update('courts', 'reeds', { wants: text, territory: [{ table: 'locations', id: 'mill' }] })
    draft.update('spirits', 'ash', { custom: { Kin: line } })
    draft.put('memberships', {
      courtId: 'reeds',
      member: { ...ash, id: 'yew' },
      rank: '[[Ash|Heir]] %%soon%%',
    })
    draft.put('mortals', { id: 'tom', name: 'Tom' })
    draft.put('bonds', { kind: 'pact', spiritId: 'ash', mortalId: 'tom', terms: text, since: 0 })
  })
  const loadPicture = vi.fn(async () => ({ type: 'image/png', bytes: twoColourPng(30, 20) }))
  const packet = await print('packet', campaign, { locationId: 'mill', loadPicture })
  expect(loadPicture).toHaveBeenCalledWith(image)
  expect(packet.text.match(/Bold/g)).toHaveLength(2)
  for (const { text } of [packet, await print('book', campaign, { loadPicture })])
    expect(text.match(/.{0,30}(?:\[\[|\*\*|%%|\||<br|\.md|\.png)/g)).toBeNull()
})

it.each(['book', 'packet'])('a %s says who is destroyed or dead where it lists them', async (format) => {
  const after = edited(whole, (draft) => {
    draft.put('spirits', { id: 'yew', name: 'Yew', locationId: 'loft', ended: true })
    draft.put('mortals', { name: 'Tom', locationId: 'mill', ended: true })
  })
  const { text } = await print(format, after, { locationId: 'mill' })
  expect(text).toMatch(/Spirits:? Yew \(destroyed\)/)
  expect(text).toContain('Tom (dead)')
  expect(text).not.toContain('Ash (destroyed)')
})
