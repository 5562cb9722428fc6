import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { replaceImage } from '@shared/world/maps'
import { pin, world } from '@shared/world/veil/testing/worlds'
import { planJourney, wayCome } from '.'

const NOON = 720
/** A kilometre is 100 units, and takes 15 minutes. */
const strip = (fields = {}) => ({
  width: 1000,
  height: 30,
  scale: { metresPerUnit: 10, unit: 'km' },
  ...fields,
})
const realm = (here = 60, outside = 60) => strip({ realm: true, laws: { time: { here, outside } } })
const box = (left, right, bottom = -9, top = 999) => ({
  kind: 'polygon',
  polygons: [
    [
      [
        [left, bottom],
        [right, bottom],
        [right, top],
        [left, top],
      ],
    ],
  ],
})
const hours = (from, to) => ({ kind: 'hours', from: from * 60, to: to * 60 })

function land({ crossings = [], maps = {}, locations = {}, settings = {}, ...parts } = {}) {
  const campaign = world({
    settings: { scene: { locationId: 'camp' }, ...settings },
    maps: { world: strip(), ...maps },
    locations: { camp: { pin: pin(100, 15) }, town: { pin: pin(900, 15) }, ...locations },
    ...parts,
  })
  return edited(campaign, (draft) => crossings.forEach((each) => draft.put('crossings', each)))
}
const plan = (campaign, locationId = 'town', ...rest) =>
  planJourney(campaign, { locationId, party: null }, ...rest)
const minutes = (...asked) => plan(...asked).waypoints?.at(-1).time - NOON
/** Where a cell straddles two terrains, a step takes the slower. */
const expectAbout = (found, exact) => expect(Math.abs(found - exact)).toBeLessThanOrEqual(exact * 0.025)

