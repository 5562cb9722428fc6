import { InputError } from '@shared/base/errors'
import { checkFileSize } from '@shared/base/file-size'
import type { NamedFile } from '@shared/host'
import { LIMITS } from '@shared/base/limits'
import { cleanLine, isBlank } from '../clean-text'
import { notice, type Batch, type ReadOptions } from './batch'
import { gunzipped, isGzip, isZip, unzipped } from './containers'
import { isMarkdown } from './file-names'
import { azgaar } from './formats/maps/azgaar'
import { azgaarCells } from './formats/maps/azgaar-cells'
import { foundry } from './formats/foundry'
import { geoJson } from './formats/maps/geojson'
import { parseJsonFile, type JsonFormat } from './formats/json'
import { readMarkdownNotes } from './formats/markdown-notes'
import { encounterGenerator } from './formats/meg'
import { jsonRecords } from './formats/records'
import { isMostlyStatblocks, looksLikeStatblocks, readStatblockText } from './formats/pasted/text'
import { universalVtt } from './formats/maps/uvtt'
import { chooseDelimiter, readDelimited } from './tables/delimited'
import { Surveyor } from './tables/layout'
import { readSheets, readTable } from './tables/table'
import { readWorkbook } from './tables/workbook'
import { decodeText, LEGACY_ENCODING, unfenced } from './text'

/** The more particular come first. A new format is one file and a line here. */
const JSON_FORMATS: JsonFormat[] = [
  azgaar,
  azgaarCells,
  universalVtt,
  encounterGenerator,
  foundry,
  geoJson,
  jsonRecords,
]

const unreadable = (name: string): InputError =>
  new InputError(
    /\.(?:xls|ods|numbers)$/i.test(name)
      ? `${name} is a kind of spreadsheet that Veilkeeper does not read. Save it as XLSX or CSV.`
      : `${name} is not a file that Veilkeeper imports. It reads tables (CSV, TSV, XLSX), statblock text, Markdown, GeoJSON, Universal VTT, and JSON from Azgaar’s map generator, Foundry and the Mythras Encounter Generator.`,
  )

function readJson(name: string, text: string, options: ReadOptions): Batch | Promise<Batch> {
  const json = parseJsonFile(name, text)
  const format = JSON_FORMATS.find((candidate) => candidate.recognises(json))
  if (!format)
    throw Array.isArray(json) && json.length === 0
      ? new InputError(`${name} is an empty list.`)
      : unreadable(name)
  const title = cleanLine(name.replace(/^.*\/|\.[^.]*$/g, '')).slice(0, LIMITS.nameLength)
  return format.read(json, title || 'Imported map', options)
}

function readText(name: string, text: string, options: ReadOptions): Batch | Promise<Batch> {
  if (isBlank(text)) throw new InputError(`${name} is empty.`)
  if (/\.(?:\w*json|\w*vtt)$/i.test(name) || /^\s*(?:\{(?!\{)|\[\s*[{\]])/.test(text))
    return readJson(name, text, options)
  if (options.statblocks) return readStatblockText(text, options)
  const { delimiter, score, isGrid } = chooseDelimiter(text, new Surveyor(options.rules, options))
  const isTable =
    score > 1 || options.statblocks === false || options.as === 'locations' || /\.[ct]sv$/i.test(name)
  const isProse = score === 0 && !isGrid && options.headerRow === undefined && !options.columns
  if (!isTable && (looksLikeStatblocks(text) || (isProse && /[\d.!?:]/.test(text))))
    return readStatblockText(text, options)
  return readTable('Table', readDelimited(text, delimiter), options)
}

/** One Markdown file is a note, unless it is a bestiary or spirits are asked for. A vault's page has properties. */
async function readPage(file: NamedFile, options: ReadOptions): Promise<Batch> {
  const { text, encoding } = decodeText(file, options.encoding)
  const isBestiary = (): boolean =>
    options.as === 'spirits' ? looksLikeStatblocks(text) : !text.startsWith('---') && isMostlyStatblocks(text)
  const batch =
    (options.statblocks ?? isBestiary())
      ? readStatblockText(text, options)
      : await readMarkdownNotes([file], options)
  return { ...batch, encoding, isPage: true }
}

/** Azgaar's generator starts a saved map with its version and its own address. */
const isAzgaarSave = ({ bytes }: NamedFile): boolean =>
  /^[\d.]+\|[^|]*azgaar/i.test(new TextDecoder().decode(bytes.subarray(0, 200)))

async function readZip(file: NamedFile, options: ReadOptions): Promise<Batch> {
  const entries = unzipped(file, isMarkdown)
  if (entries.some(({ name }) => name === 'xl/workbook.xml'))
    return readSheets(await readWorkbook(file), options)
  if (entries.some(({ name }) => name === 'manifest.sha256'))
    throw new InputError(
      `${file.name} is a campaign file. Give it the extension .veil, and open it as a campaign.`,
    )
  if (!entries.some(isMarkdown)) throw unreadable(file.name)
  // Paths start with the folder that was chosen, and a zip may or may not hold that folder itself.
  const roots = new Set(entries.filter(isMarkdown).map(({ name }) => name.slice(0, name.indexOf('/') + 1)))
  const folder = roots.size === 1 && !roots.has('') ? '' : `${file.name.replace(/\.zip$/i, '')}/`
  return readMarkdownNotes(
    entries.map(({ name, bytes }) => ({ name: folder + name, bytes })),
    options,
  )
}

async function readFile(packed: NamedFile, options: ReadOptions): Promise<Batch> {
  checkFileSize(packed.name, packed.bytes.length)
  if (/\.(?:png|jpe?g|webp)$/i.test(packed.name))
    throw new InputError(`${packed.name} is a picture. To make a map of it, drop it on the Atlas.`)
  if (/\.(?:pdf|docx?|rtf|html?|xml|svg)$/i.test(packed.name)) throw unreadable(packed.name)
  const file = isGzip(packed) ? gunzipped(packed) : packed
  if (isZip(file)) return readZip(file, options)
  if (isMarkdown(file)) return readPage(file, options)
  if (isAzgaarSave(file))
    throw new InputError(
      `${file.name} is a map saved by Azgaar’s Fantasy Map Generator, which Veilkeeper does not read. Load it there, choose Export, then Full under JSON, and import that file.`,
    )
  const { text, encoding } = decodeText(file, options.encoding)
  if (text.slice(0, 2000).split('\0').length > 8)
    throw /\.(?:[ct]sv|txt|\w*json)$/i.test(file.name)
      ? new InputError(
          `${file.name} is not text, or is UTF-16 with no byte-order mark. Save it again as UTF-8.`,
        )
      : unreadable(file.name)
  const batch = await readText(file.name, unfenced(text), options)
  if (encoding === LEGACY_ENCODING && !options.encoding)
    batch.problems.push(
      notice(
        'The file is not Unicode, and was read as Windows-1252. If letters look wrong, choose another encoding.',
      ),
    )
  return { ...batch, encoding }
}

/** Reads one file of any kind that can be imported, or the files of a folder of notes. */
export function readImport(files: NamedFile[], options: ReadOptions): Promise<Batch> {
  const [first] = files
  if (first && files.length === 1) return readFile(first, options)
  if (files.some(isMarkdown)) return readMarkdownNotes(files, options)
  return Promise.reject(new InputError('The folder holds no Markdown notes.'))
}
