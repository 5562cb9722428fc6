import { byValue } from '@shared/base/memo'
import type { GroundCover, Landmark } from '@shared/world/terrain'
import { PARCHMENT, type Pen } from './pen'

/** One stroke of a symbol, as an SVG path around its foot. */
export interface SymbolStroke {
  path: string
  fill?: string
  stroke?: string
  weight?: number
}

export const line = (path: string, weight: number, stroke = PARCHMENT.line): SymbolStroke => ({
  path,
  weight,
  stroke,
})

export const outlined = (path: string, fill: string): SymbolStroke => ({ ...line(path, 0.45), fill })

const peak = (left: string, right: string, ridge: string, hatching: string): SymbolStroke[] => [
  { path: `M-15 3${left}${right}Q0 6-15 3`, fill: '#e9dab6' },
  { path: `${ridge}L15 3L${right.replace(/^L/, '').split('L').toReversed().join('L')}Z`, fill: '#b19d78' },
  line(`M-15 3${left}${right}`, 0.85),
  line(ridge, 0.55),
  line(hatching, 0.35),
]

const hill = (crest: string, hatching: string): SymbolStroke[] => [
  { path: crest, fill: '#dfcda0' },
  line(crest, 0.65),
  line(hatching, 0.35),
]

const broadleaf = (fill: string): SymbolStroke[] => [
  line('M0 1.5V-2', 0.7),
  outlined(
    'M-2.2-1.2C-4.8-1.6-4.4-5-2.6-5.2C-2.4-8.4 2.4-8.4 2.6-5.2C4.6-5 4.8-1.6 2.2-1.2Q0-.4-2.2-1.2Z',
    fill,
  ),
  line('M1-2.2Q2.6-2.4 2.6-3.8', 0.3),
]

/** Peaks twice the size of a coast's, with snow down to a ragged line. */
const summit = (left: string, right: string, ridge: string, snow: string): SymbolStroke[] => [
  { path: `M-25 5${left}${right}Q0 10-25 5`, fill: '#d3c3a0' },
  { path: snow, fill: '#fffbea' },
  { path: `${ridge}L25 5L${right.replace(/^L/, '').split('L').toReversed().join('L')}Z`, fill: '#4a40386b' },
  line(`M-25 5${left}${right}`, 1),
  line(ridge, 0.6),
  line('M7-10l2 9M12-7l2 8M17-2l1 5M-11-7l-4 8M-6-5l-2 6', 0.35),
]

const pine = (fill: string): SymbolStroke[] => [
  line('M0 1.5V-1', 0.7),
  outlined('M0-11L1.7-7H.9L2.6-3.8H1.5L3.4-.6H-3.4L-1.5-3.8H-2.6L-.9-7H-1.7Z', fill),
]

const dune = (windward: string, crest: string, lee: string): SymbolStroke[] => [
  { path: `${crest}${lee}Z`, fill: '#c8914f99' },
  line(windward, 0.55, '#8a5c2c'),
  line(crest, 0.45, '#8a5c2c'),
]

const mesa = (left: number, right: number, top: number): SymbolStroke[] => [
  {
    path: `M${left - 7} 2L${left - 1}-3L${left} ${top}H${right}L${right + 1}-3L${right + 7} 2Q0 5 ${left - 7} 2`,
    fill: '#d9a06a',
  },
  {
    path: `M${right - 3} ${top}H${right}L${right + 1}-3L${right + 7} 2L${right - 1} 3.4L${right - 3}-3Z`,
    fill: '#a9683f',
  },
  line(`M${left - 7} 2L${left - 1}-3L${left} ${top}H${right}L${right + 1}-3L${right + 7} 2`, 0.7),
  line(`M${left} ${top + 2}H${right}M${left + 1.5} ${top + 2}v3M0 ${top + 2}v4M${left - 1}-3l3 .6`, 0.3),
]

