import type { GroundCover, Landmark } from '@shared/world/terrain'
import { PARCHMENT, type Pen } from './pen'

/** One stroke of a symbol, as an SVG path around its foot. */
interface SymbolStroke {
  path: string
  fill?: string
  stroke?: string
  weight?: number
}

const line = (path: string, weight: number, stroke = PARCHMENT.line): SymbolStroke => ({
  path,
  weight,
  stroke,
})

const outlined = (path: string, fill: string): SymbolStroke => ({ ...line(path, 0.45), fill })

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
  water: [[line('M-6 0q2 0 3-2q1 2 3 2t3-2q1 2 3 2', 0.4, '#7f9b99')]],
}

export function paintLandmarks({ context, place }: Pen, landmarks: Landmark[]): void {
  const paths = new Map(
    Object.values(SYMBOLS)
      .flat(2)
      .map(({ path }) => [path, new Path2D(path)]),
  )
  for (const { ground, at, variation } of landmarks) {
    const symbols = SYMBOLS[ground]
    const size = 0.82 + 0.4 * ((variation * 97) % 1)
    context.save()
    context.translate(...place(at))
    context.scale(size, size)
    for (const { path, fill, stroke, weight = 1 } of symbols[Math.floor(variation * symbols.length)] ?? []) {
      const shape = paths.get(path) as Path2D
      context.fillStyle = fill ?? 'transparent'
      context.strokeStyle = stroke ?? 'transparent'
      context.lineWidth = weight
      if (fill) context.fill(shape)
      if (stroke) context.stroke(shape)
    }
    context.restore()
  }
}
