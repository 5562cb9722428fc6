import { once } from 'es-toolkit'
import { InputError, messageOf } from '@shared/base/errors'
import type { NamedFile } from '@shared/host'
import { isBlank } from '../clean-text'
import type { Batch, ReadAs, ReadOptions } from './batch'
import { gunzipped, isGzip, isZip, unzipped } from './containers'
import { isMarkdown, isVaultFile } from './file-names'
import { decodeText, notText, unfenced } from './text'

export const IMPORT_SUBJECTS = ['Spirits and locations', 'Statblocks', 'Maps', 'Calendars', 'Notes'] as const

/** One kind of file that can be imported. */
export interface Importer {
  /** What the import dialog calls it, beside each subject that it brings in. */
  hints?: Partial<Record<(typeof IMPORT_SUBJECTS)[number], string>>
  /** Those that the file chooser shows, without the dot. */
  extensions?: string[]
  /** What the GM may have the file read as, where the guess was wrong. */
  readAs?: ReadAs[]
  recognises(file: ImportFile): boolean
  read(file: ImportFile, options: ReadOptions): Batch | Promise<Batch>
}

/** A file as importers see it. Each view of its bytes is worked out once, when it is first asked for. */
export interface ImportFile extends NamedFile {
  /** Of a zip; only a vault's files have bytes. Any other file has none. */
  entries(): NamedFile[]
  text(): string
  /** Undefined unless the file is meant to be JSON. */
  json(): unknown
  /** Known once its text has been asked for. */
  encoding?: string
}

function checkedText(name: string, text: string): string {
  if (text.slice(0, 2000).split('\0').length > 8) throw notText(name)
  if (isBlank(text)) throw new InputError(`${name} is empty.`)
  return text
}

/** A title may start with a brace, as in “{Unnamed} ghost”. */
const UNDERLINED_TITLE = /^.+\r?\n=+\r?\n/

function parseIfJson(name: string, text: string): unknown {
  const opensAsJson = /^\s*(?:\{(?!\{)|\[\s*[{\]])/.test(text) && !UNDERLINED_TITLE.test(text)
  if (!opensAsJson && !/\.(?:\w*json|\w*vtt)$/i.test(name)) return undefined
  try {
    return JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : ''
    const cause = messageOf(error).replace(/ in JSON at .*|, (?:\.\.\.)?".*/s, '')
    throw new InputError(
      `${name} is not valid JSON${line} (${cause}). It may be cut off, or have a comment or a stray comma.`,
    )
  }
}

/** The pictures of a workbook, or of any other zip without pages, are left packed. */
function vaultEntries(zip: NamedFile): NamedFile[] {
  const listing = unzipped(zip, () => false)
  return listing.some(isMarkdown) ? unzipped(zip, isVaultFile) : listing
}

export function openFile(packed: NamedFile, chosenEncoding?: string): ImportFile {
  const file: ImportFile = {
    ...(isGzip(packed) ? gunzipped(packed) : packed),
    entries: once(() => (isZip(file) ? vaultEntries(file) : [])),
    text: once(() => {
      const { text, encoding } = decodeText(file, chosenEncoding)
      file.encoding = encoding
      return checkedText(file.name, unfenced(text))
    }),
    json: once(() => parseIfJson(file.name, file.text())),
  }
  return file
}
