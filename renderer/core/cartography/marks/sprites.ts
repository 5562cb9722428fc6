import { MapPin, Users } from 'lucide'
import { cssColour, textColourOn } from '@shared/base/colour'
import { drawSigil, MASK_FRAME, SIGIL_SIDE, type SigilDesign } from '@shared/base/sigil'
import { shortened } from '@shared/base/text'
import type { Shade } from '@shared/atlas'
import type { LocationIcon, Point } from '@shared/campaign'
import type { ManifestationLevel, Side } from '@shared/world/veil'
import { createCanvas, INKS, PARTY_COLOUR, SANS, SERIF, type Canvas } from '../canvas'
import { letteredName } from '../lettered-name'
import { drawIcon, ICONS } from './icons'

export const PIN_RADIUS = 13
const EYE_RADIUS = 7
const SIGIL_RADIUS = 10.5
/** How far the medallion of a further spirit shows behind the first. */
const PEEK = 3.5
/** The party stands above its spot, so that it hides no pin. */
export const PARTY_LIFT = 34

const SPRITES_KEPT = 1500
const LONGEST_LABEL = 40
const FIGURE_FONT = `600 10px ${SANS}`
/** A pin has a bead for each spirit, up to this many. */
const MOST_BEADS = 4
const PUPILS = { presence: 1.6, apparition: 3.3, manifestation: 5 }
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

const tagWidth = ({ figure }: Shade): number => Math.max(14, Math.ceil(textWidth(figure, FIGURE_FONT)) + 6)

/** A figure on its colour. Nothing else on a map is a square-cornered tag. */
function tag(context: Canvas, shade: Shade, [x, y]: Point, edge: string): void {
  const width = tagWidth(shade)
  context.beginPath()
  context.roundRect(x - width / 2, y - 6.5, width, 13, 2)
  finish(context, cssColour(shade.rgb), edge, 1)
  write(context, shade.figure, [x, y], textColourOn(shade.rgb))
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

export const CLUSTER_RADIUS = 14

/** A label's width is known without drawing the label, which may find no room. */
export const labelWidth = (name: string, style: LabelStyle): number =>
  Math.ceil(textWidth(shortened(letteredName(name), LONGEST_LABEL), LABEL_FONTS[style])) + 8

/** The sprites of one face, at so many pixels to one of the page. Each is drawn about its middle. */
export class Sprites {
  constructor(
    readonly side: Side,
    readonly density: number,
  ) {}

  pin({ icon, shade, spirits, crossing, selected }: PinLook): Sprite {
    const { line, disc: paper, halo, accent, uncanny } = INKS[this.side]
    const beads = Math.min(spirits, MOST_BEADS)
    const key = ['pin', icon, shade?.figure, shade?.rgb, beads, crossing, selected].join()
    return this.#sprite(
      key,
      () => [Math.max(40, shade ? 16 + 2 * tagWidth(shade) : 0), 40],
      (context) => {
        if (selected) disc(context, [0, 0], PIN_RADIUS + 5, halo, accent, 2)
        else disc(context, [0, 1.5], PIN_RADIUS + 1, 'rgb(0 0 0 / 22%)', 'transparent')
        disc(context, [0, 0], PIN_RADIUS, selected ? accent : paper, crossing ? accent : line)
        if (crossing) disc(context, [0, 0], PIN_RADIUS - 2.5, 'transparent', selected ? paper : accent)
        drawIcon(context, ICONS[icon], [0, 0], crossing ? 13 : 16, selected ? paper : line)
        for (let bead = 0; bead < beads; bead++) {
          const angle = -1.95 - 0.47 * bead
          disc(context, [PIN_RADIUS * Math.cos(angle), PIN_RADIUS * Math.sin(angle)], 3, uncanny, halo, 1)
        }
        if (shade) tag(context, shade, [6 + tagWidth(shade) / 2, -10.5], line)
      },
    )
  }

  /** The face of a spirit, on a medallion that hangs on its haunt's pin. */
  sigil(design: SigilDesign, hasCompany: boolean): Sprite {
    const { disc: paper, uncanny } = INKS[this.side]
    return this.#sprite(
      `sigil,${hasCompany},${Object.values(design).join()}`,
      () => [2 * (SIGIL_RADIUS + PEEK) + 2, 2 * SIGIL_RADIUS + 2],
      (context) => {
        const { mask, ink, glow } = drawSigil(design)
        const scale = (2 * SIGIL_RADIUS - 2) / MASK_FRAME.side
        if (hasCompany) disc(context, [-PEEK, 0], SIGIL_RADIUS, uncanny, paper, 1)
        disc(context, [0, 0], SIGIL_RADIUS, paper, uncanny, 1)
        context.scale(scale, scale)
        context.translate(-SIGIL_SIDE / 2, -SIGIL_SIDE / 2)
        context.fillStyle = this.side === 'spirit' ? glow : ink
        context.fill(new Path2D(mask))
      },
    )
  }

  /** The figure of the ground itself. */
  figure(shade: Shade): Sprite {
    return this.#sprite(
      `figure,${shade.figure},${shade.rgb}`,
      () => [tagWidth(shade) + 4, 16],
      (context) => tag(context, shade, [0, 0], INKS[this.side].line),
    )
  }

  /** A heap of pins. Its count is in the lettering of names and under a pin, so it is never taken for a DC. */
  cluster(count: number): Sprite {
    const { line, disc: paper } = INKS[this.side]
    const figure = `×${roughly(count)}`
    return this.#sprite(
      `cluster,${figure}`,
      () => [2 * CLUSTER_RADIUS + 14, 2 * CLUSTER_RADIUS + 6],
      (context) => {
        for (const x of [-6, 6]) disc(context, [x, -2], CLUSTER_RADIUS - 2, paper, line, 0.75)
        disc(context, [0, 0], CLUSTER_RADIUS, paper, line)
        drawIcon(context, MapPin, [0, -6], 11, line)
        write(context, figure, [0, 4], line, `700 ${figure.length > 3 ? 11 : 13}px ${SERIF}`)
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
        disc(context, [0, 0], EYE_RADIUS, paper, uncanny)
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
    const text = shortened(letteredName(name), LONGEST_LABEL)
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
