import { DAY, DEFAULT_CALENDAR, HOUR, parseTime } from '@shared/world/calendar'
import type { Draft, InputOf, Minutes, Point, Shape } from '@shared/campaign'

export const at = (stamp: string): Minutes => parseTime(DEFAULT_CALENDAR, stamp)

const circle = (x: number, y: number, radius: number): Shape => ({ kind: 'circle', center: [x, y], radius })

/** Corners as "x,y x,y …", which keeps each outline on one line. */
const outline = (corners: string): Shape => ({
  kind: 'polygon',
  polygons: [[corners.split(' ').map((corner) => corner.split(',').map(Number) as Point)]],
})

const ZONES: Omit<InputOf<'zones'>, 'mapId'>[] = [
  {
    id: 'farms',
    name: 'The Salt Road farms',
    base: 'frontier',
    terrain: 'farmland',
    shape: outline(
      '400,190 440,160 482,168 512,190 516,232 480,272 478,304 512,330 496,400 530,450 600,462 650,486 654,540 610,566 540,552 480,500 452,420 408,350 388,270',
    ),
  },
  {
    id: 'city',
    name: 'Saltgate walls',
    base: 'city',
    terrain: 'settlement',
    shape: outline('424,250 436,226 470,216 500,232 478,266 474,300 446,302 426,280'),
  },
  {
    id: 'market',
    name: 'Harrow Ford market',
    base: 'town',
    terrain: 'settlement',
    shape: circle(598, 508, 32),
  },
  {
    id: 'parish',
    name: 'Marrow Fen parish',
    base: 'village',
    terrain: 'marsh',
    shape: outline('214,190 228,232 268,252 326,244 368,206 372,150 336,122 280,124 234,148'),
  },
  { id: 'drowning', name: 'The drowning', shift: -4, terrain: 'water', shape: circle(322, 132, 58) },
  {
    id: 'wood',
    name: 'Deep Hushwood',
    base: 8,
    terrain: 'forest',
    shape: outline('84,270 72,330 92,410 130,428 204,408 226,350 206,286 150,254 108,244'),
  },
  {
    id: 'moonrise',
    name: 'The stones wake',
    shift: -4,
    sacred: true,
    terrain: 'hills',
    condition: { kind: 'moon', moonId: 'moon', phase: 'full' },
    shape: circle(398, 452, 44),
  },
  {
    id: 'unburied',
    name: 'The unburied',
    shift: -3,
    terrain: 'burial ground',
    condition: { kind: 'night' },
    shape: outline('764,480 778,514 822,526 868,508 872,470 838,446 790,450'),
  },
  { id: 'lamplight', name: 'Lamplight', shift: 3, holy: true, shape: circle(690, 290, 38) },
]

const EVENTS: InputOf<'events'>[] = [
  {
    id: 'bell-night',
    name: 'The Night of the Bell',
    locationId: 'marrow-fen',
    shift: -2,
    duration: 12 * HOUR,
    when: { kind: 'yearly', on: { monthId: 'month-9', day: 21 }, at: 18 * HOUR },
  },
  {
    id: 'market-day',
    name: 'Market day',
    locationId: 'harrow-ford',
    shift: 2,
    duration: 10 * HOUR,
    when: { kind: 'weekly', weekdayId: 'weekday-3', at: 7 * HOUR },
  },
  {
    id: 'first-moon',
    name: 'The Waking Moon',
    shift: -2,
    when: { kind: 'moon', moonId: 'moon', which: 'first' },
  },
  {
    id: 'eclipse',
    name: 'Eclipse of the sun',
    shift: -4,
    duration: 7,
    when: { kind: 'once', start: at('1021-9-15 11:52') },
  },
]

const CHANGES: InputOf<'veilChanges'>[] = [
  {
    id: 'robbery',
    reason: 'The barrow was opened',
    locationId: 'barrow',
    amount: -5,
    start: at('1021-9-11 02:00'),
    duration: 10 * DAY,
    fading: true,
  },
  {
    id: 'vigil',
    reason: 'The villagers keep vigil',
    locationId: 'marrow-fen',
    amount: 2,
    start: at('1021-9-19 18:00'),
    duration: 2 * DAY,
  },
]

export function addVeil(draft: Draft): void {
  for (const zone of ZONES) draft.put('zones', { ...zone, mapId: 'coast' })
  for (const event of EVENTS) draft.put('events', event)
  for (const change of CHANGES) draft.put('veilChanges', change)
}
