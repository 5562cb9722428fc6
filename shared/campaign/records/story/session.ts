import { z } from 'zod'
import { defineTable, idOf } from '../../descriptor'
import { described } from '../described'
import { minutes } from '../fields'
import { subject } from './refs'

/** One sitting at the table. */
export const sessionTable = defineTable({
  noun: 'session',
  icon: 'Moon',
  route: { view: 'story' },
  linkRank: 10,
  fields: {
    id: idOf('sessions'),
    ...described,
    pins: z.array(subject).default([]),
    /** The campaign's time when it began and ended. */
    start: minutes.nullable().default(null),
    end: minutes.nullable().default(null),
  },
})
export type Session = z.infer<typeof sessionTable.schema>
