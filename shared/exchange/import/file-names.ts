import { isImageFile } from '@shared/base/images/types'
import { listed } from '@shared/base/text'
import { BUILT_IN_SYSTEMS } from '@shared/systems'

export const isMarkdown = ({ name }: { name: string }): boolean => /\.(?:md|markdown)$/i.test(name)

/** Tools keep their settings and deleted files in folders such as `.obsidian`, below the one that was chosen. */
export const isHidden = ({ name }: { name: string }): boolean => /\/\.|(?:^|\/)__MACOSX\//.test(name)

/** Where the Obsidian Leaflet plug-in keeps the markers that were placed by hand. */
export const LEAFLET_DATA = '.obsidian/plugins/obsidian-leaflet-plugin/data.json'

/** Whether importing a vault reads the file. */
export const isVaultFile = (file: { name: string }): boolean =>
  file.name.endsWith(LEAFLET_DATA) || ((isMarkdown(file) || isImageFile(file)) && !isHidden(file))

/** Whether a folder is worth looking into, or a file worth opening, for a vault. */
export function mayHoldVaultFiles(entry: { name: string }): boolean {
  const hidden = /\/(\..*)/.exec(entry.name)?.[1]
  return hidden === undefined || `${LEAFLET_DATA}/`.startsWith(`${hidden}/`)
}

/** Whether the files are a map's data and one picture to go under it. */
export const isPicturedMap = (files: { name: string }[]): boolean =>
  files.length === 2 && files.some(isImageFile) && files.some(({ name }) => /\.(?:map|gz|json)$/i.test(name))

const JSON_SOURCES = [
  'Azgaar’s map generator',
  'Fantasy Calendar',
  'Calendarium',
  'Simple Calendar',
  'Foundry',
  ...BUILT_IN_SYSTEMS.flatMap(({ importing }) => importing.creatureFormats ?? []).map(
    ({ name }) => `the ${name}`,
  ),
]

export const unreadable = (name: string): string =>
  /\.(?:xls|ods|numbers)$/i.test(name)
    ? `${name} is a kind of spreadsheet that Veilkeeper does not read. Save it as XLSX or CSV.`
    : `${name} is not a file that Veilkeeper imports. It reads tables (CSV, TSV, XLSX), statblock text, Markdown, GeoJSON, Universal VTT, Azgaar’s saves, and JSON from ${listed(JSON_SOURCES)}.`
