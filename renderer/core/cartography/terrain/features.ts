import { range } from 'es-toolkit'
import type { FeatureKind } from '@shared/world/terrain'
import { line, outlined, type SymbolStroke } from './landmarks'

const [STONE, PAVING, SLATE, SLATE_SHADE] = ['#b9ad94', '#e2d3ae', '#9a9684', '#78745f']

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`

const around = (
  count: number,
  radius: number,
  draw: (x: number, y: number, index: number) => string,
): string =>
  range(count)
    .map((index) =>
      draw(
        radius * Math.cos((2 * Math.PI * index) / count),
        radius * Math.sin((2 * Math.PI * index) / count),
        index,
      ),
    )
    .join('')

const hall = (
  x: number,
  y: number,
  length: number,
  width: number,
  lit = SLATE,
  shade = SLATE_SHADE,
): SymbolStroke[] => [
  outlined(`M${x} ${y}h${length}v${width}h${-length}Z`, lit),
  outlined(
    length > width
      ? `M${x} ${y + width / 2}h${length}v${width / 2}h${-length}Z`
      : `M${x + length / 2} ${y}h${length / 2}v${width}h${-length / 2}Z`,
    shade,
  ),
]

const masonry = (path: string, weight: number): SymbolStroke[] => [
  line(path, weight + 0.6),
  line(path, weight, STONE),
]

const graves = range(-15, 16, 3).flatMap((x) =>
  [-10, -5.5, 4, 8.5].map((y) => `M${x - 0.6} ${y}h1.3v2.4h-1.3Z`),
)

/** Each is drawn from above, in metres from its middle. */
export const FEATURES: Record<FeatureKind, SymbolStroke[]> = {
  temple: [
    { path: disc(0, 0, 17), fill: PAVING },
    outlined(disc(11, 0, 4), SLATE),
    ...hall(1, -10, 7, 20),
    ...hall(-11, -4.5, 22, 9),
    outlined('M-15-3.5h7v7h-7Z', STONE),
    line('M-15-3.5l7 7M-15 3.5l7-7', 0.4),
  ],
  grave: [
    { path: 'M-19-14H19V14H-19Z', fill: '#a9b184' },
    line('M-19 0H19', 2.2, PAVING),
    ...masonry('M-19-2V-14H19V14H-19V2', 0.8),
    { ...outlined(graves.filter((_, index) => index % 7 !== 3).join(''), '#efe6cc'), weight: 0.3 },
    ...hall(11, -2.5, 7, 5),
    outlined(
      around(6, 1.8, (x, y) => disc(x - 17, y + 14, 1.9) + disc(x + 17, y - 14, 1.7)),
      '#6b8258',
    ),
    { path: disc(-17, 14, 2.6) + disc(17, -14, 2.4), fill: '#6b8258' },
  ],
  castle: [
    { path: 'M-21-19H21V19H-21Z', fill: PAVING },
    ...masonry('M-21-4V-19H21V19H-21V4', 2.6),
    outlined(
      [-21, 21].flatMap((x) => [-19, 19].map((y) => disc(x, y, 4.4))).join('') +
        'M-24-8h6v5h-6ZM-24 3h6v5h-6Z',
      STONE,
    ),
    ...hall(-14, 9, 20, 7),
    outlined('M0-13h16v16h-16Z', STONE),
    outlined('M2.5-10.5h11v11h-11Z', SLATE_SHADE),
    line('M2.5-10.5l11 11M2.5 .5l11-11', 0.4),
  ],
  tower: [
    { path: disc(0, 0, 12), fill: PAVING },
    ...hall(4, -2.5, 8, 5),
    outlined(disc(0, 0, 6.5), STONE),
    outlined(disc(0, 0, 4.8), SLATE),
    line(
      around(8, 4.8, (x, y) => `M0 0L${x} ${y}`),
      0.25,
    ),
  ],
  inn: [
    { path: 'M-9-8H9V9H-9Z', fill: PAVING },
    ...hall(-10, -4, 6, 13, '#c58b5c', '#a06a45'),
    ...hall(5, -4, 5, 10, '#c58b5c', '#a06a45'),
    ...hall(-10, -9, 20, 7.5, '#c58b5c', '#a06a45'),
  ],
  mill: [
    { path: disc(0, 0, 8), fill: PAVING },
    outlined(disc(0, 0, 4), STONE),
    outlined('M0 0H10.5V2.2H2.5ZM0 0V10.5H-2.2V2.5ZM0 0H-10.5V-2.2H-2.5ZM0 0V-10.5H2.2V-2.5Z', '#f3ead0'),
  ],
  ruin: [
    { path: 'M-14-7H3V-13H11V13H3V7H-14Z', fill: '#cfc59c' },
    ...masonry('M-6-7H-14V-2M-14 2V7H-10M-5 7H3V13H8M11 9V2M11-3V-13H3V-7H-1', 1.1),
    outlined(
      range(-10, 8, 4)
        .map((x) => disc(x, -3, 0.7) + disc(x + 0.2, 3, 0.7))
        .join(''),
      STONE,
    ),
    outlined('M13 0l2-.6l.6 1.6l-2 .7ZM-8 9l1.6 .4l-.4 1.4l-1.7-.5ZM-4-10l1.5-.7l.8 1.4l-1.6 .8Z', STONE),
  ],
  stones: [
    { path: disc(0, 0, 15), fill: '#cfcb98' },
    line(disc(0, 0, 15.5), 0.7, '#8f8a5c'),
    outlined(
      around(11, 11, (x, y, index) => `M${x - 1.3} ${y - 0.7}l${1.6 + (index % 3) * 0.3} -.7l.9 1.9l-2 1Z`),
      SLATE,
    ),
    outlined('M-2.2-1.2L2-1.5L2.4 1L-2 1.4Z', STONE),
  ],
  camp: [
    { path: disc(0, 0, 19), fill: PAVING },
    outlined(
      around(7, 12.5, (x, y, index) => disc(x, y, 3 + (index % 3) * 0.5)),
      '#f3ead0',
    ),
    line(
      around(7, 12.5, (x, y) => `M${x - 2.8} ${y}h5.6M${x} ${y - 2.8}v5.6`),
      0.25,
    ),
    outlined(disc(0, 0, 1.4), '#c4693c'),
  ],
  cave: [
    outlined('M-15 4L-13-6L-6-13L4-14L13-8L15 3L9 7L5 3H-5L-9 8Z', STONE),
    outlined('M-9-3L-4-9L4-10L9-5L5-2H-4Z', '#cfc3a6'),
    outlined('M-5 3.4C-5-3 5-3 5 3.4Q0 5-5 3.4Z', '#2e2418'),
    line('M-13-6L-9-3M13-8L9-5M-6-13L-4-9M15 3L8 0M-15 4L-8 1', 0.3),
  ],
  water: [outlined(disc(0, 0, 2.4), STONE), outlined(disc(0, 0, 1.4), '#8fb3b6')],
}
