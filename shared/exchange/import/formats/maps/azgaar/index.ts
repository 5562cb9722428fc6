import { isObject } from '@shared/base/values'
import { notice } from '../../../batch'
import type { Importer } from '../../../importer'
import { jsonImporter, titleOf } from '../../json'
import { textImporter } from '../../plain-text'
import { refusing } from '../../refusals'
import { burgsDelimiter, readBurgsTable } from './burgs-table'
import { azgaarCellsImporter } from './cells-layer'
import { otherTables } from './other-tables'
import { readWorld } from './read'
import { saveAsExport } from './save'

/** A save starts with the generator's version and its address. */
const SAVE = /^[\d.]+\|[^|]*azgaar/i

const saveImporter: Importer = {
  extensions: ['map'],
  recognises: ({ text }) => SAVE.test(text().slice(0, 200)),
  read: ({ name, text }, options) => readWorld(saveAsExport(text()), titleOf(name), options),
}

const otherMaps = refusing(
  ({ name }) => /\.map$/i.test(name) && `${name} is not a map saved by Azgaar’s Fantasy Map Generator.`,
)

const exportImporter = jsonImporter({
  hints: { Maps: 'Azgaar’s Fantasy Map Generator (save, JSON or burgs)' },
  recognises: (json) => isObject(json) && isObject(json.pack) && isObject(json.info),
  read(json, title, options) {
    const batch = readWorld(json, title, options)
    if (!batch.map?.values.background)
      batch.problems.push(notice('This export has no land to draw. The generator’s .map save does.'))
    return batch
  },
})

const burgsImporter: Importer = {
  recognises: ({ text }) => burgsDelimiter(text()) !== undefined,
  // A GM who says what the columns are, or that the rows are not places, wants a plain table.
  read: (file, options) =>
    (options.as ?? 'locations') !== 'locations' || Object.keys(options.columns ?? {}).length > 0
      ? textImporter.read(file, options)
      : readBurgsTable(file.text(), titleOf(file.name), options),
}

/** The files of Azgaar's Fantasy Map Generator. */
export const azgaarImporters = [
  saveImporter,
  otherMaps,
  exportImporter,
  azgaarCellsImporter,
  burgsImporter,
  otherTables,
]
