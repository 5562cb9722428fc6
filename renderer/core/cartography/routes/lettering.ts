import { clamp, range, sum } from 'es-toolkit'
import { routesOn, routesWithin, unitsPerPixel, widen } from '@shared/world/maps'
import type { Point, Route } from '@shared/campaign'
import { bearing, bend, between, boundsOfPoints, stepFrom, type Bounds } from '@shared/base/geometry'
import { byValue } from '@shared/base/memo'
import { shortened } from '@shared/base/text'
import { createCanvas, INKS, SERIF } from '../canvas'
import { letteredName } from '../lettered-name'
import { boxAround, type MarkLayout } from '../marks/mark-layout'
import type { MapScene } from '../scene'
import { rulerOf, zoomWeight } from './lines'

const LONGEST_TEXT = 60
/** Heights in pixels, at the usual size and zoom. */
const [LABEL_HEIGHT, NAME_HEIGHT, LEAST_HEIGHT] = [20, 13, 9]
/** The room between letters, as a share of their height. A label spreads out along its line. */
const TRACKING = { usual: 0.06, most: 0.9 }
/** A share of a label's full height, and how many pixels it stands above its line. */
type Spot = [share: number, lift: number]
/** Best first. A small label that stays near is better than a large one over its neighbour's land. */
const LABEL_SPOTS = [
  [0, 12, -12, 24, -24],
  [36, -36, 50, -50],
].flatMap((lifts) => [1, 0.6].flatMap((share) => lifts.map((lift): Spot => [share, lift])))
/** A name is offered a place every so many pixels along its line, counted from the middle. */
const NAME_STEP = 70
/** A name is hard to read where its line bends more than this between two letters, in radians. */
const SHARPEST_BEND = 0.16
const MOST = { names: 24, labels: 80, places: 12 }
/** How far out of view a label's line may lie while its letters reach in, in pixels. */
const OVERHANG = 400
/** Letters of other scripts join up, or run from the right, so their words are written in one piece. */
const SEPARATE_LETTERS =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Common}\p{sc=Inherited}]*$/u
const RIVER_INKS = { material: '#27566a', spirit: '#a9dcfa' }

const fontOf = (kind: Route['kind'], height: number): string =>
  `${kind === 'label' ? '700' : 'italic 400'} ${height}px ${SERIF}`

const ruler = createCanvas(1, 1)
const graphemes = new Intl.Segmenter()

/** The pieces of a text, each with its width as a share of its height. */
const measurer = (kind: Route['kind']): ((text: string) => { text: string; width: number }[]) =>
  byValue(2000, (name: string) => {
    const whole = shortened(letteredName(name).trim(), LONGEST_TEXT)
    ruler.font = fontOf(kind, 100)
    const pieces = SEPARATE_LETTERS.test(whole) ? [...graphemes.segment(whole)] : [{ segment: whole }]
    return pieces.map(({ segment: text }) => ({ text, width: ruler.measureText(text).width / 100 }))
  })
const newMeasurers = (): Record<'label' | 'name', ReturnType<typeof measurer>> => ({
  label: measurer('label'),
  name: measurer('road'),
})
let measure = newMeasurers()
document.fonts.addEventListener('loadingdone', () => (measure = newMeasurers()))

interface Letter {
  text: string
  pixel: Point
  angle: number
  box: Bounds
}

interface Setting {
  height: number
  /** Each piece's middle, in pixels from the middle of the text. */
  pieces: { text: string; width: number; offset: number }[]
  width: number
}

/** `room` is the length that the text should fill, in pixels. */
function setText({ kind, name }: Route, height: number, room = 0): Setting {
  const measured = measure[kind === 'label' ? 'label' : 'name'](name)
  const tight = height * sum(measured.map(({ width }) => width))
  const gap = clamp((room - tight) / measured.length, TRACKING.usual * height, TRACKING.most * height)
  const width = tight + gap * measured.length
  let reached = -width / 2
  const pieces = measured.map((piece) => {
    const advance = piece.width * height + gap
    reached += advance
    return { text: piece.text, width: advance, offset: reached - advance / 2 }
  })
  return { height, pieces, width }
}

/** Sets a text about a place so many pixels along a line, the right way up, and `lift` pixels above it. */
function along(layout: MarkLayout, route: Route, text: Setting, middle: number, lift: number): Letter[] {
  const at = (offset: number): Point =>
    layout.pixel(rulerOf(route).at((middle + offset) * unitsPerPixel(layout.frame)))
  const way = at(text.width / 2)[0] >= at(-text.width / 2)[0] ? 1 : -1
  return text.pieces.map(({ text: piece, width, offset }) => {
    // A chord evens out the small wriggles of a river.
    const span = Math.max(width / 2, text.height)
    const [behind, ahead] = [at(way * (offset - span)), at(way * (offset + span))]
    const angle = bearing(behind, ahead)
    const pixel = stepFrom(between(behind, ahead, 0.5), angle - Math.PI / 2, lift)
    const [across, up] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))]
    const box = boxAround(pixel, width * across + text.height * up, width * up + text.height * across)
    return { text: piece, pixel, angle, box }
  })
}

