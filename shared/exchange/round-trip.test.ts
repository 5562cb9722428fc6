import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  ACTIVITIES,
  edited,
  LOCATION_ICONS,
  TERRAINS,
  type Campaign,
  type Point,
  type Sheet,
  type Shape,
} from '@shared/campaign'
import { seeded } from '@shared/dice'
import { DEFAULT_RULES } from '@shared/rules'
import { sheetsOf, SYSTEMS } from '@shared/systems'
import { readLocation } from '@shared/veil'
import { veilTableCsv } from '.'
import { writeGeoJson } from './export'
import { awkwardLine, awkwardText, customFields, described } from './testing/arbitrary'
import { blankCampaign, exportAs, importCsv, importFiles } from './testing/importing'

const pick = fc.record({
  entryId: fc.constant(null),
  name: awkwardLine,
  detail: awkwardText,
  amount: fc.option(fc.integer({ min: 1, max: 4 })),
})

/** A generated sheet of any kind, with powers of the GM's own and some overrides. */
const sheetEntry = fc
  .tuple(fc.constantFrom(...SYSTEMS), fc.nat(), fc.array(pick, { maxLength: 2 }), fc.nat(3), fc.boolean())
  .map(([{ id, spirit }, seed, own, overridden, converted]): [string, Sheet] => {
    const kinds = spirit.kinds.entries(DEFAULT_RULES)
    const kind = kinds[seed % kinds.length]!.id
    const strengths = spirit.strengths(kind, DEFAULT_RULES)
    const strength = strengths[seed % strengths.length]!.value
    const sheet = spirit.generate({ kind, strength, locked: {} }, seeded(seed), DEFAULT_RULES)
    const overrides = spirit
      .derive(sheet, DEFAULT_RULES)
      .filter((_, index) => (index + seed) % 3 < overridden - 1)
      .map(({ key, type }) => [key, { number: 3, dice: '2d6+1', text: 'odd, = text' }[type]])
    const fields = { ...sheet.fields, powers: [...((sheet.fields.powers ?? []) as []), ...own] }
    return [
      id,
      { kind, fields, overrides: Object.fromEntries(overrides), convertedFrom: converted ? 'veil' : null },
    ]
  })

const spirit = fc.record({
  ...described,
  kind: fc.oneof(fc.constant(''), awkwardLine),
  attitude: fc.oneof(fc.constantFrom('', 'hostile'), awkwardLine),
  trueName: fc.oneof(fc.constant(''), awkwardLine),
  looks: awkwardText,
  wants: awkwardText,
  taboo: awkwardText,
  holyExempt: fc.boolean(),
  ended: fc.boolean(),
  custom: customFields,
  sheets: fc.array(sheetEntry, { maxLength: 3 }).map((entries) => Object.fromEntries(entries)),
  haunt: fc.option(awkwardLine),
})

const roster = fc.array(spirit, { minLength: 1, maxLength: 4 }).map((spirits) =>
  edited(blankCampaign(), (draft) => {
    for (const { haunt, ...values } of spirits)
      draft.put('spirits', { ...values, locationId: haunt && draft.put('locations', { name: haunt }).id })
  }),
)

/** Spirits with every default spelled out, and their sheets in order. */
const spelledOut = (campaign: Campaign) =>
  [...campaign.spirits.values()].map((each) => ({
    ...each,
    haunt: campaign.locations.get(each.locationId ?? '')?.name,
    sheets: sheetsOf(each).map(({ system, sheet }) => [
      system.id,
      { ...sheet, fields: system.spirit.schema.parse(sheet.fields) },
    ]),
  }))

describe('a roster as CSV', () => {
  it('comes back whole, and changes nothing in the campaign it came from', () =>
    fc.assert(
      fc.asyncProperty(roster, async (campaign) => {
        const csv = await exportAs('csv', campaign)
        const fresh = await importCsv(csv)
        expect(fresh.errors).toEqual([])
        expect(spelledOut(fresh.campaign)).toEqual(spelledOut(campaign))
        expect(spelledOut((await importCsv(csv, { into: campaign })).campaign)).toEqual(spelledOut(campaign))
      }),
      { numRuns: 60 },
    ))
})

const site = {
  ...described,
  base: fc.oneof(fc.constantFrom(null, ...ACTIVITIES), fc.nat(99)),
  shift: fc.integer({ min: -9, max: 9 }),
  dark: fc.boolean(),
  holy: fc.boolean(),
  sacred: fc.boolean(),
  condition: fc.constantFrom(null, { kind: 'night' as const }),
}

const coordinate = fc.integer({ min: 0, max: 1e6 }).map((value) => value / 1000)
const point = fc.tuple(coordinate, coordinate)
const square = ([x, y]: Point, side: number): Point[] => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
]

const shape = fc
  .tuple(point, fc.integer({ min: 1, max: 300 }), fc.nat(3))
  .map(([[x, y], size, kind]): Shape => {
    if (kind === 0) return { kind: 'circle', center: [x, y], radius: size }
    const hole = kind > 1 ? [square([x + size / 4, y + size / 4], size / 2).toReversed()] : []
    const island = kind > 2 ? [[square([x + size * 2, y], size)]] : []
    return { kind: 'polygon', polygons: [[square([x, y], size), ...hole], ...island] }
  })

const location = fc.record({
  ...site,
  icon: fc.constantFrom(...LOCATION_ICONS),
  custom: customFields,
  at: fc.option(point),
  parent: fc.option(fc.nat()),
})

const zone = fc.record({
  ...site,
  shape,
  terrain: fc.constantFrom(null, ...TERRAINS),
  mana: fc.constantFrom<Record<string, number>>({}, { flowing: 3 }),
})

const atlas = fc
  .tuple(fc.array(location, { minLength: 1, maxLength: 6 }), fc.array(zone, { maxLength: 4 }))
  .map(([locations, zones]) =>
    edited(blankCampaign(), (draft) => {
      const mapId = draft.put('maps', { name: 'Coast', base: 'frontier' }).id
      // Parents come after their children, which a reader must not mind.
      locations.forEach(({ at, parent, ...values }, index) => {
        const later = locations.length - index - 1
        const parentId = parent !== null && later > 0 ? `place-${index + 1 + (parent % later)}` : null
        draft.put('locations', { ...values, id: `place-${index}`, parentId, pin: at && { mapId, at } })
      })
      for (const values of zones) draft.put('zones', { ...values, mapId })
    }),
  )

describe('places', () => {
  it('come back whole from GeoJSON', () =>
    fc.assert(
      fc.asyncProperty(atlas, async (campaign) => {
        const file = { 'map.geojson': writeGeoJson(campaign, [...campaign.maps.values()][0]) }
        const fresh = await importFiles(file)
        expect(fresh.problems).toEqual([])
        expect(fresh.campaign).toEqual(campaign)
        expect((await importFiles(file, { into: campaign })).diff).toEqual([])
      }),
      { numRuns: 60 },
    ))

  it('come back from the Veil table, all but their pins', () =>
    fc.assert(
      fc.asyncProperty(atlas, async (campaign) => {
        const locations = [...campaign.locations.values()]
        const csv = veilTableCsv(
          campaign,
          locations.map((each) => ({ location: each, reading: readLocation(campaign, each.id) })),
        )
        const fresh = await importCsv(csv)
        expect(fresh.errors).toEqual([])
        expect(fresh.locations).toEqual(locations.map((each) => ({ ...each, pin: null })))
      }),
      { numRuns: 60 },
    ))
})
