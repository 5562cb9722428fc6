import { describe, expect, it } from 'vitest'
import { DAY } from '@shared/world/calendar'
import { edited } from '@shared/campaign'
import { DEFAULT_RULES } from '@shared/rules'
import {
  activityOfPopulation,
  clarityOf,
  readLocation,
  siteOfMap,
  readPoint,
  readSite,
  siteOfLocation,
  siteOfZone,
  timeline,
  worldOf,
} from '.'
import { at, pin, square, world } from './testing/worlds'

const dc = (campaign, id, stamp = '1-1-1 12:00') => readLocation(campaign, id, at(campaign, stamp)).value
const working = ({ steps }) => steps.map(({ label, value, counted }) => [label, value, counted])

describe('a chapel in a village zone and a −4 zone', () => {
  const fen = world({
    zones: { 'Marrow Fen': { base: 'village' }, 'The drowning': { shift: -4, shape: square(40, 40, 20) } },
    locations: { chapel: { pin: pin(50, 50) } },
    events: { 'Lunar eclipse': { shift: -2, when: { kind: 'once', start: 80 * DAY + 120 }, duration: 180 } },
  })

  it.each([
    ['1-1-1 12:00', 11],
    ['1-1-1 17:59', 11],
    ['1-1-1 18:00', 10],
    ['1-1-1 23:00', 10],
    ['1-1-2 02:59', 10],
    ['1-1-2 03:00', 9],
    ['1-1-2 03:59', 9],
    ['1-1-2 04:00', 10],
    ['1-1-2 05:59', 10],
    ['1-1-2 06:00', 11],
    ['1-3-21 12:00', 9],
    ['1-9-21 00:00', 8],
    ['1-9-22 00:00', 10],
    ['1-3-21 03:30', 7],
  ])('at %s reads %i', (stamp, expected) => expect(dc(fen, 'chapel', stamp)).toBe(expected))

  it('lists night during the Witching Hour, and does not count it', () => {
    expect(working(readLocation(fen, 'chapel', at(fen, '1-1-2 03:30')))).toEqual([
      ['Village (Marrow Fen)', 15, true],
      ['The drowning', -4, true],
      ['Witching Hour', -2, true],
      ['Night', -1, false],
    ])
  })

  it('shows the limit on shifts of time as a step', () => {
    expect(working(readLocation(fen, 'chapel', at(fen, '1-3-21 03:30'))).at(-1)).toEqual([
      'Shifts of time are held to ±4',
      2,
      true,
    ])
  })

  it('follows an edit, leaves the old campaign as it was, and reads the same in a worker', () => {
    const moved = edited(fen, (draft) => draft.update('zones', 'The drowning', { shape: square(0, 0, 20) }))
    expect([dc(fen, 'chapel'), dc(moved, 'chapel'), dc(fen, 'chapel')]).toEqual([11, 15, 11])
    expect(readLocation(structuredClone(worldOf(fen)), 'chapel')).toEqual(readLocation(fen, 'chapel'))
  })

  it('uses the GM’s house tables', () => {
    const house = {
      'veil.activities': [{ activity: 'village', dc: 17, people: 20 }],
      'veil.time': [{ key: 'night', label: 'Night', value: -3 }],
    }
    expect(
      dc(
        edited(fen, (draft) => draft.updateSettings({ house })),
        'chapel',
        '1-1-2 03:30',
      ),
    ).toBe(10)
  })
})

