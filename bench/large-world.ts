import { DAY } from '@shared/calendar'
import { ACTIVITIES } from '@shared/campaign'
import { fraction, seeded } from '@shared/dice'
import { pin, world } from '@shared/veil/testing/worlds'

const SIDE = 10_000
const CORNERS = 12

/** 10,000 pinned locations among 2,000 overlapping zones, a tenth of them conditional, and 500 Veil changes. */
export function largeWorld() {
  const random = seeded('large world')
  const upTo = (limit: number) => fraction(random) * limit
  const many = (count: number, noun: string, make: (index: number) => Record<string, unknown>) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${noun} ${index}`, make(index)]))

  function shape(index: number) {
    const [x, y, radius] = [upTo(SIDE), upTo(SIDE), 50 + upTo(250)]
    if (index % 4 === 0) return { kind: 'circle', center: [x, y], radius }
    const ring = Array.from({ length: CORNERS }, (_, corner) => {
      const [angle, reach] = [(corner / CORNERS) * 2 * Math.PI, radius * (0.6 + upTo(0.4))]
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)]
    })
    return { kind: 'polygon', polygons: [[ring]] }
  }

  return world({
    maps: { world: { width: SIDE, height: SIDE } },
    zones: many(2000, 'Zone', (index) => ({
      shape: shape(index),
      ...(index % 2 ? { base: ACTIVITIES[Math.floor(upTo(6))] } : { shift: Math.floor(upTo(7)) - 4 }),
      condition: index % 10 === 0 ? { kind: index % 20 ? 'night' : 'moon' } : null,
    })),
    locations: many(10_000, 'Place', () => ({ pin: pin(upTo(SIDE), upTo(SIDE)) })),
    veilChanges: many(500, 'Change', (index) => ({
      locationId: `Place ${index}`,
      amount: -3,
      start: Math.floor(upTo(300 * DAY)),
      duration: 30 * DAY,
      fading: true,
    })),
  })
}
