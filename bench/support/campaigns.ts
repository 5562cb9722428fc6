import { DAY } from '@shared/world/calendar'
import {
  ACTIVITIES,
  edited,
  emptyCampaign,
  fromDocument,
  LOCATION_ICONS,
  type Cell,
  type Point,
} from '@shared/campaign'
import { fraction, seeded } from '@shared/base/dice'
import { generateSpirits } from '@shared/systems/generate'
import { byValue } from '@shared/base/memo'
import { gridAcross, shapeOfCells } from '@shared/world/grid'
import { DEFAULT_RULES } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'

/** A campaign's size is its number of locations. */
export const [EMPTY, USUAL, TENFOLD] = [0, 1000, 10_000]
export const MAP_SIDE = 10_000

const KINDS = ['Mill', 'Chapel', 'Ford', 'Barrow', 'Fen', 'Wood', 'Tower', 'Well']
const CORNERS = 12
const [MOON] = emptyCampaign({ name: 'Default' }).settings.calendar.moons

const many = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index))

/**
 * For every 1,000 pinned locations, two in five of them inside another: 200 overlapping zones, a tenth of them conditional, 1,000 spirits of
 * every system, 500 linked notes and 50 Veil changes.
 */
export const campaignOf = byValue(Infinity, (size: number) => {
  const random = seeded('benchmark')
  const upTo = (limit: number) => fraction(random) * limit
  const any = <T>(list: readonly T[]) => list[Math.floor(upTo(list.length))]!
  const anywhere = () => [upTo(MAP_SIDE), upTo(MAP_SIDE)] as const

  const spirits = BUILT_IN_SYSTEMS.flatMap((system) =>
    size
      ? generateSpirits({ seed: system.id, system }, Math.ceil(size / BUILT_IN_SYSTEMS.length), DEFAULT_RULES)
      : [],
  )
  const sentence = () => `${any(spirits).looks} ${any(spirits).wants} See [[${any(spirits).name}]].`

  function shape(index: number) {
    const [[x, y], radius] = [anywhere(), 50 + upTo(250)]
    if (index % 4 === 0) return { kind: 'circle', center: [x, y], radius }
    const ring = many(CORNERS, (corner) => {
      const [angle, reach] = [(corner / CORNERS) * 2 * Math.PI, radius * (0.6 + upTo(0.4))]
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)]
    })
    return { kind: 'polygon', polygons: [[ring]] }
  }

  return fromDocument({
    settings: [{ name: `${size} places` }],
    maps: [
      {
        id: 'world',
        name: 'World',
        width: MAP_SIDE,
        height: MAP_SIDE,
        scale: { metresPerUnit: 10, unit: 'km' },
      },
    ],
    locations: many(size, (index) => ({
      id: `place-${index}`,
      name: `${any(KINDS)} of ${any(spirits).name}`,
      notes: sentence(),
      parentId: index % 5 > 2 ? `place-${index - (index % 5)}` : null,
      icon: any(LOCATION_ICONS),
      pin: { mapId: 'world', at: anywhere() },
    })),
    zones: many(size / 5, (index) => ({
      id: `zone-${index}`,
      name: `Zone ${index}`,
      mapId: 'world',
      shape: shape(index),
      ...(index % 2 ? { base: any(ACTIVITIES) } : { shift: Math.floor(upTo(7)) - 4 }),
      condition: index % 10 ? null : index % 20 ? { kind: 'night' } : { kind: 'moon', moonId: MOON.id },
    })),
    spirits: many(size, (index) => ({
      ...spirits[index],
      id: `spirit-${index}`,
      locationId: `place-${Math.floor(upTo(size))}`,
    })),
    notes: many(size / 2, (index) => ({
      id: `note-${index}`,
      name: `Session ${index}`,
      notes: many(5, sentence).join('\n\n'),
    })),
    veilChanges: many(size / 20, (index) => ({
      id: `change-${index}`,
      reason: `Change ${index}`,
      locationId: `place-${index}`,
      amount: -3,
      start: Math.floor(upTo(300 * DAY)),
      duration: 30 * DAY,
      fading: true,
    })),
  })
})

const [COLUMNS, PATCH] = [100, 25]
const LINES = [
  'road',
  'road',
  'path',
  'path',
  'river',
  'river',
  'road',
  'path',
  'border',
  'ley line',
] as const

/** The large campaign with 10,000 painted hexes, in 16 zones, and 1,000 named lines, a tenth of which shift the Veil. */
export function withHexesAndRoutes() {
  const random = seeded('routes')
  function wander() {
    let [x, y, heading] = [MAP_SIDE, MAP_SIDE, 2 * Math.PI].map((limit) => fraction(random) * limit) as [
      number,
      number,
      number,
    ]
    return many(20, (): Point => {
      heading += fraction(random) - 0.5
      return [(x += 40 * Math.cos(heading)), (y += 40 * Math.sin(heading))]
    })
  }
  const lattice = gridAcross({ width: MAP_SIDE, height: MAP_SIDE }, 'pointy', COLUMNS)
  const across = COLUMNS / PATCH
  return edited(campaignOf(TENFOLD), (draft) => {
    draft.update('maps', 'world', { grid: { ...lattice, forPlayers: false } })
    for (let patch = 0; patch < across ** 2; patch++) {
      const cells = many(PATCH ** 2, (cell): Cell => [
        1 + (patch % across) * PATCH + (cell % PATCH),
        1 + Math.floor(patch / across) * PATCH + Math.floor(cell / PATCH),
      ])
      const terrain = patch % 2 ? 'forest' : null
      draft.put('zones', {
        name: `March ${patch}`,
        mapId: 'world',
        shape: shapeOfCells(lattice, cells),
        shift: (patch % 5) - 2,
        terrain,
      })
    }
    for (let index = 0; index < 1000; index++) {
      const kind = LINES[index % LINES.length]!
      draft.put('routes', {
        name: `Way ${index}`,
        mapId: 'world',
        kind,
        path: wander(),
        shift: kind === 'ley line' ? -3 : 0,
        width: 60,
      })
    }
  })
}

/** A spreadsheet of spirits in three systems, with a place for every ten. */
export function rosterOf(rows: number) {
  const stats = [',14,10,11,,', ',,,,3+1,', ',,,,,Knight', 'undeath,20,9,12,,']
  const lines = many(
    rows,
    (row) =>
      `Sídhe ${row},${stats[row % stats.length]},Fen ${Math.floor(row / 10)},"fen, shy",Demesne,Seen at dusk.`,
  )
  const content = ['name,type,POW,INS,CHA,HD,rank,location,tags,powers,notes', ...lines].join('\n')
  return { name: 'roster.csv', content }
}