describe('the base', () => {
  it.each([
    ['wilderness', 10],
    ['frontier', 12],
    ['village', 15],
    ['town', 18],
    ['city', 20],
    ['metropolis', 25],
    [0, 0],
  ])('of %s is %i', (base, expected) =>
    expect(dc(world({ locations: { here: { base } } }), 'here')).toBe(expected),
  )

  it('is the smallest zone’s, and of equal ones the stronger', () => {
    const zones = {
      big: { base: 'city' },
      weak: { base: 3, shape: square(0.1, 0.1, 10) },
      strong: { base: 7, shape: square(0.7, 0.3, 10) },
    }
    expect(dc(world({ zones, locations: { here: { pin: pin(5, 5) } } }), 'here')).toBe(7)
  })

  it('includes a zone’s edge and leaves out its hole', () => {
    const polygons = [[square(0, 0, 100).polygons[0][0], square(40, 40, 20).polygons[0][0]]]
    const ring = world({ zones: { ring: { base: 'town', shape: { kind: 'polygon', polygons } } } })
    expect([100, 100.01, 50, 40].map((x) => readPoint(ring, 'world', [x, 50]).value)).toEqual([
      18, 10, 10, 18,
    ])
  })

  it('looks at each map once, so a cave takes nothing from the zones under its kingdom’s pin', () => {
    const kingdom = world({
      zones: { capital: { base: 'city', shift: 3 } },
      locations: {
        kingdom: { pin: pin(50, 50), shift: -1 },
        cave: { parentId: 'kingdom', pin: pin(500, 500) },
        court: { parentId: 'kingdom' },
      },
    })
    expect([dc(kingdom, 'cave'), dc(kingdom, 'court')]).toEqual([9, 22])
  })

  const town = (townMap, townFields = {}) =>
    world({
      maps: { world: { base: 'frontier' }, streets: { locationId: 'town', ...townMap } },
      zones: { shire: { base: 'village', shift: -1 }, market: { mapId: 'streets', base: 'city', shift: -2 } },
      locations: {
        town: { pin: pin(50, 50), ...townFields },
        stall: { parentId: 'town', pin: pin(5, 5, 'streets') },
        inn: { parentId: 'town', pin: pin(500, 5, 'streets') },
        stray: { pin: pin(500, 5, 'streets') },
        moor: { pin: pin(500, 500) },
      },
    })

  it('is met on the way outward, a map’s default on leaving that map', () => {
    expect(dc(town({ base: 'town' }), 'stall')).toBe(20 - 2 - 1)
    expect(dc(town({ base: 'town' }, { base: 30 }), 'inn')).toBe(18 - 1)
    expect(dc(town({}, { base: 30 }), 'inn')).toBe(30 - 1)
    expect(dc(town({}), 'inn')).toBe(15 - 1)
    expect(dc(town({}), 'moor')).toBe(12)
  })

  it('is the same at a bare point as at a location pinned there', () => {
    expect([readPoint(town({}), 'streets', [500, 5]).value, dc(town({}), 'stray')]).toEqual([14, 14])
  })

  it('of a map is that of its ground under no zone', () => {
    const dcOf = (campaign, mapId) => readSite(campaign, siteOfMap(campaign, mapId)).value
    expect([
      dcOf(town({}), 'world'),
      dcOf(town({}), 'streets'),
      dcOf(town({ base: 'town' }), 'streets'),
    ]).toEqual([12, 15 - 1, 18 - 1])
  })

  it('of a zone is read on the face asked for, unless it has only one', () => {
    const faces = world({ zones: { fen: { base: 'town' }, mist: { face: 'spirit', shift: -3 } } })
    const dcOf = (id, face) => readSite(faces, siteOfZone(faces, faces.zones.get(id), face)).value
    expect([dcOf('fen', 'material'), dcOf('fen', 'spirit'), dcOf('mist', 'material')]).toEqual([18, 15, 15])
  })

  it('ends its walk when a location is pinned on the map that it opens', () => {
    const loop = world({
      maps: { world: { locationId: 'land' } },
      locations: { land: { pin: pin(1, 1), shift: 2 } },
    })
    expect(dc(loop, 'land')).toBe(12)
  })
})

describe('shifts', () => {
  it('never take the DC below 0', () => {
    const reading = readLocation(world({ locations: { rift: { shift: -14 } } }), 'rift')
    expect([reading.value, working(reading).at(-1)]).toEqual([0, ['A DC is never below 0', 4, true]])
  })

  it('count darkness once, also in the places inside', () => {
    const cave = world({ locations: { cave: { dark: true }, pool: { parentId: 'cave' } } })
    expect(['12:00', '23:00', '03:30'].map((time) => dc(cave, 'pool', `1-1-2 ${time}`))).toEqual([9, 9, 8])
  })

  it('of a change run from its start up to its end, and fade rounded away from zero', () => {
    const change = { locationId: 'hill', start: 720, duration: 100 }
    const hill = world({
      locations: { hill: {}, barrow: { parentId: 'hill' } },
      veilChanges: { rite: { ...change, amount: -3, fading: true } },
    })
    const minutesIn = [-1, 0, 33, 34, 66, 67, 99, 100]
    expect(minutesIn.map((minute) => readLocation(hill, 'barrow', 720 + minute).value)).toEqual([
      10, 7, 7, 8, 8, 9, 9, 10,
    ])
  })

  it('of an event hold only within its location, and are limited upward too', () => {
    const when = { kind: 'weekly', weekdayId: 'weekday-1' }
    const fair = world({
      locations: { town: {}, inn: { parentId: 'town' }, moor: {} },
      events: { market: { when, shift: 6, locationId: 'town' } },
    })
    expect([
      dc(fair, 'inn'),
      dc(fair, 'moor'),
      dc(fair, 'inn', '1-1-2 12:00'),
      dc(fair, 'inn', '1-1-8 12:00'),
    ]).toEqual([14, 10, 10, 14])
  })
})

