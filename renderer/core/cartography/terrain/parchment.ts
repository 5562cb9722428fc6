import { createNoise2D } from 'simplex-noise'
import { fraction, seeded } from '@shared/base/dice'
import { circlePath } from '../canvas'
import { PARCHMENT, wash, type Pen } from './pen'

export interface Waters {
  sea: string
  /** From the outermost in. */
  ripples: [reach: number, strength: number, water: string][]
}

const OPEN_SEA: Waters = {
  sea: PARCHMENT.sea,
  ripples: [
    [26, 0.18, '#bacbbf'],
    [16, 0.3, '#c1d0c1'],
    [8.5, 0.42, '#c9d6c4'],
    [3.5, 0.55, '#d2dbc6'],
  ],
}

/** The sea, with the ripples that old charts draw along a coast, and bare land on it. */
export function paintCoast({ context, width, height }: Pen, land: Path2D, { sea, ripples } = OPEN_SEA): void {
  context.fillStyle = sea
  context.fillRect(0, 0, width, height)
  for (const [reach, strength, water] of ripples) {
    context.globalAlpha = strength
    context.strokeStyle = PARCHMENT.seaLine
    context.lineWidth = reach + 0.9
    context.stroke(land)
    context.globalAlpha = 1
    context.strokeStyle = water
    context.lineWidth = reach
    context.stroke(land)
  }
  context.fillStyle = PARCHMENT.paper
  context.fill(land, 'evenodd')
}

/** Stains and darkened edges over everything drawn, and a ruled border. */
export function agePaper(pen: Pen, seed: string): void {
  const { context, width, height } = pen
  const random = seeded(seed)
  const noise = createNoise2D(() => fraction(random))
  const [columns, rows] = [Math.ceil(width / 2), Math.ceil(height / 2)]
  wash(pen, columns, rows, (x, y) => {
    const edge = Math.exp(-Math.min(x, y, columns - x, rows - y) / 22)
    const stain = noise(x / 90, y / 90) * 7 + noise(x / 17, y / 17) * 3.5 + noise(x / 2, y / 2) * 3
    return [122, 84, 38, 10 + stain + edge * (44 + stain * 2)]
  })
  for (const [inset, weight, colour] of [
    [0, 16, '#e2cfa2'],
    [4.5, 1.3, PARCHMENT.line],
    [8, 0.5, PARCHMENT.line],
  ] as const) {
    context.strokeStyle = colour
    context.lineWidth = weight
    context.strokeRect(inset, inset, width - 2 * inset, height - 2 * inset)
  }
}

export function paintCompass({ context }: Pen, x: number, y: number): void {
  context.save()
  context.translate(x, y)
  context.strokeStyle = PARCHMENT.line
  context.lineWidth = 0.5
  for (const radius of [19, 21.5]) context.stroke(circlePath([0, 0], radius))
  context.stroke(new Path2D('M-2.5 -38v-7l5 7v-7'))
  // The short diagonal points first, so that the long ones lie over them.
  for (const eighth of [1, 3, 5, 7, 0, 2, 4, 6]) {
    context.save()
    context.rotate((eighth * Math.PI) / 4)
    for (const [side, fill] of [
      [-4.5, PARCHMENT.paper],
      [4.5, PARCHMENT.line],
    ] as const) {
      const half = new Path2D(`M0 0L${side} -4.5L0 ${eighth % 2 ? -21 : -34}Z`)
      context.fillStyle = fill
      context.fill(half)
      context.stroke(half)
    }
    context.restore()
  }
  context.restore()
}
