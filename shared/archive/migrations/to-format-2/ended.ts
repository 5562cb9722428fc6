import { fold } from '@shared/base/text'
import { inOrder, mapRecords, type Migration } from '../stored'

const tagToField =
  (table: string, word: string): Migration =>
  (tables) =>
    mapRecords(tables, table, (being) => {
      if (!Array.isArray(being.tags)) return being
      const tags = being.tags.filter((tag) => typeof tag !== 'string' || fold(tag) !== word)
      return tags.length < being.tags.length ? { ...being, tags, ended: true } : being
    })

/** Format 1 marked an end with a tag. Play never tagged a spirit `dead`: that is the GM's word for a ghost. */
export const endedFromTags = inOrder([tagToField('spirits', 'destroyed'), tagToField('mortals', 'dead')])