describe('over land', () => {
  it('goes straight across open ground', () => {
    const { waypoints, steps } = plan(land())
    expect(waypoints.map(({ time, party }) => [time, party])).toEqual([
      [NOON, pin(100, 15)],
      [NOON + 120, pin(900, 15)],
    ])
    expect(steps).toMatchObject([{ label: '8 km of open ground', value: '2 hours' }])
  })

  it('is slowed by the smallest zone with a terrain', () => {
    const zones = {
      wood: { terrain: 'forest', shape: box(300, 700) },
      peak: { terrain: 'mountains', shape: box(400, 500) },
    }
    expectAbout(minutes(land({ zones })), 60 + 45 / 0.6 + 15 / 0.25)
  })

  it('goes round a lake', () => {
    const lake = { terrain: 'water', shape: box(490, 510, -9, 315) }
    const campaign = land({ maps: { world: strip({ height: 350 }) }, zones: { lake } })
    expectAbout(minutes(campaign), (2 * Math.hypot(390, 300) + 20) * 0.15)
  })

  it('names the water that bars it, until the house table or a road gives a way over', () => {
    const zones = { river: { terrain: 'water', shape: box(400, 600) } }
    expect(plan(land({ zones })).obstacle).toBe('There is no way over or round the water on world.')
    const house = { 'travel.speeds': [{ key: 'water', label: 'Water', value: 50 }] }
    expectAbout(minutes(land({ zones, settings: { house } })), 90 + 60)
    const road = {
      path: [
        [100, 15],
        [900, 15],
      ],
    }
    expectAbout(minutes(land({ zones, routes: { road } })), 120 / 1.5)
    expectAbout(minutes(land({ zones, routes: { road: { ...road, kind: 'sea route' } } })), 120 / 2)
    expect(plan(land({ zones, routes: { road: { ...road, face: 'spirit' } } })).obstacle).toMatch(/water/)
  })

  it('names a wide water in the way, and not a closed crossing that lies further round', () => {
    const campaign = land({
      zones: { lake: { terrain: 'water', shape: box(50, 200) } },
      locations: { town: { pin: pin(300, 15) }, barrow: { pin: pin(900, 15) } },
      crossings: [{ fromId: 'camp', toId: 'barrow', closed: true }],
    })
    expect(plan(campaign).obstacle).toBe('There is no way over or round the water on world.')
  })

  it('names the ground that makes up most of a barrier, from either side', () => {
    const zones = {
      pond: { terrain: 'water', shape: box(380, 400) },
      range: { terrain: 'mountains', shape: box(400, 600) },
    }
    const house = { 'travel.speeds': [{ key: 'mountains', label: 'Mountains', value: 0 }] }
    const from = (locationId) => land({ zones, settings: { house, scene: { locationId } } })
    expect(plan(from('camp'), 'town').obstacle).toMatch(/the mountains/)
    expect(plan(from('town'), 'camp').obstacle).toMatch(/the mountains/)
  })

  it('reads imported regions by their biomes, with sea between them', () => {
    const on = (...regions) => land({ maps: { world: strip({ background: { kind: 'regions', regions } }) } })
    const region = (biome, left, right) => ({ biome, colour: '#aabbcc', polygons: box(left, right).polygons })
    expectAbout(minutes(on(region('Grassland', 0, 500), region('Taiga', 500, 1000))), 60 + 100)
    expect(plan(on(region('Grassland', 0, 400), region('Taiga', 600, 1000))).obstacle).toMatch(/water/)
  })

  it('goes by an imported world’s land when an image is stretched over it', () => {
    const regions = [{ biome: 'Taiga', colour: '#aabbcc', polygons: box(0, 1000).polygons }]
    const source = { seed: '1', frame: { top: 30, unit: 1 }, told: {} }
    const drawn = land({ maps: { world: strip({ background: { kind: 'regions', regions }, source }) } })
    const image = { hash: 'a'.repeat(64), type: 'image/png', width: 1000, height: 30 }
    const pictured = edited(drawn, (draft) => replaceImage(draft, drawn.maps.get('world'), image))
    expectAbout(minutes(pictured), 120 / 0.6)
  })

  it('climbs the heights of an imported world', () => {
    const { polygons } = box(0, 1000)
    const relief = { coast: polygons, columns: 4, heights: [30, 60, 90, 30] }
    const background = {
      kind: 'regions',
      regions: [{ biome: 'Savanna', colour: '#aabbcc', polygons }],
      relief,
    }
    expectAbout(minutes(land({ maps: { world: strip({ background }) } })), 45 + 37.5 / 0.6 + 37.5 / 0.25)
  })

  it('enters a place’s own map at its middle, and a place with no pin through the one around it', () => {
    const campaign = land({
      maps: { streets: strip({ locationId: 'town' }) },
      locations: { inn: { pin: pin(700, 15, 'streets') }, cellar: { parentId: 'inn' } },
    })
    expect(minutes(campaign, 'cellar')).toBe(120 + 30)
  })

  it('takes the same roads as a search of every pair of junctions', () => {
    const spots = [100, 500, 900].flatMap((x) => [
      [x, 10],
      [x, 60],
    ])
    const roads = [
      [0, 1],
      [2, 3],
      [4, 5],
      [0, 2],
      [2, 4],
      [1, 3],
      [3, 5],
    ]
    const kinds = fc.array(fc.constantFrom('road', 'path', 'river'), { minLength: 7, maxLength: 7 })
    fc.assert(
      fc.property(kinds, fc.integer({ min: 1, max: 5 }), (kind, goal) => {
        const least = spots.map((_, from) => spots.map((__, to) => (from === to ? 0 : Infinity)))
        for (const [index, [a, b]] of roads.entries()) {
          const length = Math.hypot(spots[a][0] - spots[b][0], spots[a][1] - spots[b][1])
          least[a][b] = least[b][a] = (length * 0.15) / { road: 1.5, path: 1.2, river: 0 }[kind[index]]
        }
        for (const via of spots.keys())
          for (const row of least)
            for (const to of spots.keys()) row[to] = Math.min(row[to], row[via] + least[via][to])
        const campaign = land({
          maps: { world: strip({ height: 70 }) },
          locations: { camp: { pin: pin(...spots[0]) }, town: { pin: pin(...spots[goal]) } },
          zones: { sea: { terrain: 'water', shape: box(-9, 1009) } },
          routes: Object.fromEntries(
            roads.map((ends, index) => [
              `r${index}`,
              { kind: kind[index], path: ends.map((end) => spots[end]) },
            ]),
          ),
        })
        if (least[0][goal] === Infinity) expect(plan(campaign).obstacle).toMatch(/water/)
        else expect(Math.abs(minutes(campaign) - least[0][goal])).toBeLessThan(2)
      }),
      { numRuns: 15 },
    )
  })
})

