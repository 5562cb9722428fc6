import { partition } from 'es-toolkit'
import { lastPart } from '@shared/base/paths'
import { sha256 } from '@shared/archive/container'
import { isImageFile, readImageHeader } from '@shared/base/images'
import { LIMITS } from '@shared/base/limits'
import { byName, counted } from '@shared/base/text'
import type { Id, ImageRef, PageChoice, PageTable } from '@shared/campaign'
import type { NamedFile } from '@shared/host'
import {
  attemptFile,
  eachWithProgress,
  emptyBatch,
  inFile,
  notice,
  type Batch,
  type Problem,
  type ReadOptions,
} from '../batch'
import { isHidden, isMarkdown, LEAFLET_DATA } from '../file-names'
import type { ImportedData } from '../../page-data'
import { takeOwnFiles } from '../own-vault/read'
import { fingerprint } from '../plan/fingerprint'
import { followFiles } from '../plan/vault/follow-files'
import { LEGACY_ENCODING } from '../text'
import { pageGroups, tableChooser, type PageGroup } from './kinds'
import { leafletReader, readSavedMarkers, type SavedMarkers } from './leaflet'
import { parsePage, type Page } from './page'
import type { LinkedPage } from './links'
import { FileIndex } from './paths'
import { pageTooLong, sourceOf, sourceText, type Source } from './source'

export interface VaultPage extends Source {
  page: Page
  /** What it is to become. */
  table: PageTable
  /** For its record, if that is new. It follows from the page's path. */
  id: Id
  /** What our own export said of it. A record with its id is then its own. */
  exported?: ImportedData
}

/** A vault's files, read but not yet matched with the campaign. Paths start below the vault's own folder. */
export interface Vault {
  /** Blank for files that were chosen one by one. */
  name: string
  /** Tells one of our exports from another. Blank for the GM's own vault. */
  copy: string
  /** Whether its pages were made out of another program's file. */
  converted?: boolean
  pages: VaultPage[]
  /** The pages that our export made beside them, which they may link to. */
  made?: LinkedPage[]
  pictures: { path: string; image: ImageRef }[]
  markers: SavedMarkers
  asNotes: boolean
  /** For the campaign to remember. */
  choices?: PageChoice[]
  groups: PageGroup[]
}

const READ_AS_LEGACY =
  'It is not Unicode, and was read as Windows-1252. If letters look wrong, choose another encoding.'

/** The folder that every file is in. */
function rootOf(files: NamedFile[]): string {
  const [root = '', ...others] = new Set(files.map(({ name }) => name.slice(0, name.indexOf('/') + 1)))
  return others.length === 0 ? root : ''
}

function readPage(file: NamedFile, encoding?: string): Source & { page: Page } {
  const source = sourceOf(file, encoding)
  const page = parsePage(file.name, sourceText(source))
  if (page.body.length > LIMITS.textLength) throw pageTooLong()
  return { ...source, page }
}

function readMarkers(files: NamedFile[], problems: Problem[]): SavedMarkers {
  const file = files.find(({ name }) => name === LEAFLET_DATA)
  const markers = file && readSavedMarkers(file)
  if (file && !markers)
    problems.push(inFile(file.name, notice('It is damaged, so the markers in it are not pinned.')))
  return markers ?? new Map()
}

/** The pages that the markers of a map link to. */
function pinnedPages(pages: Page[], markers: SavedMarkers): Set<Page | undefined> {
  const files = new FileIndex(pages)
  const blocksOf = leafletReader(pages, files, markers)
  const linkedFrom = (page: Page): (Page | undefined)[] =>
    blocksOf(page).flatMap((block) => block.markers.map(({ link }) => files.find(link, page.path)?.file))
  return new Set(pages.flatMap((page) => linkedFrom(page).filter((linked) => linked !== page)))
}

/** What our own export said of each page, by the path that the page has now. */
function exportedAs(pages: (Source & { page: Page })[], imported: ImportedData[]): Map<string, ImportedData> {
  if (imported.length === 0) return new Map()
  const pairs = followFiles(
    pages.map((each) => ({ path: each.page.path, content: fingerprint(sourceText(each)) })),
    imported.map((data) => ({ ...data, content: data.written })),
  )
  return new Map([...pairs].map(([{ path }, data]) => [path, data]))
}

/** `chosen` are named by their paths, with forward slashes, from the folder that the GM chose. */
export async function readVault(chosen: NamedFile[], options: ReadOptions): Promise<Batch> {
  const batch = emptyBatch('Markdown pages', 'file')
  const { problems } = batch
  const visible = chosen.filter((file) => chosen.length === 1 || !isHidden(file))
  const root = rootOf(visible)
  const below = ({ name, bytes }: NamedFile): NamedFile => ({ name: name.slice(root.length), bytes })
  const [wanted, others] = partition(visible, (file) => isMarkdown(file) || isImageFile(file))
  const asNotes = options.asNotes ?? false
  const all = wanted.map(below).sort(byName)
  const { own, rest: files } = asNotes ? { rest: all } : await takeOwnFiles(all, batch)

  const read: (Source & { page: Page })[] = []
  const headers: { file: NamedFile; header: Omit<ImageRef, 'hash'> }[] = []
  eachWithProgress(files, options.onProgress, (file) =>
    attemptFile(problems, file.name, () =>
      isImageFile(file)
        ? headers.push({ file, header: readImageHeader(file.bytes, lastPart(file.name)) })
        : read.push(readPage(file, options.encoding)),
    ),
  )

  const pictures: Vault['pictures'] = []
  for (const { file, header } of headers) {
    const hash = await sha256(file.bytes)
    batch.images.set(hash, file.bytes)
    pictures.push({ path: file.name, image: { hash, ...header } })
  }

  const markers = readMarkers(chosen.map(below), problems)
  const pinned = pinnedPages(
    read.map(({ page }) => page),
    markers,
  )
  const exported = exportedAs(read, own?.imported ?? [])
  const tableOf = tableChooser(options.pageChoices ?? [])
  const pages = await Promise.all(
    read.map(async (each): Promise<VaultPage> => {
      const known = exported.get(each.page.path)
      if (known) return { ...each, table: known.table, id: known.values.id, exported: known }
      const hash = await sha256(new TextEncoder().encode(root + each.page.path))
      const table = asNotes ? 'notes' : tableOf(each.page, pinned.has(each.page))
      return { ...each, table, id: `file-${hash.slice(0, 32)}` }
    }),
  )

  const legacy = read.filter(({ encoding }) => encoding && !encoding.startsWith('utf'))
  for (const { page, encoding } of legacy)
    if (encoding === LEGACY_ENCODING && !options.encoding)
      problems.push(inFile(page.path, notice(READ_AS_LEGACY)))
  if (others.length > 0)
    problems.push(
      notice(
        `Passed over ${counted(others.length, 'file that is', 'files that are')} neither Markdown nor a picture.`,
      ),
    )
  const vault = {
    name: root.slice(0, -1),
    copy: own ? fingerprint(own.imported) : '',
    pages,
    pictures,
    markers,
    asNotes,
    choices: options.pageChoices,
    groups: pageGroups(pages),
  }
  return { ...batch, vault, own, encoding: legacy[0]?.encoding ?? undefined }
}
