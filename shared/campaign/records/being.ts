import { z } from 'zod'
import { defineTable, field, idOf, optionalIdOf } from '../descriptor'
import { custom, described, face, spiritName } from './described'
import { flag, jsonFields, line, text } from './fields'
import { image } from '@shared/base/images/schema'

/** One rule system's view of a spirit or mortal. Only inputs are stored; the rest is derived. */
export const sheetSchema = z.object({
  /** An id from the system's catalogue of kinds, or free text. */
  kind: line.default(''),
  /** Shaped by the system's own schema. */
  fields: jsonFields.default({}),
  /** The GM's values in place of derived ones, by key. */
  overrides: z.record(z.string(), z.union([z.number(), line])).default({}),
  /** The system it was converted from, until the GM edits it. */
  convertedFrom: z.string().nullable().default(null),
})
export type Sheet = z.infer<typeof sheetSchema>

/** The picture that stands for a being, place, court or note. */
export const portrait = field(image.nullable().default(null), { players: true })

const being = {
  ...described,
  portrait,
  /** A spirit's haunt, or where a mortal is found. */
  locationId: field(optionalIdOf('locations'), { players: true }),
  /** By system id. The first is the one shown when no system is asked for. */
  sheets: field(z.record(z.string(), sheetSchema).default({}), { players: true }),
  ended: field(flag, { label: 'Dead', order: 1, column: { key: 'dead', aliases: ['ended', 'deceased'] } }),
  /** What play has changed (spent points, timers), by system id. */
  state: z.record(z.string(), jsonFields).default({}),
  custom,
}

const looks = field(text, { detail: true, players: true, column: { aliases: ['appearance'] } })
const wants = field(text, { detail: true })

export const ATTITUDES = ['friendly', 'neutral', 'hostile'] as const

export const spiritTable = defineTable({
  noun: 'spirit',
  icon: 'Ghost',
  route: { view: 'roster' },
  linkRank: 2,
  fields: {
    id: idOf('spirits'),
    ...being,
    ended: field(flag, { label: 'Destroyed', order: 1, column: { key: 'destroyed' } }),
    /** Any word, or the id of a homebrew kind. Show it with `nameOf`. */
    kind: field(line.default(''), { players: true, searched: false }),
    /** One of ATTITUDES, or the GM's own word. */
    attitude: field(line.default(''), { searched: false }),
    face,
    spiritName,
    trueName: field(line.default(''), { detail: true, order: -1 }),
    looks,
    /** What gives its presence away. */
    sign: field(text, { detail: true, seldom: true, players: true }),
    voice: field(text, { detail: true, seldom: true, players: true }),
    origin: field(text, { detail: true, seldom: true }),
    wants,
    taboo: field(text, { detail: true }),
    bargain: field(text, { detail: true, seldom: true }),
    laidToRest: field(text, { detail: true, seldom: true }),
    /** The seed of a sigil that was rerolled, or came in a pack. Until then the spirit's id is, which outlasts any name. */
    sigil: field(z.string().min(1).max(100).nullable().default(null), { players: true }),
    holyExempt: field(flag, { label: 'May act on holy ground' }),
  },
})
export type Spirit = z.infer<typeof spiritTable.schema>

export const ROLE_NAMES = { pc: 'Player character', npc: 'Non-player character' }

export const mortalTable = defineTable({
  noun: 'mortal',
  icon: 'User',
  route: { view: 'roster' },
  linkRank: 3,
  fields: {
    id: idOf('mortals'),
    ...being,
    role: field(z.enum(['pc', 'npc']).default('npc'), {
      players: true,
      labels: ROLE_NAMES,
      column: {
        synonyms: [
          { value: 'pc', label: 'Player' },
          { value: 'npc', label: 'Non-player' },
        ],
      },
    }),
    looks,
    wants,
  },
})
export type Mortal = z.infer<typeof mortalTable.schema>

export type Being = Spirit | Mortal
export type BeingTable = 'spirits' | 'mortals'
export type BeingFields = Omit<Spirit, 'id'> & Omit<Mortal, 'id'>

/** What a copy starts with, whatever play has done to the original. */
export const UNPLAYED: Pick<Being, 'ended' | 'state'> = { ended: false, state: {} }
