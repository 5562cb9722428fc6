import { describe, expect, it } from 'vitest'
import {
  applyDiff,
  discard,
  Draft,
  edited,
  fromDocument,
  restoreDiscarded,
  reverseDiff,
  toDocument,
} from '@shared/campaign'
import { pin, world } from '@shared/world/veil/testing/worlds'
import { endJourney, journeyMetres, moveParty, movePin, setOpener, travelMinutes } from '.'

const scale = (metresPerUnit) => ({ metresPerUnit, unit: 'km' })
const start = world({
  settings: { scene: { locationId: 'camp', party: pin(0, 0) } },
  maps: { world: { scale: scale(10) }, streets: { locationId: 'town', scale: scale(1) }, dream: {} },
  locations: {
    camp: { pin: pin(0, 0) },
    town: { pin: pin(300, 400) },
    jail: { parentId: 'town' },
    inn: { parentId: 'town', pin: pin(0, 0, 'streets') },
  },
})
const after = (...edits) => edits.reduce(edited, start)
const going =
  (...stop) =>
  (draft) =>
    moveParty(draft, ...stop)
const toTown = going(pin(300, 400), 'town')
const toInn = going(pin(0, 0, 'streets'), 'inn')

it('sets the scene where the party stops', () => {
  const stops = [toTown, going(pin(1, 1)), going(pin(1, 1, 'streets'))]
  expect(stops.map((stop) => after(stop).settings.scene.locationId)).toEqual(['town', null, 'town'])
})

describe('the journey', () => {
  const metres = (...edits) => journeyMetres(after(...edits))

  it('adds up its straight lines, and takes its time by the pace', () => {
    expect([metres(), metres(toTown), metres(toTown, going(pin(0, 0)))]).toEqual([0, 5000, 10_000])
    expect(travelMinutes(5000, 15)).toBe(75)
  })

  it('goes on through a place’s own map, entering and leaving by that place’s pin', () => {
    const stroll = going(pin(30, 40, 'streets'))
    expect([metres(toTown, toInn), metres(toInn), metres(toInn, stroll)]).toEqual([5000, 5000, 5050])
    expect(metres(toInn, stroll, going(pin(300, 0)))).toBe(9050)
  })

  it('waits while the party is on a map that has no way there, or no scale', () => {
    const dreaming = [going(pin(0, 0, 'dream')), going(pin(9, 9, 'dream'))]
    expect(metres(toTown, ...dreaming, (draft) => draft.update('maps', 'dream', { scale: scale(1) }))).toBe(
      5000,
    )
  })

  it('follows a corrected scale', () => {
    expect(metres(toTown, (draft) => draft.update('maps', 'world', { scale: scale(2) }))).toBe(1000)
  })

  it('is stored, and is undone with each move and with its own end', () => {
    let campaign = start
    const steps = [toTown, going(pin(0, 0)), endJourney].map((edit) => {
      const draft = new Draft(campaign)
      edit(draft)
      const diff = draft.finish()
      campaign = fromDocument(JSON.parse(JSON.stringify(toDocument(applyDiff(campaign, diff)))))
      return diff
    })
    expect(journeyMetres(campaign)).toBe(0)
    const undone = steps
      .reverse()
      .map((diff) => journeyMetres((campaign = applyDiff(campaign, reverseDiff(diff)))))
    expect(undone).toEqual([10_000, 5000, 0])
  })

  it('goes to the trash with its map, and comes back', () => {
    const deleting = (draft) => discard(draft, 'maps', ['world'], 0)
    expect(metres(toTown, deleting)).toBe(0)
    expect(
      metres(toTown, deleting, (draft) => restoreDiscarded(draft, [...draft.campaign.trash.keys()][0])),
    ).toBe(5000)
  })
})

describe('when a pin moves', () => {
  const moveTown = (draft) => movePin(draft, draft.get('locations', 'town'), pin(7, 7))
  const partyAfter = (...edits) => after(...edits).settings.scene.party

  it('the party there goes with it, which is no journey', () => {
    expect(after(toTown, endJourney, moveTown).settings.scene).toMatchObject({
      party: pin(7, 7),
      journey: [],
    })
  })

  it('so does a party in a place that shows at that pin, however the pin is moved', () => {
    const imported = (draft) => draft.put('locations', { id: 'town', name: 'town', pin: pin(8, 8) })
    expect(partyAfter(going(pin(300, 400), 'jail'), imported)).toEqual(pin(8, 8))
  })

  it('a party elsewhere, or on that place’s own map, stays', () => {
    expect(partyAfter(moveTown)).toEqual(pin(0, 0))
    expect(partyAfter(going(pin(5, 5, 'streets')), moveTown)).toEqual(pin(5, 5, 'streets'))
  })
})

it('puts a party on a place’s own map in whichever place the map is then said to show', () => {
  const reassign = (draft) => setOpener(draft, draft.get('maps', 'streets'), 'camp')
  const spot = pin(5, 5, 'streets')
  expect(after(going(spot), reassign).settings.scene).toMatchObject({ party: spot, locationId: 'camp' })
})