const SYMBOLS: Record<GroundCover, SymbolStroke[][]> = {
  mountains: [
    peak(
      'L-8-6L-5-8L0-17',
      'L4-10L7-8L15 3',
      'M0-17L-1-10L2-6L0-1L3 4',
      'M3-8l1 5M6-6l1 6M9-2l1 4M-6-4l-2 4',
    ),
    peak('L-9-7L-6-5L1-15', 'L6-7L9-6L15 3', 'M1-15L0-9L2-4L1 0L4 4', 'M4-6l1 6M7-4l1 5M10-1l1 3M-9-7l1 5'),
    peak('L-7-8L-2-19', 'L3-11L6-12L15 3', 'M-2-19L-3-11L0-7L-1-2L2 4', 'M2-8l1 6M6-8l1 7M9-3l1 5M-7-3l-2 4'),
  ],
  hills: [
    hill('M-9 1C-5-2-3-6 0-6S6-1 9 1', 'M2-4.2l-.6 2.6M4-2.6l-.6 2.6M6-1l-.4 1.8'),
    hill('M-8 1C-5-4-2-5 0-4.6S4-2.5 8 1', 'M1.5-3l-.6 2.4M3.5-1.8l-.5 2.2'),
  ],
  forest: [
    broadleaf(PARCHMENT.leaf),
    broadleaf(PARCHMENT.leafDark),
    broadleaf('#b7b884'),
    [line('M0 1.5V-1', 0.7), outlined('M0-9.5L2-5.5H1.2L3.2-.8H-3.2L-1.2-5.5H-2Z', '#7f936f')],
  ],
  marsh: [
    [
      line('M-4 .6H4M-2 2H2.5', 0.4, PARCHMENT.seaLine),
      line('M0 0V-3.8M-1.2 0L-2.3-2.8M1.2 0L2.3-2.8', 0.38),
    ],
    [line('M-4 0H1M-1 1.5H4.5', 0.4, PARCHMENT.seaLine)],
  ],
  plains: [
    [line('M0 0V-2M-1 0L-1.7-1.4M1 0L1.7-1.4', 0.35, PARCHMENT.shade)],
    [line('M-2 0h.1M1 1h.1M2.5-1h.1', 0.7, PARCHMENT.shade)],
  ],
  summits: [
    summit(
      'L-15-9L-11-11L-6-21L0-32',
      'L6-19L10-17L16-6L25 5',
      'M0-32L-2-20L3-13L-1-4L5 7',
      'M0-32L-6-21L-9-15L-5-17L-3-12L1-16L5-13L10-17L6-19Z',
    ),
    summit(
      'L-14-14L-10-11L-3-27',
      'L3-18L8-22L15-8L25 5',
      'M-3-27L-4-17L0-11L-2-3L3 7',
      'M-3-27L-8-15L-5-17L-2-12L2-15L6-13L11-16L8-22L3-18Z',
    ),
    summit(
      'L-16-6L-8-20L-4-18L3-36',
      'L9-20L14-13L25 5',
      'M3-36L1-23L5-15L2-6L7 7',
      'M3-36L-4-18L-1-20L1-15L5-19L9-15L9-20Z',
    ),
  ],
  pines: [pine('#6f8a62'), pine('#5c7a5a'), pine('#85996b')],
  willows: [
    [
      line('M0 1.5V-3', 0.8),
      outlined('M-4.6-.4C-5.6-9.6 5.6-9.6 4.6-.4L3.2-2L2-.2L.8-2.6L-.8-2.6L-2-.2L-3.2-2Z', '#86976a'),
      line('M-2.4-5.4L-2.8-3M0-6.4V-4M2.4-5.4L2.8-3', 0.28),
    ],
    broadleaf('#768a60'),
    [line('M0 1V-5L-1.4-8.6M0-3L2.6-5.6L3-8M-.4-5.8L-3.4-6.6M2.6-5.6L4.4-5.8', 0.6)],
  ],
  palms: [
    [
      line('M0 1Q-.4-4 1-7.5', 0.8),
      outlined(
        'M1-7.5Q-3-9.6-4.6-5Q-2-7.6 1-7.5Q-1-12-3.4-10.4Q-1-10 1-7.5Q2.6-12.4 5.4-10Q3-10 1-7.5Q5.6-9 6.2-4.4Q4-7.4 1-7.5',
        '#6f9454',
      ),
    ],
  ],
  grass: [
    [line('M0 0q.4-2.6 2.4-3.8M-1.4 0q.2-2 1.6-3M1.4 0q.6-1.6 2.2-2.2', 0.36, '#86702f')],
    [line('M-9 0q5-2.4 10-.8t9-.6M-4 2q4-1.4 9-.2', 0.34, '#9a8340')],
    [line('M0 0q.3-2 1.8-2.8M1.5 0q.4-1.2 1.6-1.7', 0.36, '#86702f')],
  ],
  dunes: [
    dune('M-17 2C-9 1-6-5 0-6', 'M0-6C3-3-3 0 2 4', 'Q10 4 17 1C9 0 5-5 0-6'),
    dune('M-14 1C-8 0-3-3 3-4.5', 'M3-4.5C4-2-2 0 0 3', 'Q9 3.6 18 2C11 1 8-3.6 3-4.5'),
  ],
  mesas: [mesa(-6, 6, -9), mesa(-2.5, 3, -13), mesa(-8, 9, -7)],
  scrub: [
    [line('M-3 0h.1M0 1.4h.1M2.5-.6h.1M5 1h.1', 0.7, '#9a7040')],
    [line('M0 0L-2-2.6M0 0L.2-3.2M0 0L2.2-2.2M-2.6 .4h5', 0.36, '#7c6238')],
    [outlined('M-2.4 0L-1.4-1.8L.8-2.2L2.4 0Z', '#cdb088')],
  ],
  snow: [
    [line('M-8 0q4-2.4 8-1t8-.4M-2 2q3-1 7-.2', 0.38, '#8d9a9c')],
    [line('M-2 0h.1M1 1h.1M2.5-1h.1', 0.7, '#8d9a9c')],
  ],
  floes: [
    'M-7 0L-3-3.4L4-3L8 .4L3 3.2L-4 2.6Z',
    'M-4-1L1-3L5-.6L2 2.2L-3 1.8Z',
    'M-2.4 0L0-1.6L2.6 0L0 1.4Z',
  ].map((path) => [{ ...line(path, 0.4, PARCHMENT.seaLine), fill: '#f3f4ea' }]),
  water: [[line('M-6 0q2 0 3-2q1 2 3 2t3-2q1 2 3 2', 0.4, '#7f9b99')]],
}

const pathOf = byValue(200, (path: string) => new Path2D(path))

export function paintSymbol(context: Pen['context'], strokes: SymbolStroke[]): void {
  for (const { path, fill, stroke, weight = 1 } of strokes) {
    context.fillStyle = fill ?? 'transparent'
    context.strokeStyle = stroke ?? 'transparent'
    context.lineWidth = weight
    if (fill) context.fill(pathOf(path))
    if (stroke) context.stroke(pathOf(path))
  }
}

export function paintLandmarks({ context, place }: Pen, landmarks: Landmark[]): void {
  for (const { ground, at, variation } of landmarks) {
    const symbols = SYMBOLS[ground]
    const size = 0.82 + 0.4 * ((variation * 97) % 1)
    context.save()
    context.translate(...place(at))
    context.scale(size, size)
    paintSymbol(context, symbols[Math.floor(variation * symbols.length)] ?? [])
    context.restore()
  }
}
