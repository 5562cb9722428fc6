import type { Importer } from '../importer'
import { readSheets } from '../tables/table'
import { readWorkbook } from '../tables/workbook'

export const workbookImporter: Importer = {
  hints: { 'Spirits and locations': 'XLSX' },
  extensions: ['xlsx'],
  readAs: ['spirits', 'mortals', 'locations'],
  recognises: (file) => file.entries().some(({ name }) => name === 'xl/workbook.xml'),
  read: async (file, options) => readSheets(await readWorkbook(file), options),
}
