import { clamp } from 'es-toolkit'
import { toPixel, type Cells, type Frame } from '@shared/world/maps'
import type { Point } from '@shared/campaign'
import type { Reading } from '@shared/world/veil'
import { createCanvas, INKS, type Canvas } from '../canvas'
import { fillCells } from './fill'

const HAZE_BLUR = 2.5
const PANE = 17

/** A number from 0 to 1 that is always the same for the same arguments. */
const scatter = (column: number, row: number, salt: number): number =>
  Math.abs(Math.sin(column * 127.1 + row * 311.7 + salt * 74.7) * 43758.5453) % 1

function paintHaze(context: Canvas, picture: ImageBitmap, density: number): void {
  context.filter = `blur(${HAZE_BLUR * density}px) saturate(0.6)`
  context.drawImage(picture, 0, 0)
  context.filter = 'none'
  context.fillStyle = 'rgb(214 222 240 / 30%)'
  context.fillRect(0, 0, picture.width, picture.height)
}

/** Crooked panes in lead, each one colour taken from what lies behind it. */
function paintGlass(context: Canvas, picture: ImageBitmap, frame: Frame, density: number): void {
  const pane = PANE * density
  const [columns, rows] = [Math.ceil(frame.width / pane), Math.ceil(frame.height / pane)]
  const tones = createCanvas(columns, rows)
  tones.filter = 'saturate(2.6) brightness(0.8)'
  tones.drawImage(picture, 0, 0, columns, rows)
  const { data } = tones.getImageData(0, 0, columns, rows)
  const [originX, originY] = toPixel(frame, [0, 0])
  const [firstColumn, firstRow] = [Math.floor(-originX / pane), Math.floor(-originY / pane)]
  const corner = (column: number, row: number): Point => [
    originX + (column + scatter(column, row, 1) * 0.8 - 0.4) * pane,
    originY + (row + scatter(column, row, 2) * 0.8 - 0.4) * pane,
  ]

  context.strokeStyle = INKS.material.line
  context.lineWidth = density
  for (let down = -1; down <= rows + 1; down++)
    for (let across = -1; across <= columns + 1; across++) {
      const [column, row] = [firstColumn + across, firstRow + down]
      const at = 4 * (clamp(down, 0, rows - 1) * columns + clamp(across, 0, columns - 1))
      const tint = [0, 1, 2].map(
        (channel) => (data[at + channel] ?? 0) + 70 * scatter(column, row, 3 + channel) - 35,
      )
      context.fillStyle = `rgb(${tint.join(' ')})`
      context.beginPath()
      context.moveTo(...corner(column, row))
      context.lineTo(...corner(column + 1, row))
      context.lineTo(...corner(column + 1, row + 1))
      context.lineTo(...corner(column, row + 1))
      context.closePath()
      context.fill()
      context.stroke()
    }
}

/** The material world as a spirit sees it, under what is already drawn. Where it sees clearly, nothing. */
export function paintSight(
  context: Canvas,
  picture: ImageBitmap,
  cells: Cells,
  readings: Reading[],
  frame: Frame,
  density: number,
): void {
  context.save()
  context.globalCompositeOperation = 'destination-over'
  for (const clarity of ['hazy', 'stained glass'] as const) {
    if (!readings.some((reading) => reading.clarity === clarity)) continue
    const [view, mask] = [createCanvas(frame.width, frame.height), createCanvas(frame.width, frame.height)]
    if (clarity === 'hazy') paintHaze(view, picture, density)
    else paintGlass(view, picture, frame, density)
    const covered = fillCells(cells, frame, (cell) =>
      readings[cell]?.clarity === clarity ? [0, 0, 0, 255] : null,
    )
    mask.putImageData(covered, 0, 0)
    view.globalCompositeOperation = 'destination-in'
    view.drawImage(mask.canvas, 0, 0)
    context.drawImage(view.canvas, 0, 0)
  }
  context.restore()
  picture.close()
}
