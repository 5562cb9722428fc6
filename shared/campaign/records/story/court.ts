import { z } from 'zod'
import { defineTable, field, idOf, refTo } from '../../descriptor'
import { portrait } from '../being'
import { custom, described, revealed } from '../described'
import { line, name, text } from '../fields'
import { subject } from './refs'

export const COURT_COLOURS = ['plum', 'russet', 'cobalt', 'moss', 'rose', 'ochre', 'teal', 'slate'] as const

export const courtTable = defineTable({
  noun: 'court',
  icon: 'Crown',
  route: { view: 'story' },
  linkRank: 7,
  fields: {
    id: idOf('courts'),
    ...described,
    portrait,
    kind: field(z.enum(['court', 'cult', 'family', 'tradition']).default('court'), { players: true }),
    wants: field(text, { detail: true }),
    standing: field(z.enum(['hostile', 'wary', 'neutral', 'friendly', 'allied']).default('neutral'), {
      label: 'Standing with the party',
      detail: true,
    }),
    colour: z.enum(COURT_COLOURS).default('plum'),
    territory: z.array(refTo(['locations', 'zones'])).default([]),
    custom,
  },
})
export type Court = z.infer<typeof courtTable.schema>

export const membershipTable = defineTable({
  noun: 'membership',
  icon: 'Medal',
  phrase: '{member} in {courtId}',
  fields: {
    id: idOf('memberships'),
    courtId: field(idOf('courts'), { players: true }),
    member: field(refTo(['spirits', 'mortals']), { players: true }),
    rank: field(line.default(''), { players: true }),
    revealed,
  },
})
export type Membership = z.infer<typeof membershipTable.schema>

export const relationTable = defineTable({
  noun: 'relation',
  icon: 'Waypoints',
  phrase: '{from} {label} {to}',
  fields: {
    id: idOf('relations'),
    from: field(subject, { players: true }),
    label: field(name, { players: true }),
    to: field(subject, { players: true }),
    revealed,
  },
})
export type Relation = z.infer<typeof relationTable.schema>