function write(layout: MarkLayout, { kind }: Route, letters: Letter[], height: number): void {
  const { side } = layout.sprites
  const { line, halo, uncanny } = INKS[side]
  for (const { box } of letters) layout.space.take(box)
  layout.draw((context) => {
    const page = context.getTransform()
    Object.assign(context, { font: fontOf(kind, height), textAlign: 'center', textBaseline: 'middle' })
    Object.assign(context, { strokeStyle: halo, lineJoin: 'round', lineWidth: 2 + height / 10 })
    context.fillStyle = kind === 'river' ? RIVER_INKS[side] : kind === 'ley line' ? uncanny : line
    for (const pass of ['strokeText', 'fillText'] as const) {
      context.globalAlpha = pass === 'strokeText' ? 0.75 : 1
      for (const { text, pixel, angle } of letters) {
        context.setTransform(page)
        context.translate(...pixel)
        context.rotate(angle)
        context[pass](text, 0, 0)
      }
    }
  })
}

/** The named lines or the labels in view: the selected one first, and then the largest. */
function namedIn(layout: MarkLayout, scene: MapScene, labels: boolean): Route[] {
  const { campaign, map, side, selectedId } = scene
  const seen = widen(layout.frame.extent, labels ? OVERHANG * unitsPerPixel(layout.frame) : 0)
  const rank = (route: Route): number => (route.id === selectedId ? Infinity : route.size)
  return routesWithin(routesOn(campaign.routes, map, side), seen)
    .filter(({ kind, name }) => (kind === 'label') === labels && name.trim())
    .sort((a, b) => rank(b) - rank(a) || rulerOf(b).length - rulerOf(a).length)
    .slice(0, labels ? MOST.labels : MOST.names)
}

const isFree = (layout: MarkLayout, letters: Letter[]): boolean =>
  letters.every(({ box }) => layout.space.isFree(box))

/** A line, and the box of one of its letters. */
export type Lettered = [route: Route, box: Bounds]

const lettered = (route: Route, letters: Letter[]): Lettered[] => letters.map(({ box }) => [route, box])

const heightOf = (full: number, share: number): number => Math.max(LEAST_HEIGHT, full * share)

/** Writes the labels. Each steps aside or shrinks for a pin or a larger label, and pins' names then make way for it. */
export function* writeLabels(layout: MarkLayout, scene: MapScene): Generator<void, Lettered[]> {
  const written: Lettered[] = []
  for (const route of namedIn(layout, scene, true)) {
    yield
    const full = LABEL_HEIGHT * route.size * zoomWeight(scene.map, layout.frame)
    const length = rulerOf(route).length / unitsPerPixel(layout.frame)
    const set = ([share, lift]: Spot): Letter[] => {
      const text = setText(route, heightOf(full, share), share < 1 ? 0 : length)
      return along(layout, route, text, length / 2, lift)
    }
    const spot =
      LABEL_SPOTS.find((each) => isFree(layout, set(each))) ??
      (route.id === scene.selectedId && LABEL_SPOTS[0])
    if (!spot) continue
    const letters = set(spot)
    write(layout, route, letters, heightOf(full, spot[0]))
    written.push(...lettered(route, letters))
  }
  return written
}

/** Writes each line's name beside a gentle stretch of it, if one in view has room. */
export function* nameRoutes(layout: MarkLayout, scene: MapScene): Generator<void, Lettered[]> {
  const weight = zoomWeight(scene.map, layout.frame)
  const perPixel = unitsPerPixel(layout.frame)
  const written: Lettered[] = []
  for (const route of namedIn(layout, scene, false)) {
    yield
    const { length, at } = rulerOf(route)
    const text = setText(route, NAME_HEIGHT * clamp(Math.sqrt(route.size * weight), 0.9, 1.5))
    const [middle, lift] = [length / perPixel / 2, text.height / 2 + 2 + 2.5 * route.size * weight]
    const steps = Math.floor((middle - text.width / 2) / NAME_STEP)
    const fromCentre = (place: number): number => {
      const [x, y] = layout.pixel(at(place * perPixel))
      return Math.max(Math.abs(x / layout.frame.width - 0.5), Math.abs(y / layout.frame.height - 0.5))
    }
    const places = (steps < 0 ? [] : range(-steps, steps + 1))
      .map((step) => middle + step * NAME_STEP)
      .filter((place) => fromCentre(place) < 0.5)
      .sort((a, b) => fromCentre(a) - fromCentre(b))
    const fits = (letters: Letter[]): boolean => {
      const [left, top, right, bottom] = boundsOfPoints(letters.map(({ pixel }) => pixel))
      return (
        layout.holds([left, top], -text.height) &&
        layout.holds([right, bottom], -text.height) &&
        letters.every(
          ({ angle }, index) => Math.abs(bend(letters[index - 1]?.angle ?? angle, angle)) < SHARPEST_BEND,
        ) &&
        isFree(layout, letters)
      )
    }
    for (const place of places.slice(0, MOST.places)) {
      const letters = [lift, -lift].map((each) => along(layout, route, text, place, each)).find(fits)
      if (!letters) continue
      write(layout, route, letters, text.height)
      written.push(...lettered(route, letters))
      break
    }
  }
  return written
}
