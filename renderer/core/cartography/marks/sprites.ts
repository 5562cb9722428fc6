import { Ghost, Orbit, Users } from 'lucide'
import { cssColour, textColourOn } from '@shared/base/colour'
import { shortened } from '@shared/base/text'
import type { Shade } from '@shared/atlas'
import type { LocationIcon, Point } from '@shared/campaign'
import type { ManifestationLevel, Side } from '@shared/world/veil'
import { createCanvas, INKS, PARTY_COLOUR, SANS, SERIF, type Canvas } from '../canvas'
import { drawIcon, ICONS } from './icons'

export const PIN_RADIUS = 13
export const EYE_RADIUS = 7
/** The party stands above its spot, so that it hides no pin. */
export const PARTY_LIFT = 34

const SPRITES_KEPT = 1500
const LONGEST_LABEL = 40
const FIGURE_FONT = `600 10px ${SANS}`
const PUPILS = { presence: 1.5, apparition: 3.25, manifestation: 5 }
const LABEL_FONTS = { place: `700 14px ${SERIF}`, zone: `italic 400 15px ${SERIF}`, note: `500 11px ${SANS}` }

export type LabelStyle = keyof typeof LABEL_FONTS

/** A small picture made once and stamped many times, which is far quicker than drawing text and icons. */
export interface Sprite {
  image: ImageBitmap
  width: number
  height: number
}

interface PinLook {
  icon: LocationIcon
  shade: Shade | null
  spirits: number
  crossing: boolean
  selected: boolean
}

const made = new Map<string, Sprite>()
/** One canvas makes them all, since a new one costs more than the drawing. */
const scratch = createCanvas(1, 1)

/** A canvas draws in a fallback font unless ours have been loaded first. */
export const loadFonts = (): Promise<unknown> =>
  Promise.all([FIGURE_FONT, ...Object.values(LABEL_FONTS)].map((font) => document.fonts.load(font)))

// Accented and other letters are in font files of their own, which arrive once they have been asked for.
document.fonts.addEventListener('loadingdone', () => made.clear())

function textWidth(text: string, font: string): number {
  scratch.font = font
  return scratch.measureText(text).width
}

function disc(context: Canvas, at: Point, radius: number, fill: string, edge: string, weight = 1.25): void {
  context.beginPath()
  context.arc(...at, radius, 0, 2 * Math.PI)
  finish(context, fill, edge, weight)
}

function pill(context: Canvas, x: number, y: number, width: number, fill: string, edge: string): void {
  context.beginPath()
  context.roundRect(x, y - 7.5, width, 15, 7.5)
  finish(context, fill, edge, 1)
}

function finish(context: Canvas, fill: string, edge: string, weight: number): void {
  context.fillStyle = fill
  context.fill()
  context.strokeStyle = edge
  context.lineWidth = weight
  context.stroke()
}

function write(context: Canvas, text: string, [x, y]: Point, colour: string, font = FIGURE_FONT): void {
  context.font = font
  context.fillStyle = colour
  context.fillText(text, x, y + 0.5)
}

const roughly = (count: number): string => (count < 1000 ? String(count) : `${Math.floor(count / 1000)}k`)

/** A cluster grows with each digit, so that the crowded parts of a map stand out. */
export const clusterRadius = (count: number): number => 9 + 3.5 * Math.min(4, String(count).length)

/** A label's width is known without drawing the label, which may find no room. */
export const labelWidth = (name: string, style: LabelStyle): number =>
  Math.ceil(textWidth(shortened(name, LONGEST_LABEL), LABEL_FONTS[style])) + 8

/** The sprites of one face, at so many pixels to one of the page. Each is drawn about its middle. */
export class Sprites {
  constructor(
    readonly side: Side,
    readonly density: number,
  ) {}

