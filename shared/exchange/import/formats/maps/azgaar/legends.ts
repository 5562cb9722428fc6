import { z } from 'zod'
import { isObject, looseText } from '@shared/base/values'
import type { World } from './world'

type Legend = World['notes'][number]

/** The lists whose entries may bear a note, and how the older list of notes began the ids of each. */
const NOTED_LISTS = {
  burgs: 'burg',
  markers: 'marker',
  states: 'stateLabel',
  provinces: 'provinceLabel',
  rivers: 'river',
  routes: 'route',
  addedLabels: 'addedLabel',
  features: 'feature_',
  zones: 'zone',
  journeys: 'journey',
  markets: 'market',
  cultures: 'culture',
  religions: 'religion',
  biomes: 'biome',
  goods: 'good',
}

const notedSchema = z.object({
  i: z.int(),
  name: looseText,
  fullName: looseText,
  label: z.object({ text: looseText }).catch({ text: '' }),
  note: looseText,
})

/** A world's legends, by id. Older versions list them, and the newest keep each on the thing itself. */
export function legendsOf(notes: Legend[], pack: Record<string, unknown>): Map<string, Legend> {
  const own = Object.entries(NOTED_LISTS).flatMap(([list, prefix]) =>
    [pack[list]].flat().flatMap((entry): Legend[] => {
      if (!isObject(entry) || !entry.note || entry.removed) return []
      const { data } = notedSchema.safeParse(entry)
      if (!data) return []
      return [{ id: prefix + data.i, name: data.fullName || data.name || data.label.text, legend: data.note }]
    }),
  )
  const legends = new Map<string, Legend>()
  for (const { id: given, name, legend } of [...notes, ...own]) {
    // A town's legend may hang on its name as well as on its icon.
    const id = given.replace(/^burgLabel/, 'burg')
    const earlier = legends.get(id)?.legend
    legends.set(id, { id, name, legend: earlier && earlier !== legend ? `${earlier}<p>${legend}` : legend })
  }
  return legends
}
