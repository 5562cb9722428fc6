import type { EncodedPicture } from '../../format'

// What is to be printed, as plain data. Lengths are in points.

export interface Size {
  width: number
  height: number
}

/** Whatever has a style hands it down to all that it holds. */
export interface Style {
  fontSize?: number
  /** As a multiple of the font's size. */
  lineHeight?: number
  bold?: boolean
  italics?: boolean
  struck?: boolean
  smallCapitals?: boolean
  color?: string
  /** Behind the words alone. */
  highlight?: string
  /** Unless told, a paragraph starts on the side from which it is read. */
  alignment?: 'left' | 'center' | 'right'
  /** The `id` to which a click on the words leads. */
  linkTo?: string
}

/** The number of the page on which an `id` falls. */
interface PageReference extends Style {
  pageOf: string
}

export interface Span extends Style {
  text: Words
}

/** Text in any script. A newline ends a line. */
export type Words = string | Span | PageReference | Words[]

type Sides = [left: number, top: number, right: number, bottom: number]

interface Block extends Style {
  /** The space above is dropped at the head of a column. */
  margin?: Sides
  marginTop?: number
  marginBottom?: number
  marginLeft?: number
  fill?: string
  /** Inside the fill. */
  padding?: Sides
  id?: string
  /** Its entry in the reader's list of bookmarks. Those that follow a chapter are listed under it. */
  bookmark?: { title: string; isChapter?: boolean }
  /** Stays in one column if any can hold it. A number is the most space that may be left empty for that. */
  unbreakable?: boolean | number
  keepWithNext?: boolean
}

export interface Paragraph extends Block {
  text: Words
  /** How far every line but the first is indented. */
  hanging?: number
}

export interface Stack extends Block {
  stack: Content[]
  /** Set at the head of each further column that the stack runs into, above those of the stacks inside it. */
  runningHead?: Content
}

/** Side by side. Those with no width share what is left. */
export interface Row extends Block {
  columns: (Exclude<Content, string | Content[]> & { width?: number })[]
  columnGap?: number
}

export interface Shape {
  /** As in SVG. */
  path: string
  fill?: string
  evenOdd?: boolean
  /** Its ends and corners are round. */
  stroke?: string
  lineWidth?: number
  opacity?: number
}

export interface Drawing extends Block {
  shapes: Shape[]
  /** The room that it takes. */
  size: Size
  /** Points to one unit of its paths. */
  scale?: number
}

/** A numbered spot on a picture, at shares of its width and height. */
export interface Pin {
  across: number
  down: number
  label: string
}

/** A PNG or JPEG, as large as fits in `fit`, or cropped to fill it. */
export interface Picture extends Block {
  picture: EncodedPicture
  fit: Size
  crop?: boolean
  pins?: Pin[]
  /** Across a page: the least share of its size to which it shrinks, about its middle, sooner than start the next. */
  shrinksTo?: number
}

export type Content = string | Paragraph | Stack | Row | Drawing | Picture | Content[]

/** Runs down each column in turn, from page to page. The columns of its last page end level. */
export interface Flow {
  flow: Content[]
  columnCount: number
  columnGap: number
  /** If it cannot start on this page, it opens the next, and what follows it fills this one. */
  floats?: boolean
}

export interface PageFacts {
  /** From 1, in the whole document. */
  number: number
  /** The titles of the bookmarks that fall on the page. */
  bookmarks: string[]
}

/** It starts on a new page. */
export interface Section {
  size: Size
  margin: Sides
  style?: Style
  content: (Content | Flow)[]
  /** Set from the page's corner, under all else. */
  background?: Content
  /** Set in the bottom margin. */
  footer?: (page: PageFacts) => Content
}
