import { DAY } from '@shared/world/calendar'
import { ACTIVITIES, emptyCampaign, fromDocument, LOCATION_ICONS } from '@shared/campaign'
import { fraction, seeded } from '@shared/base/dice'
import { generateSpirits } from '@shared/systems/generate'
import { byValue } from '@shared/base/memo'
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
