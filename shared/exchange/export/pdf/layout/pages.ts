import type { Content, Flow, Section, Size } from './content'
import type { Fonts } from './fonts'
import { plainStyle, spansOf, within } from './spans'
import { Galley, heightOf, type Mark, type Strip } from './strips'

export interface Page {
  size: Size
  /** In reading order, each with the corner from which its marks are measured. */
  placed: { x: number; y: number; marks: Mark[] }[]
}

interface SetFlow extends Flow {
  galley: Galley
  columnWidth: number
}

/** How nearly level the last columns of a flow are made. */
const LEVEL = 1
/** The least room wanted under a heading, for the flow that it opens. */
const OPENING = 72
/** The tallest block that is not shared between columns when it is all that a flow holds. */
const SHORT = 240
const SLACK = 0.01

const isFlow = (part: Content | Flow): part is Flow => typeof part === 'object' && 'flow' in part

async function loadFonts(content: Content | Flow, fonts: Fonts): Promise<void> {
  const [waiting, style] = [[content], plainStyle()]
  for (let part = waiting.pop(); part !== undefined; part = waiting.pop()) {
    if (typeof part === 'string' || 'text' in part) {
      const texts = spansOf(part, style).map(({ text }) => text)
      await fonts.loadFor(texts.join(''), texts)
    } else if (Array.isArray(part)) for (const each of part.toReversed()) waiting.push(each)
    else if ('stack' in part) waiting.push(part.stack, part.runningHead ?? [])
    else if ('columns' in part) waiting.push(part.columns)
    else if ('flow' in part) waiting.push(part.flow)
  }
}

/** The strips from `start` to `end`, under any running head. */
const columnOf = (strips: Strip[], start: number, end: number): Strip[] =>
  end > start ? [...(strips[start]?.runningHead ?? []), ...strips.slice(start, end)] : []

/** Where a column that starts at `start` ends. One that `mustTake` something breaks even what should stay together. */
function endOfColumn(strips: Strip[], start: number, room: number, mustTake: boolean): number {
  const { runningHead, gap: dropped = 0 } = strips[start] ?? {}
  let [end, y] = [start, runningHead ? heightOf(runningHead) : -dropped]
  for (let index = start; index < strips.length; index++) {
    const { gap, height, reach, opens, staysWithNext } = strips[index] as Strip
    y += gap
    const movesOn = opens && y + opens.height > room + SLACK && room - y <= opens.hole
    if (movesOn && (end > start || !mustTake)) return end
    if (y + reach > room + SLACK) return end > start || !mustTake ? end : Math.max(index, start + 1)
    y += height
    if (!staysWithNext) end = index + 1
  }
  return strips.length
}

/** Where each of a page's columns ends: as low as it can, or level if they hold all that is left. */
function endsOfColumns(
  strips: Strip[],
  start: number,
  count: number,
  room: number,
  mustTake: boolean,
): number[] {
  const endsWithin = (height: number, forced = false): number[] => {
    let end = start
    return Array.from({ length: count }, () => (end = endOfColumn(strips, end, height, forced)))
  }
  let ends = endsWithin(room, mustTake)
  if (count === 1 || ends.at(-1) !== strips.length) return ends
  for (let [low, high] = [0, room]; high - low > LEVEL;) {
    const middle = (low + high) / 2
    const trial = endsWithin(middle)
    if (trial.at(-1) === strips.length) [high, ends] = [middle, trial]
    else low = middle
  }
  return ends
}

/** Shrinks the picture that would end a column early, if it allows that much. */
function fitPicture(strips: Strip[], start: number, room: number): void {
  const first = endOfColumn(strips, start, room, false)
  let last = first
  while (strips[last]?.staysWithNext) last++
  const strip = strips.slice(first, last + 1).find(({ marks }) => marks.some((each) => 'picture' in each))
  const mark = strip?.marks.find((each) => 'picture' in each)
  if (!strip || !mark?.picture.shrinksTo) return
  const scale = 1 - (heightOf(columnOf(strips, start, last + 1)) - room) / strip.height
  if (scale < mark.picture.shrinksTo || scale >= 1) return
  mark.x += (mark.width * (1 - scale)) / 2
  mark.width *= scale
  strip.reach = strip.height = mark.height *= scale
}

