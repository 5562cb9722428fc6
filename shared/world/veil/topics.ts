import type { Topic } from '@shared/rules'

export const VEIL_TOPICS: Topic[] = [
  {
    id: 'veil.readings',
    title: 'How strong the Veil is',
    houseTables: ['veil.activities'],
    text: `A reading is a **base**, plus **shifts of place**, plus **shifts of time**, and is never below 0. People thicken the Veil, so the base follows human activity.

**House:** the DC for each level of activity is ours, as is the order in which places are consulted.

The base is the first that is met on the way outward: the location's own, the smallest base zone under its pin, then the same for each location around it. A map's default is met on leaving that map, and the campaign's last of all. Between zones of equal area, the stronger Veil wins.

Each map is consulted once, at the innermost pin on it. Every shifting zone and line there counts, as do the shifts and Veil changes of the location and of those around it.`,
  },
  {
    id: 'veil.time',
    title: 'The Veil by hour and season',
    houseTables: ['veil.time', 'veil.hours', 'veil.gloom'],
    text: `The Veil thins in the dark, and at certain hours and seasons.

**House:** of night, a dark place and the Witching Hour (03:00 to 03:59), only the strongest counts. Equinoxes, Good Friday, eclipses and your own calendar events add to that. Their total is held within a limit, either way.

A Veil change is a shift of place, so the limit does not touch it. It runs from its start up to its end. A fading one shrinks with the time that remains, rounded away from zero.`,
  },
  {
    id: 'veil.ground',
    title: 'Clarity, holy ground and places of power',
    houseTables: ['veil.clarity', 'veil.ground'],
    text: `The thicker the Veil, the less a spirit can make out of the material world.

**House:** on **holy ground** a spirit can neither watch nor act, unless you exempt it.

A **place of power**, such as an altar of sacrifice, draws spirits. Neither alters the DC. Both, like darkness, extend to every location inside the one that has them.`,
  },
]
