import { describe, expect, it } from 'vitest'
import { COURT_COLOURS, discard, edited, emptyCampaign } from '@shared/campaign'
import {
  claimsOver,
  freshCourtColour,
  holdingsOn,
  joinCourt,
  membersOf,
  relate,
  relationsOf,
  suggestedLabels,
  tieInWords,
  tiesOf,
} from '.'

const ash = { table: 'spirits', id: 'ash' }
const elm = { table: 'mortals', id: 'elm' }
const place = (id) => ({ table: 'locations', id })
const zone = (id) => ({ table: 'zones', id })
const circle = (radius) => ({ kind: 'circle', center: [100, 100], radius })

const fen = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('maps', { id: 'map', name: 'Map' })
  draft.put('zones', { id: 'mire', name: 'Mire', mapId: 'map', shape: circle(50), face: 'spirit' })
  draft.put('zones', { id: 'pool', name: 'Pool', mapId: 'map', shape: circle(5) })
  draft.put('locations', { id: 'mill', name: 'Mill', pin: { mapId: 'map', at: [120, 100] } })
  draft.put('locations', { id: 'loft', name: 'Loft', parentId: 'mill' })
  draft.put('locations', { id: 'town', name: 'Town', pin: { mapId: 'map', at: [500, 500] } })
  draft.put('spirits', { id: 'ash', name: 'Ash' })
  draft.put('mortals', { id: 'elm', name: 'Elm' })
  draft.put('courts', { id: 'reeds', name: 'Reeds', territory: [zone('mire')] })
  draft.put('courts', { id: 'eels', name: 'Eels', territory: [place('loft'), zone('pool')] })
  draft.put('memberships', { id: 'queen', courtId: 'reeds', member: ash, rank: 'Queen' })
  relate(draft, { id: 'serves', from: elm, label: 'serves', to: ash })
})
const sentences = (campaign, subject) => tiesOf(campaign, subject).map((tie) => tieInWords(campaign, tie))
const withRelation = (relation) => edited(fen, (draft) => relate(draft, relation))

describe('relations', () => {
  it('are found from either end, after courts', () => {
    expect(sentences(fen, ash)).toEqual(['Ash is Queen in Reeds', 'Elm serves Ash'])
    expect(sentences(fen, elm)).toEqual(['Elm serves Ash'])
    expect(sentences(fen, { table: 'courts', id: 'reeds' })).toEqual(['Ash is Queen in Reeds'])
    expect(relationsOf(fen, place('ash'))).toEqual([])
  })

  it('refuse a loop, and a twin in any case or spacing', () => {
    expect(() => withRelation({ from: ash, label: 'fears', to: ash })).toThrow('two different things')
    expect(() => withRelation({ from: elm, label: ' SERVES ', to: ash })).toThrow('“Elm serves Ash” is there')
  })

  it('allow the other direction, another label, and an edit of the same one', () => {
    expect(withRelation({ from: ash, label: 'serves', to: elm }).relations.size).toBe(2)
    expect(withRelation({ from: elm, label: 'fears', to: ash }).relations.size).toBe(2)
    const revealed = withRelation({ ...fen.relations.get('serves'), revealed: true })
    expect(relationsOf(revealed, ash).map(({ revealed }) => revealed)).toEqual([true])
  })

  it('suggest the campaign’s own labels first, and only between like things', () => {
    const campaign = withRelation({ from: ash, label: 'sings at', to: place('mill') })
    expect(suggestedLabels(campaign, elm, place('town')).slice(0, 2)).toEqual(['sings at', 'guards'])
    expect(suggestedLabels(campaign, elm, ash)).not.toContain('sings at')
  })
})

it('makes a being a member only once', () => {
  const campaign = edited(fen, (draft) => [ash, elm, elm].forEach((each) => joinCourt(draft, 'reeds', each)))
  expect(membersOf(campaign, 'reeds').map(({ member, rank }) => [member.id, rank])).toEqual([
    ['ash', 'Queen'],
    ['elm', ''],
  ])
})

it.each([
  ['relations', 'serves', 'relation “Elm serves Ash”'],
  ['memberships', 'queen', 'membership “Ash in Reeds”'],
  ['spirits', 'ash', 'spirit “Ash”, with 1 membership and 1 relation'],
])('names one of the %s in the trash', (table, id, name) => {
  const { trash } = edited(fen, (draft) => discard(draft, table, [id], 0))
  expect([...trash.values()].map((entry) => entry.name)).toEqual([name])
})

describe('territory', () => {
  it.each([
    [place('loft'), ['eels by loft', 'reeds by mire']],
    [place('mill'), ['reeds by mire']],
    [place('town'), []],
    [place('gone'), []],
    [zone('pool'), ['eels by pool', 'reeds by mire']],
    [zone('mire'), ['reeds by mire']],
  ])('at %o is claimed from there outward, never inward', (ground, claims) => {
    expect(claimsOver(fen, ground).map(({ court, ground }) => `${court.id} by ${ground.id}`)).toEqual(claims)
  })

  it('shows on the face that a zone has, and at the pin around a place that has none', () => {
    const on = (side) => holdingsOn(fen, fen.maps.get('map'), side)
    expect([...on('material').zones.keys()].map(({ id }) => id)).toEqual(['pool'])
    expect([...on('material').pins.keys()]).toEqual(['mill'])
    expect(on('spirit').courts.map(({ id }) => id)).toEqual(['eels', 'reeds'])
  })

  it('has no colour twice until all are used', () => {
    const { courts } = edited(emptyCampaign({ name: 'Fen' }), (draft) =>
      COURT_COLOURS.forEach((name) =>
        draft.put('courts', { name, colour: freshCourtColour(draft.campaign) }),
      ),
    )
    expect(new Set([...courts.values()].map(({ colour }) => colour)).size).toBe(COURT_COLOURS.length)
  })
})
