import { corner, disc, drawn, DROP, lozenge, mirrored, paired, placed, type Shape } from './shapes'

interface Element {
  /** For paper. */
  ink: string
  /** For a dark ground. */
  glow: string
  /** Repeated around the border. It is about 16 each way, and up is outwards. */
  motif: Shape[]
}

const ACROSS = Math.PI / 2

export const ELEMENTS = {
  water: {
    ink: '#1c6490',
    glow: '#7cc4ee',
    motif: [drawn({ from: [-10, 6], heading: 0.7, curl: 3.6, length: 29, width: 7, nib: 'leaf' })],
  },
  fire: {
    ink: '#b2400f',
    glow: '#ffa05c',
    motif: [drawn({ from: [0, 7], heading: 0, wave: 0.6, length: 17, width: 9 })],
  },
  air: {
    ink: '#27757a',
    glow: '#9fe3df',
    motif: [-3, 3].map((y) =>
      drawn({ from: [y - 10, y], heading: ACROSS, wave: 0.5, length: 21, width: 3, nib: 'leaf' }),
    ),
  },
  earth: {
    ink: '#7b5526',
    glow: '#d9b27c',
    motif: [mirrored([[0, -7], ...corner(9, 6), ...corner(4, 6), [0, 0]])],
  },
  dark: {
    ink: '#413a8c',
    glow: '#aaa2f5',
    motif: [mirrored([[0, 2], [5, 1], ...corner(7, -6), [9, 3], [3, 7]])],
  },
  beast: {
    ink: '#8c4524',
    glow: '#e8a67e',
    motif: [-5, 0, 5].map((x) =>
      drawn({ from: [x - 2, 7], heading: 0, curl: 0.8, length: 15, width: 3.4, nib: 'leaf' }),
    ),
  },
  green: {
    ink: '#386e2a',
    glow: '#9fd880',
    motif: [0.75, 1.75].map((heading) =>
      drawn({ from: [-7, 2], heading, length: 15, width: 6, nib: 'leaf' }),
    ),
  },
  fae: {
    ink: '#98357f',
    glow: '#f2a0dc',
    motif: [placed(DROP, [0, -1], 5.5, Math.PI), ...paired(disc([7, 3], 1.7))],
  },
  hearth: {
    ink: '#93600a',
    glow: '#f5c569',
    motif: [mirrored([[3, -7], [7, -3], ...corner(7, 6), ...corner(3, 6), [3, -2], [0, -3]])],
  },
  ideal: {
    ink: '#75690f',
    glow: '#f0e595',
    motif: [lozenge([0, 0], 2.6, 8.5), ...paired(lozenge([6.5, 2], 1.6, 4.5))],
  },
  fury: { ink: '#a51f28', glow: '#ff8a88', motif: [mirrored([[0, -9], [2, 1], ...corner(8, 7), [0, 4]])] },
  ghost: { ink: '#4a6379', glow: '#c2d8ea', motif: [placed(DROP, [0, 1], 6.5)] },
  ancestor: {
    ink: '#6e4a63',
    glow: '#dcbad0',
    motif: [lozenge([0, 0], 5, 7), ...paired(disc([8.5, 0], 1.5))],
  },
  sickness: {
    ink: '#616d14',
    glow: '#cad668',
    motif: [disc([-3, 2], 4), disc([4, -3.5], 2.5), disc([5, 4], 1.5)],
  },
  malice: {
    ink: '#722447',
    glow: '#ec8bb2',
    motif: [drawn({ from: [-3, -7], heading: Math.PI, curl: -1.3, length: 17, width: 8 })],
  },
  none: { ink: '#5f4a96', glow: '#c6b5f2', motif: [disc([0, 0], 3.6)] },
} satisfies Record<string, Element>

export type ElementId = keyof typeof ELEMENTS