  pin({ icon, shade, spirits, crossing, selected }: PinLook): Sprite {
    const { line, disc: paper, halo, accent, uncanny } = INKS[this.side]
    const key = ['pin', icon, shade?.figure, shade?.rgb, spirits, crossing, selected].join()
    return this.#sprite(
      key,
      () => [shade && shade.figure.length > 2 ? 104 : 76, 48],
      (context) => {
        if (selected) disc(context, [0, 0], PIN_RADIUS + 5, halo, accent, 2)
        else disc(context, [0, 1.5], PIN_RADIUS + 1, 'rgb(0 0 0 / 22%)', 'transparent')
        disc(context, [0, 0], PIN_RADIUS, selected ? accent : paper, line)
        drawIcon(context, ICONS[icon], [0, 0], 16, selected ? paper : line)
        if (shade) {
          const width = Math.max(15, textWidth(shade.figure, FIGURE_FONT) + 7)
          pill(context, 6, -12, width, cssColour(shade.rgb), line)
          write(context, shade.figure, [6 + width / 2, -12], textColourOn(shade.rgb))
        }
        if (spirits > 0) {
          const count = spirits > 1 ? roughly(spirits) : ''
          const width = count ? 18 + textWidth(count, FIGURE_FONT) : 15
          pill(context, -6 - width, -12, width, uncanny, halo)
          drawIcon(context, Ghost, [1.5 - width, -12], 10, halo)
          write(context, count, [-1 - width / 2, -12], halo)
        }
        if (crossing) {
          disc(context, [13, 9], 7, accent, halo, 1)
          drawIcon(context, Orbit, [13, 9], 10, halo)
        }
      },
    )
  }

  cluster(count: number): Sprite {
    const { line, disc: paper } = INKS[this.side]
    const [figure, radius] = [roughly(count), clusterRadius(count)]
    return this.#sprite(
      `cluster,${figure}`,
      () => [2 * radius + 2, 2 * radius + 2],
      (context) => {
        context.globalAlpha = 0.45
        disc(context, [0, 0], radius, paper, line, 1)
        context.globalAlpha = 1
        disc(context, [0, 0], radius - 3, paper, line)
        write(context, figure, [0, 0], line, `600 11px ${SANS}`)
      },
    )
  }

  /** Marks a sighting. The further the spirit crossed, the wider the pupil. */
  eye(level: ManifestationLevel): Sprite {
    const { disc: paper, uncanny } = INKS[this.side]
    return this.#sprite(
      `eye,${level}`,
      () => [2 * EYE_RADIUS + 2, 2 * EYE_RADIUS + 2],
      (context) => {
        disc(context, [0, 0], EYE_RADIUS, paper, uncanny, 1.5)
        disc(context, [0, 0], PUPILS[level], uncanny, 'transparent')
      },
    )
  }

  party(): Sprite {
    return this.#sprite(
      'party',
      () => [32, 48],
      (context) => {
        context.beginPath()
        context.arc(0, 0, PIN_RADIUS, 0.75 * Math.PI, 0.25 * Math.PI)
        context.lineTo(0, 21)
        context.closePath()
        finish(context, PARTY_COLOUR, '#fff', 1.5)
        drawIcon(context, Users, [0, 0], 15, '#fff')
      },
    )
  }

  label(name: string, style: LabelStyle): Sprite {
    const { line, halo, uncanny } = INKS[this.side]
    const font = LABEL_FONTS[style]
    const text = shortened(name, LONGEST_LABEL)
    return this.#sprite(
      `${style},${text}`,
      () => [labelWidth(name, style), 20],
      (context) => {
        context.font = font
        context.strokeStyle = halo
        context.lineWidth = 4
        context.globalAlpha = 0.85
        context.strokeText(text, 0, 0.5)
        context.globalAlpha = 1
        write(context, text, [0, 0], style === 'note' ? uncanny : line, font)
      },
    )
  }

  #sprite(name: string, size: () => Point, draw: (context: Canvas) => void): Sprite {
    const key = `${this.side},${this.density},${name}`
    const known = made.get(key)
    if (known) return known
    if (made.size >= SPRITES_KEPT) made.clear()
    const [width, height] = size()
    const { canvas } = scratch
    canvas.width = Math.ceil(width * this.density)
    canvas.height = Math.ceil(height * this.density)
    scratch.setTransform(this.density, 0, 0, this.density, canvas.width / 2, canvas.height / 2)
    scratch.lineJoin = scratch.lineCap = 'round'
    scratch.textAlign = 'center'
    scratch.textBaseline = 'middle'
    draw(scratch)
    const sprite = {
      width: canvas.width / this.density,
      height: canvas.height / this.density,
      image: canvas.transferToImageBitmap(),
    }
    made.set(key, sprite)
    return sprite
  }
}