describe('between realms', () => {
  const faerie = (crossing, ...rate) =>
    land({
      maps: { faerie: realm(...rate) },
      locations: { ring: { pin: pin(100, 15, 'faerie') }, court: { pin: pin(500, 15, 'faerie') } },
      crossings: [{ id: 'gate', fromId: 'town', toId: 'ring', ...crossing }],
    })

  it('waits for a crossing, and walks a realm at its rate', () => {
    const campaign = faerie({ condition: hours(20, 21) }, 60, 1440)
    expect(minutes(campaign, 'court')).toBe(8 * 60 + 1440)
    expect(plan(campaign, 'court').steps.map(({ label, value }) => `${label}: ${value}`)).toEqual([
      '8 km of open ground: 2 hours',
      'Waiting for the crossing from town to ring: 6 hours',
      '4 km of open ground: 1 hour',
      '1 hour in faerie × 24: 1 day',
    ])
  })

  it('misses a crossing that is open now but not on arrival', () => {
    expect(minutes(faerie({ condition: hours(11, 13) }), 'ring')).toBe(23 * 60)
  })

  it('waits for a plot that will open one', () => {
    expect(minutes(faerie({ closed: true }), 'ring', new Map([['gate', NOON + 500]]))).toBe(500)
  })

  it.each([
    [
      { closed: true, name: 'Thorn Gate' },
      'The way lies through the crossing “Thorn Gate”, which is closed.',
    ],
    [{ oneWay: true, fromId: 'ring', toId: 'town' }, /ring to town, which leads only the other way/],
    [
      { condition: { kind: 'between', from: 0, to: NOON + 60 } },
      /opens only from .*no such time is in sight/,
    ],
    [{ toId: 'camp' }, 'No map or crossing leads from world to faerie.'],
  ])('says why there is no way: %j', (crossing, why) => {
    expect(plan(faerie(crossing), 'court').obstacle).toMatch(why)
  })

  it('times a way traced by hand at the realm’s rate too', () => {
    const scene = {
      journey: [
        { mapId: 'world', length: 100 },
        { mapId: 'faerie', length: 400 },
      ],
    }
    expect(wayCome(land({ maps: { faerie: realm(60, 1440) }, settings: { scene } })).minutes).toBe(15 + 1440)
  })

  it('arrives when the best of all orders of places does, waiting minute by minute', () => {
    const MAPS = ['world', 'world', 'slow', 'slow', 'quick', 'quick']
    const RATES = { world: 1, slow: 3, quick: 0.25 }
    const place = fc.integer({ min: 0, max: 5 })
    const hour = fc.integer({ min: 0, max: 23 })
    const gate = fc.record({
      from: place,
      to: place,
      oneWay: fc.boolean(),
      opens: hour,
      lasts: fc.integer({ min: 0, max: 12 }),
    })
    const xs = fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: 6, maxLength: 6 })
    let found = 0

    fc.assert(
      fc.property(xs, fc.array(gate, { minLength: 2, maxLength: 6 }), place, (x, all, goal) => {
        const gates = all.filter(({ from, to }) => from !== to)
        /** `slack` is added to each walk, in map units. */
        function soonest(at, time, seen, slack) {
          if (at === goal || time === Infinity) return time
          const arrivals = [...MAPS.keys()]
            .filter((next) => !seen.includes(next))
            .flatMap((next) => {
              const walks =
                MAPS[next] === MAPS[at]
                  ? [time + (Math.abs(x[next] - x[at]) + slack) * 0.15 * RATES[MAPS[at]]]
                  : []
              const crosses = gates
                .filter(
                  ({ from, to, oneWay, lasts }) =>
                    lasts > 0 && ((from === at && to === next) || (!oneWay && from === next && to === at)),
                )
                .map(({ opens, lasts }) => {
                  let then = Math.round(time)
                  while ((then - opens * 60 + 1440) % 1440 >= lasts * 60) then++
                  return then > Math.round(time) ? then : time
                })
              return soonest(next, Math.min(...walks, ...crosses), [...seen, next], slack)
            })
          return Math.min(...arrivals)
        }
        const campaign = land({
          settings: { scene: { locationId: 'p0' } },
          maps: { slow: realm(1, 3), quick: realm(4, 1) },
          locations: Object.fromEntries(
            MAPS.map((mapId, index) => [`p${index}`, { pin: pin(x[index], 15, mapId) }]),
          ),
          crossings: gates.map(({ from, to, oneWay, opens, lasts }) => ({
            fromId: `p${from}`,
            toId: `p${to}`,
            oneWay,
            ...(lasts ? { condition: hours(opens, (opens + lasts) % 24) } : { closed: true }),
          })),
        })
        const [exact, latest] = [0, 10].map((slack) => soonest(0, NOON, [0], slack))
        if (exact === Infinity) return void expect(plan(campaign, `p${goal}`).obstacle).toBeTypeOf('string')
        const arrival = NOON + minutes(campaign, `p${goal}`)
        found++
        expect(arrival).toBeGreaterThanOrEqual(Math.floor(exact))
        expect(arrival).toBeLessThanOrEqual(Math.ceil(latest))
      }),
      { numRuns: 40 },
    )
    expect(found).toBeGreaterThan(10)
  })
})