function keepShortFlowWhole(strips: Strip[]): void {
  const height = strips[0]?.opens?.height ?? Infinity
  if (height > SHORT || height + SLACK < heightOf(strips)) return
  for (const strip of strips.slice(0, -1)) strip.staysWithNext = true
}

/** A flow starts on the page of the heading before it, even if its first block must then be broken. */
function keepWithHeading(before: Galley | undefined, strips: Strip[]): void {
  const heading = before?.strips.at(-1)
  if (!before || !heading?.staysWithNext || strips.length === 0) return
  const opening = strips.slice(0, strips.findIndex(({ staysWithNext }) => !staysWithNext) + 1)
  heading.reach += Math.max(OPENING, before.gap + heightOf(opening))
  for (const strip of opening) delete strip.opens
}

function place(page: Page, strips: Strip[], x: number, y: number): void {
  strips.forEach(({ gap, height, marks }, index) => {
    if (index) y += gap
    page.placed.push({ x, y, marks })
    y += height
  })
}

/** What lies between two flows is a flow of one column. */
function flowsOf(content: Section['content']): Flow[] {
  const flows: Flow[] = []
  let between: Content[] | undefined
  for (const part of content) {
    if (isFlow(part)) flows.push(part)
    else if (between) between.push(part)
    else flows.push({ flow: (between = [part]), columnCount: 1, columnGap: 0 })
    if (isFlow(part)) between = undefined
  }
  return flows
}

/** The pages of a section, of which there is at least one. */
export async function pagesOf(section: Section, fonts: Fonts, firstNumber: number): Promise<Page[]> {
  const { size, margin, background = [], footer } = section
  const [left, top, right, bottom] = margin
  const [width, height] = [size.width - left - right, size.height - top - bottom]
  const style = within(plainStyle(), section.style ?? {})
  const set = async (content: Content, across: number): Promise<Galley> => {
    await loadFonts(content, fonts)
    return new Galley(fonts, height).add(content, 0, across, style)
  }
  const behind = (await set(background, size.width)).strips
  const pages: Page[] = []
  const newPage = (): Page => {
    const page = { size, placed: [] }
    place(page, behind, 0, behind[0]?.gap ?? 0)
    pages.push(page)
    return page
  }

  const flows: SetFlow[] = []
  for (const flow of flowsOf(section.content)) {
    const columnWidth = (width - flow.columnGap * (flow.columnCount - 1)) / flow.columnCount
    const galley = await set(flow.flow, columnWidth)
    keepShortFlowWhole(galley.strips)
    keepWithHeading(flows.at(-1)?.galley, galley.strips)
    flows.push({ ...flow, galley, columnWidth })
  }

  let [page, used] = [newPage(), 0]
  const floating: SetFlow[] = []
  function turnPage(): void {
    page = newPage()
    used = 0
    floating.splice(0).forEach(pour)
  }
  function pour(flow: SetFlow): void {
    const { galley, columnCount, columnWidth, columnGap, floats } = flow
    const { strips, gap } = galley
    for (let start = 0; start < strips.length;) {
      const keepsGap = columnCount === 1 && (used > 0 || pages.length === 1)
      const from = used + ((keepsGap && strips[start]?.gap) || 0)
      if (columnCount === 1) fitPicture(strips, start, height - from)
      const ends = endsOfColumns(strips, start, columnCount, height - from, used === 0)
      if (floats && ends.at(-1) === 0) {
        floating.push(flow)
        return
      }
      let tallest = 0
      ends.forEach((end, index) => {
        const column = columnOf(strips, start, end)
        place(page, column, left + index * (columnWidth + columnGap), top + from)
        tallest = Math.max(tallest, heightOf(column))
        start = end
      })
      if (start < strips.length) turnPage()
      else used = from + tallest + gap
    }
  }
  flows.forEach(pour)
  while (floating.length > 0) turnPage()

  if (footer)
    for (const [index, page] of pages.entries()) {
      const bookmarks = page.placed.flatMap(({ marks }) =>
        marks.flatMap((mark) => ('anchor' in mark && mark.anchor.bookmark?.title) || []),
      )
      const { strips } = await set(footer({ number: firstNumber + index, bookmarks }), width)
      place(page, strips, left, top + height + (strips[0]?.gap ?? 0))
    }
  return pages
}
