import { z } from 'zod'

/** Names the broadcast channel between the two windows, and the lock that an open display holds. */
export const DISPLAY_CHANNEL = 'veilkeeper.players'

/** A picture is painted afresh for players, so it holds none of the original file. */
const picture = z.strictObject({
  /** The serial stays the same for as long as the picture does. */
  serial: z.string(),
  type: z.enum(['image/jpeg', 'image/webp', 'image/png']),
  bytes: z.custom<Uint8Array<ArrayBuffer>>((bytes) => bytes instanceof Uint8Array),
})
export type ProjectedPicture = z.infer<typeof picture>

const colour = z.string().regex(/^#[0-9a-f]{6}$/)
const path = z.string().regex(/^[Mqtz\d -]*$/)

/** Finished outlines, with nothing of the seed, kind or element that they were drawn from. */
const sigil = z.strictObject({ mask: path, border: path, ink: colour, glow: colour })

const runs = z.array(
  z.strictObject({
    text: z.string(),
    bold: z.boolean().optional(),
    italics: z.boolean().optional(),
    highlighted: z.boolean().optional(),
  }),
)

/** A paragraph, an item of a list or a row of a table, as finished words. Nothing in it is read as Markdown or HTML. */
const block = z.strictObject({
  marker: z.string(),
  depth: z.int().min(0),
  runs,
  cells: z.array(runs).optional(),
  /** Each cell's part of the row's width. */
  shares: z.array(z.number()).optional(),
})
export type ShownBlock = z.infer<typeof block>

/** Chinese, Japanese and Korean, with their punctuation. */
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff60]/g

/** The room that a text takes on a line, in Latin letters. */
export const breadthOf = (text: string): number => text.length + 1.15 * (text.match(WIDE)?.length ?? 0)

/** All that the player display is ever told. It has no room for an id, a position or a figure of the rules. */
export const projectionSchema = z.strictObject({
  map: z
    .strictObject({
      name: z.string(),
      /** The picture has the fog, the pins and the party painted in. */
      picture,
      /** What the picture shows, for those who cannot see it. */
      description: z.string(),
    })
    .nullable(),
  being: z
    .strictObject({
      name: z.string(),
      looks: z.array(block),
      portrait: picture.nullable(),
      sigil: sigil.optional(),
    })
    .nullable(),
  /** One page of a record's notes. A picture with no words fills the screen. */
  note: z.strictObject({ name: z.string(), blocks: z.array(block), picture: picture.nullable() }).nullable(),
  veil: z
    .strictObject({
      stir: z.enum(['still', 'faint', 'restless', 'thin', 'torn']),
      colour,
    })
    .nullable(),
})
export type Projection = z.infer<typeof projectionSchema>

export const CURTAIN: Projection = { map: null, being: null, note: null, veil: null }

/** The display's one message, which asks for the projection. */
export const HELLO = 'hello'
