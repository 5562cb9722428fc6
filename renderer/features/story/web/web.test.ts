import { describe, expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { distance } from '@shared/base/geometry'
import { edited, emptyCampaign } from '@shared/campaign'
import { curveOf, lanesOf } from './curves'
import { ELBOW_ROOM, layOut, nextToward } from './layout'
import { subjectAt } from '@shared/story/courts'
import { edgeInWords, MOST_NODES, webOf } from './web'

const EVERYTHING = {
  centre: null,
  depth: 1,
  tables: ['relations', 'memberships', 'bonds'],
  revealedOnly: false,
}
const spirit = (id) => ({ table: 'spirits', id })

/** Ash → Elm → Oak → Yew. Ash is in a court, Yew has a pact, and players have not heard of Oak. */
const grove = edited(emptyCampaign({ name: 'Grove' }), (draft) => {
  for (const id of ['Ash', 'Elm', 'Oak', 'Yew', 'Loner'])
    draft.put('spirits', { id, name: id, revealed: id !== 'Oak' })
  draft.put('mortals', { id: 'Asha', name: 'Asha', revealed: true })
  draft.put('courts', { id: 'Wood', name: 'Wood', revealed: true })
  draft.put('relations', { id: '1', from: spirit('Ash'), label: 'loves', to: spirit('Elm'), revealed: true })
  draft.put('relations', { id: '2', from: spirit('Elm'), label: 'fears', to: spirit('Oak'), revealed: true })
  draft.put('relations', { id: '3', from: spirit('Oak'), label: 'serves', to: spirit('Yew') })
  draft.put('memberships', { id: '1', courtId: 'Wood', member: spirit('Ash'), rank: 'King' })
  draft.put('bonds', { id: '1', kind: 'pact', spiritId: 'Yew', mortalId: 'Asha', since: 0 })
})
const webIn = (campaign, filter = {}) => webOf(campaign, { ...EVERYTHING, ...filter })
const names = (filter) =>
  webIn(grove, filter)
    .nodes.map(({ name }) => name)
    .sort()

describe('what the web holds', () => {
  it('has every kind of tie, and marks the secret ones', () => {
    expect(webIn(grove).ties.map(edgeInWords)).toEqual([
      'The pact between Yew and Asha',
      'Ash, King of Wood (secret)',
      'Ash loves Elm',
      'Elm fears Oak',
      'Oak serves Yew (secret)',
    ])
  })

  it.each([
    [{}, ['Ash', 'Asha', 'Elm', 'Oak', 'Wood', 'Yew']],
    [{ centre: spirit('Elm') }, ['Ash', 'Elm', 'Oak']],
    [{ centre: spirit('Elm'), depth: 2 }, ['Ash', 'Elm', 'Oak', 'Wood', 'Yew']],
    [{ centre: spirit('Elm'), depth: 4, tables: ['relations'] }, ['Ash', 'Elm', 'Oak', 'Yew']],
    [{ centre: spirit('Loner') }, ['Loner']],
    [{ tables: ['bonds'] }, ['Asha', 'Yew']],
    [{ revealedOnly: true }, ['Ash', 'Elm']],
  ])('with %j is %j', (filter, expected) => expect(names(filter)).toEqual(expected))

  it('keeps the most tied of too many nodes, and counts the rest', () => {
    const crowd = edited(grove, (draft) => {
      for (let index = 0; index < MOST_NODES; index++) {
        const { id } = draft.put('spirits', { id: `${index}`, name: 'Midge' })
        draft.put('relations', { from: spirit(id), label: 'bites', to: spirit('Loner') })
      }
    })
    const { nodes, leftOut } = webIn(crowd)
    expect([nodes.length, leftOut]).toEqual([MOST_NODES, 7])
    expect(nodes.map(({ name }) => name)).toContain('Loner')
  })

  it('has no centre that is gone or is no record', () => {
    expect(['spirits/Ash', 'spirits/Fir', 'bonds/1', '', null].map((each) => subjectAt(grove, each))).toEqual(
      [spirit('Ash'), ...Array(4).fill(null)],
    )
  })
})

describe('the layout', () => {
  const sample = sampleCampaign()
  const web = webIn(sample)
  const places = layOut(web)

  it('is the same however the records are ordered', () => {
    const reversed = { ...sample, relations: new Map([...sample.relations].reverse()) }
    expect(layOut(webIn(reversed))).toEqual(places)
  })

  it('leaves room between all nodes', () => {
    const points = [...places.values()]
    const gaps = points.flatMap((a, index) => points.slice(0, index).map((b) => distance(a, b)))
    expect(points).toHaveLength(web.nodes.length)
    expect(Math.min(...gaps)).toBeGreaterThan(1.9 * ELBOW_ROOM)
  })

  it('moves no node to make room for a new one', () => {
    const grown = edited(sample, (draft) =>
      draft.put('relations', { from: spirit('ague'), label: 'visits', to: spirit('reed') }),
    )
    const after = new Map(layOut(webIn(grown), places))
    expect(after.delete('spirits/ague')).toBe(true)
    expect(after).toEqual(places)
  })

  it('keeps apart the labels of ties that run both ways', () => {
    const mutual = webIn(
      edited(grove, (draft) =>
        draft.put('relations', { from: spirit('Elm'), label: 'hates', to: spirit('Ash') }),
      ),
      { centre: spirit('Ash'), tables: ['relations'] },
    )
    const level = new Map([
      ['spirits/Ash', [0, 0]],
      ['spirits/Elm', [200, 0]],
    ])
    const [a, b] = [...lanesOf(mutual.ties)].map(([tie, lane]) => curveOf(level, tie, lane).middle)
    expect(distance(a, b)).toBeGreaterThan(20)
  })

  it('leads an arrow key straight ahead before aside, and nowhere past the edge', () => {
    const spots = new Map(Object.entries({ here: [0, 0], ahead: [150, 10], aside: [60, 110] }))
    const toward = (way) => nextToward(spots, [0, 0], way)
    expect([toward([1, 0]), toward([0, 1]), toward([-1, 0])]).toEqual(['ahead', 'aside', undefined])
  })
})
