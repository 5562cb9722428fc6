import { countBy, partition, upperFirst } from 'es-toolkit'
import { folderOf, lastPart, outwards } from '@shared/base/paths'
import { imagesIn } from '@shared/archive/images'
import { groupBy } from '@shared/base/group-by'
import { extensionOf, isImageFile } from '@shared/base/images/types'
import { byName, compareText, fold } from '@shared/base/text'
import {
  findRecord,
  type Campaign,
  type Id,
  type ImageRef,
  type Note,
  type VaultFile,
} from '@shared/campaign'
import { addressOf, LINKED_TABLES, type LinkedTable } from '@shared/world/prose'
import { FileIndex, PAGE_ENDING } from '../../import/vault/paths'
import { fileNamer } from '../folder'

export type Named = { id: Id; name: string } & Partial<Omit<Note, 'id'>>

interface Filed {
  path: string
  /** What a link calls it: its name, or its path if another file has that name. */
  link: string
  /** The file that it was imported from. */
  origin?: VaultFile
}

export type PageFile = Filed & { table: LinkedTable; record: Named }
/** A lead picture or a map's image is no record, and has no id. */
export type PictureFile = Filed & { table: 'pictures'; id?: Id; image: ImageRef }
export type VaultEntry = PageFile | PictureFile

const ENDING = /\.[^./]*$/

/** A link leaves out `.md`, unless the rest would pass for another file's name, as in `tower.svg.md`. */
function asLink(file: string): string {
  const name = file.replace(/\.md$/i, '')
  return isImageFile({ name }) || PAGE_ENDING.test(name) ? file : name
}

/** A stored path may come from anyone's file, so nothing in it may lead out of the folder. */
const confined = (path: string): string =>
  path
    .replace(/^[a-z]:(?=[/\\])|\p{Cc}/giu, '')
    .split(/[/\\]/)
    .filter((step) => !/^[.\s]*$/.test(step))
    .join('/') || 'Unnamed.md'

/** The largest vault has the top of the folder, and any other a folder of its own. */
function importedPaths(rows: VaultFile[]): Map<VaultFile, string> {
  const vaults = [...groupBy(rows, ({ vault }) => vault)].sort(
    ([a, inA], [b, inB]) => inB.length - inA.length || compareText(a, b),
  )
  const folderName = fileNamer(vaults[0]?.[1].map(({ path }) => confined(path).replace(/\/.*/, '')))
  const paths = new Map<VaultFile, string>()
  const taken = new Set<string>()
  for (const [index, [vault, files]] of vaults.entries()) {
    const top = index === 0 ? '' : `${folderName(vault)}/`
    for (const row of files.toSorted((a, b) => compareText(a.path, b.path))) {
      let path = top + confined(row.path)
      while (taken.has(path)) path = path.replace(/(\.[^./]*)?$/, ' copy$1')
      taken.add(path)
      paths.set(row, path)
    }
  }
  return paths
}

/** Gives safe folders, each spelled as the vault already spells it. */
function folderNamer(paths: string[]): (folder: string) => string {
  const known = new Map(paths.flatMap((path) => outwards(folderOf(path))).map((each) => [fold(each), each]))
  const within = (parent: string, step: string): string => {
    const named = (name: string): string => (parent ? `${parent}/${name}` : name)
    const safe = named(fileNamer()(step.replace(PAGE_ENDING, '')))
    const folder = known.get(fold(named(step))) ?? known.get(fold(safe)) ?? safe
    known.set(fold(folder), folder)
    return folder
  }
  return (folder) => folder.split('/').reduce(within, '')
}

/** In an order that does not depend on the order of editing, so namesakes keep their files. */
const sorted = <R extends { id: Id; name: string }>(records: Iterable<R>): R[] =>
  [...records].sort((a, b) => byName(a, b) || compareText(a.id, b.id))

/**
 * Where each record and picture goes. An imported file keeps its path whatever its record is now called, so the
 * links to it still lead there. Nothing made here takes the name of another file, in any folder or case.
 */