it('applies a zone only under its condition, and says why not', () => {
  const mist = world({
    zones: { mist: { base: 5, shift: -1, holy: true, terrain: 'marsh', condition: { kind: 'night' } } },
  })
  const [noon, night] = ['12:00', '20:00'].map((time) =>
    readPoint(mist, 'world', [1, 1], at(mist, `1-1-1 ${time}`)),
  )
  expect(noon).toMatchObject({ value: 10, holy: false, terrain: null, zones: [] })
  expect(noon.steps.filter((step) => !step.counted).map((step) => step.why)).toEqual([
    'Only at night',
    'Only at night',
  ])
  expect(night).toMatchObject({ value: 3, holy: true, sacred: false, terrain: 'marsh', clarity: 'clear' })
})

it('applies a zone only on its own face', () => {
  const faces = world({
    zones: { below: { shift: 2, face: 'material' }, beyond: { shift: -3, face: 'spirit' } },
    locations: { mill: { pin: pin(1, 1) }, court: { pin: pin(1, 1), face: 'spirit' } },
  })
  expect([dc(faces, 'mill'), dc(faces, 'court'), readLocation(faces, 'mill', 720, 'spirit').value]).toEqual([
    12, 7, 7,
  ])
})

it('has the house thresholds for people and clarity', () => {
  expect(
    [0, 1, 19, 20, 999, 1000, 10_000, 100_000].map((people) => activityOfPopulation(people, DEFAULT_RULES)),
  ).toEqual(['wilderness', 'frontier', 'frontier', 'village', 'village', 'town', 'city', 'metropolis'])
  expect([10, 11, 19, 20].map((value) => clarityOf(value, DEFAULT_RULES))).toEqual([
    'clear',
    'hazy',
    'hazy',
    'stained glass',
  ])
})

it('keeps apart the changes of a location and a zone with the same id', () => {
  const twins = world({
    zones: { twin: {} },
    locations: { twin: { pin: pin(500, 500) } },
    veilChanges: { rite: { zoneId: 'twin', amount: -3, start: 0 } },
  })
  expect([dc(twins, 'twin'), readPoint(twins, 'world', [1, 1]).value]).toEqual([10, 7])
})

it('reads a zone in its middle, or at a corner if its middle is a hole', () => {
  const polygons = [[square(0, 0, 100).polygons[0][0], square(40, 40, 20).polygons[0][0]]]
  const land = world({
    zones: {
      ring: { shift: -2, shape: { kind: 'polygon', polygons } },
      core: { shift: 5, shape: square(45, 45, 10) },
    },
  })
  expect([...land.zones.values()].map((zone) => readSite(land, siteOfZone(land, zone)).value)).toEqual([
    8, 15,
  ])
})

it('lets the GM move the Witching Hour, and add it to night and darkness', () => {
  const house = {
    'veil.hours': [{ key: 'witchingHour', label: '', value: 23 }],
    'veil.gloom': [{ key: 'strongestOnly', label: '', value: false }],
  }
  const campaign = world({ settings: { house }, locations: { Crypt: { base: 15, dark: true } } })
  const span = { start: at(campaign, '1-1-1 17:00'), end: at(campaign, '1-1-2 05:00') }
  const stretches = timeline(campaign, siteOfLocation(campaign, 'Crypt'), span)
  expect(stretches.map(({ start, dc }) => [(start - span.start) / 60, dc])).toEqual([
    [0, 14],
    [1, 13],
    [6, 11],
    [7, 13],
  ])
})
