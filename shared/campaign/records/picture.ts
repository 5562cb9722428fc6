import type { z } from 'zod'
import { image } from '@shared/base/images/schema'
import { defineTable, field, idOf } from '../descriptor'
import { name } from './fields'

/** A picture that texts embed by its file name, which no other picture in the campaign has. */
export const pictureTable = defineTable({
  noun: 'picture',
  fields: {
    id: idOf('pictures'),
    name: field(name, { searched: false }),
    image,
  },
})
export type Picture = z.infer<typeof pictureTable.schema>