export class VaultLayout {
  readonly pages: PageFile[] = []
  readonly pictures: PictureFile[] = []
  readonly #byAddress = new Map<string, VaultEntry>()
  readonly #byHash = new Map<string, PictureFile>()
  readonly #pagesByPath: FileIndex<PageFile>
  readonly #picturesByPath: FileIndex<PictureFile>
  /** Gives the name of a further page. */
  readonly pageName: (name: string) => string

  constructor(campaign: Campaign, forGm: boolean) {
    const rows = forGm ? [...campaign.vaultFiles.values()].filter(({ converted }) => !converted) : []
    const imported = importedPaths(rows.filter(({ record }) => record))
    const paths = [...imported.values()]
    const namesakes = countBy(paths, (path) => `/${fold(lastPart(path))}`)
    const folderNamed = folderNamer(paths)
    // A deleted page's name stays taken, or the links to it would fall to another.
    const taken = [...paths, ...rows.map(({ path }) => path)].map(lastPart)
    const namerBeside = (names: string[]): VaultLayout['pageName'] =>
      fileNamer(names.map((name) => name.replace(ENDING, '')))
    const [pageNames, pictureNames] = partition(taken, (name) => PAGE_ENDING.test(name))
    const pictureName = namerBeside(pictureNames)
    this.pageName = namerBeside(pageNames)

    for (const [origin, path] of imported) {
      const { table, id } = origin.record as NonNullable<VaultFile['record']>
      const name = namesakes[`/${fold(lastPart(path))}`] === 1 ? lastPart(path) : path
      const filed = { path, origin, link: asLink(name) }
      const picture = table === 'pictures' ? campaign.pictures.get(id) : undefined
      if (picture) this.#add({ ...filed, table: 'pictures', id, image: picture.image })
      else if (table !== 'pictures')
        this.#add({ ...filed, table, record: findRecord(campaign, table, id) as Named })
    }

    for (const table of LINKED_TABLES)
      for (const record of sorted<Named>(campaign[table].values())) {
        if (this.of(table, record.id)) continue
        const file = `${this.pageName(record.name)}.md`
        this.#add({
          table,
          record,
          link: asLink(file),
          path: `${folderNamed(record.folder || upperFirst(table))}/${file}`,
        })
      }

    const attach = (name: string, image: ImageRef, id?: Id): void => {
      const link = `${pictureName(name)}.${extensionOf(image)}`
      this.#add({ table: 'pictures', id, image, link, path: `${folderNamed('Attachments')}/${link}` })
    }
    for (const { id, name, image } of sorted(campaign.pictures.values()))
      if (!this.of('pictures', id)) attach(name.replace(ENDING, ''), image, id)
    // Players get no map images, since an original has no fog on it.
    for (const { record } of this.pages.filter(({ table }) => forGm || table !== 'maps'))
      for (const image of imagesIn(record)) if (!this.holding(image)) attach(record.name, image)
    this.#pagesByPath = new FileIndex(this.pages)
    this.#picturesByPath = new FileIndex(this.pictures)
  }

  of(table: string, id: Id | null | undefined): VaultEntry | undefined {
    return id ? this.#byAddress.get(addressOf({ table, id })) : undefined
  }

  holding({ hash }: ImageRef): PictureFile | undefined {
    return this.#byHash.get(hash)
  }

  /** The file that a link on the page `from` leads to in Obsidian. */
  find(target: string, from: string): VaultEntry | undefined {
    const picture = isImageFile({ name: target }) ? this.#picturesByPath.find(target, from) : undefined
    return (picture ?? this.#pagesByPath.find(target, from))?.file
  }

  #add(entry: VaultEntry): void {
    const id = entry.table === 'pictures' ? entry.id : entry.record.id
    if (id && !this.of(entry.table, id)) this.#byAddress.set(addressOf({ table: entry.table, id }), entry)
    if (entry.table !== 'pictures') return void this.pages.push(entry)
    this.pictures.push(entry)
    if (!this.holding(entry.image)) this.#byHash.set(entry.image.hash, entry)
  }
}
