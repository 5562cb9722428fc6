import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { DEFAULT_RULES } from '@shared/rules'
import { readLocation } from '@shared/world/veil'
import { at, pin, square, world } from '@shared/world/veil/testing/worlds'
import {
  addCrossing,
  hauntsAt,
  imageMap,
  isStretched,
  mapTrail,
  markersOn,
  nameOn,
  replaceImage,
  waysFrom,
  zoneByOutline,
  zonesOn,
} from '.'
import { reachCircles, whoIsHere } from '@shared/atlas'

const image = (width, height) => ({ hash: 'a'.repeat(64), type: 'image/png', width, height })

const campaign = edited(
  world({
    maps: {
      world: { ...imageMap('world', image(1000, 600)), scale: { metresPerUnit: 10, unit: 'km' } },
      crypt: { locationId: 'chapel' },
      under: { realm: true },
    },
    locations: {
      chapel: { parentId: 'fen', pin: pin(250, 450), spiritName: 'The Bell' },
      fen: { pin: pin(100, 100) },
      font: { parentId: 'chapel' },
      inn: { pin: pin(900, 100), face: 'material' },
      door: { pin: pin(900, 500), face: 'spirit' },
      court: { pin: pin(5, 5, 'under'), face: 'material' },
    },
    zones: { drowning: { shape: square(200, 400, 100), shift: -4 }, mist: { face: 'spirit' } },
  }),
  (draft) => {
    // A demesne reaches 100 m for each point of POW: 1,400 m, or 140 units of this map.
    const sheets = { mythras: { fields: { pow: 14, powers: [{ id: 'demesne', name: 'Demesne' }] } } }
    draft.put('spirits', { id: 'Reed', name: 'Reed', locationId: 'fen', sheets })
    draft.put('spirits', { name: 'Annis', locationId: 'chapel' })
    draft.put('spirits', { name: 'Drip', locationId: 'font', face: 'spirit' })
    draft.put('spirits', { name: 'Stray' })
    draft.put('crossings', { fromId: 'door', toId: 'court', oneWay: true, condition: { kind: 'night' } })
  },
)
const map = campaign.maps.get('world')
const names = (records) => records.map(({ name }) => name)

describe('faces', () => {
  const pins = (mapId, side) =>
    markersOn(campaign.locations, campaign.maps.get(mapId), side).map(({ location }) =>
      nameOn(location, side),
    )

  it('shows each pin on its own face only, outer places first, under its name there', () => {
    expect(pins('world', 'material')).toEqual(['fen', 'inn', 'chapel'])
    expect(pins('world', 'spirit')).toEqual(['fen', 'door', 'The Bell'])
    expect(pins('under', 'spirit')).toEqual(['court'])
    expect(names(zonesOn(campaign.zones, map, 'material'))).toEqual(['drowning'])
  })

  it('shows a spirit at the nearest pin around its haunt', () => {
    expect(names(hauntsAt(campaign, 'chapel', map, 'spirit'))).toEqual(['Annis', 'Drip'])
    expect(names(hauntsAt(campaign, 'chapel', map, 'material'))).toEqual(['Annis'])
  })

  it('marks no spirit that is destroyed', () => {
    const [annis] = hauntsAt(campaign, 'chapel', map, 'material')
    const after = edited(campaign, (draft) => draft.update('spirits', annis.id, { ended: true }))
    expect(names(hauntsAt(after, 'chapel', map, 'spirit'))).toEqual(['Drip'])
  })

  it('picks a zone by its outline and not by its middle', () => {
    const zones = zonesOn(campaign.zones, map, 'spirit')
    expect(zoneByOutline(zones, [197, 450], 5)?.name).toBe('drowning')
    expect(zoneByOutline(zones, [250, 450], 5)).toBeUndefined()
  })
})

describe('who is here', () => {
  const here = (where, side) =>
    whoIsHere(campaign, where, DEFAULT_RULES, side).map(({ spirit, tie }) => `${spirit.name} ${tie}`)

  it('lists those of a place, of places inside it and of places around it', () => {
    expect(here({ locationId: 'chapel' })).toEqual(['Annis haunts', 'Drip inside', 'Reed around'])
    expect(here({ locationId: 'chapel' }, 'material')).toEqual(['Annis haunts', 'Reed around'])
    expect(here(pin(1, 1, 'crypt'))).toEqual(['Annis around', 'Reed around'])
  })

  it('counts a reach up to its rim, to scale', () => {
    expect(here(pin(240, 100))).toEqual(['Reed reach'])
    expect(here(pin(241, 100))).toEqual([])
    expect(reachCircles(campaign, campaign.spirits.values(), map, 'material', DEFAULT_RULES)).toMatchObject([
      { radius: 14 },
      { label: 'Demesne', center: [100, 100], radius: 140 },
    ])
  })
})

describe('edits', () => {
  it.each([
    [2000, 1200, false],
    [500, 500, true],
  ])('moves nothing when the image becomes %i × %i', (width, height, stretched) => {
    const after = edited(campaign, (draft) => replaceImage(draft, map, image(width, height)))
    expect(after.maps.get('world')).toMatchObject({ width: 1000, height: 600, scale: map.scale })
    expect([after.locations, after.zones]).toEqual([campaign.locations, campaign.zones])
    expect(readLocation(after, 'chapel').value).toBe(6)
    expect(isStretched(after.maps.get('world'), image(width, height))).toBe(stretched)
  })

  it('gives an empty map the proportions of its new image', () => {
    const after = edited(campaign, (draft) =>
      replaceImage(draft, campaign.maps.get('crypt'), image(200, 400)),
    )
    expect(after.maps.get('crypt')).toMatchObject({ width: 1000, height: 2000 })
  })
})

it('opens a crossing only its own way, and only while its condition holds', () => {
  const barred = (id, stamp) => waysFrom(campaign, id, at(campaign, stamp)).map((way) => way.barred)
  expect(barred('door', '1-1-1 23:00')).toEqual([null])
  expect(barred('door', '1-1-1 12:00')).toEqual(['closed'])
  expect(barred('court', '1-1-1 23:00')).toEqual(['one way'])
})

it('keeps a closed crossing shut while its condition holds', () => {
  const [id] = campaign.crossings.keys()
  const shut = edited(campaign, (draft) => draft.update('crossings', id, { closed: true }))
  expect(waysFrom(shut, 'door', at(shut, '1-1-1 23:00'))).toMatchObject([{ barred: 'closed' }])
})

it('adds a crossing once, from either end, beside one that is only sometimes open', () => {
  const joined = edited(campaign, (draft) => addCrossing(draft, 'door', 'court'))
  expect(joined.crossings.size).toBe(2)
  for (const ends of [
    ['door', 'court'],
    ['court', 'door'],
  ])
    expect(() => edited(joined, (draft) => addCrossing(draft, ...ends))).toThrow('already a crossing')
})

it('traces the maps above a map, and stops at one that opens itself', () => {
  expect(names(mapTrail(campaign, campaign.maps.get('crypt')))).toEqual(['world', 'crypt'])
  const looped = edited(campaign, (draft) => draft.update('maps', 'world', { locationId: 'inn' }))
  expect(names(mapTrail(looped, looped.maps.get('world')))).toEqual(['world'])
})
