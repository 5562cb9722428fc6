import { compact, upperFirst } from 'es-toolkit'
import { formatTime } from '@shared/world/calendar'
import { recordsOf, REFERENCES, type Campaign } from '@shared/campaign'
import { isLinked, LINKED_TABLES } from '@shared/world/prose'
import { groupBy } from '@shared/base/group-by'
import { byName, counted } from '@shared/base/text'
import { CARRIED_TABLES, pageComment, type Carried, type ImportedData } from '../../page-data'
import type { Exporter } from '../exporter'
import { editionName, type ExportRequest, type Folder } from '../format'
import { writeLogMarkdown } from '../log'
import { escapeMarkdown } from '../statblocks/markdown'
import { importedPageWriter, isImported } from './imported-pages'
import { VaultLayout, type VaultEntry } from './layout'
import { madePageWriter, pageText } from './made-pages'
import { relationLines } from './story-pages'
import { LinkWriter, wikiLink } from './vault-links'
import { listSection, type VaultContext } from './vault-pages'
import { selfContainedMarkdown } from './vault-text'

const layoutOf = ({ campaign, edition }: ExportRequest): VaultLayout =>
  new VaultLayout(campaign, edition !== 'player')

function vaultOf(request: ExportRequest): VaultContext {
  const { campaign, system, images, edition } = request
  const layout = layoutOf(request)
  // A Markdown link is written from the top of the vault, where Obsidian finds it from any page.
  const links = new LinkWriter(campaign, layout, '')
  return {
    campaign,
    layout,
    system,
    forGm: edition !== 'player',
    link(table, id) {
      const file = layout.of(table, id)
      return file && 'record' in file ? wikiLink(file.link, file.record.name) : ''
    },
    embed(image, width) {
      const file = image && images?.has(image.hash) && layout.holding(image)
      return file ? `![[${file.link}${width ? `|${width}` : ''}]]` : ''
    },
    prose: (text) => selfContainedMarkdown(links.write(text.trim())),
  }
}

/** A record with no page rides on the first page made here that it refers to, or else on the log or the contents. */
function riders({ campaign, layout }: VaultContext): Map<VaultEntry | 'log' | 'contents', Carried[]> {
  const carried = CARRIED_TABLES.filter((table) => !isLinked(table))
    .flatMap((table) => recordsOf(campaign, table).map((values) => ({ table, values })))
    .filter(({ table, values }) => !layout.of(table, values.id)?.origin)
  return groupBy(carried, ({ table, values }) => {
    if (table === 'log') return table
    const references = REFERENCES.filter(({ from }) => from === table && from !== 'settings')
    const files = references.flatMap(({ to, targets }) => targets(values).map((id) => layout.of(to, id)))
    return files.find((file) => file && 'record' in file && !file.origin) ?? 'contents'
  })
}

const logOf = ({ log, settings }: Campaign): string =>
  writeLogMarkdown(
    settings,
    [...log.values()].sort((a, b) => a.at - b.at || a.sequence - b.sequence),
  )

function contentsOf(request: ExportRequest, { campaign, link }: VaultContext, lists: string[]): string[] {
  const { name, calendar, clock } = campaign.settings
  return [
    `# ${escapeMarkdown(name)}`,
    `${editionName(request)}, as of ${escapeMarkdown(formatTime(calendar, clock))}.`,
    ...lists.map((file) => `[[${file}]]`),
    ...LINKED_TABLES.map((table) =>
      listSection(
        upperFirst(table),
        [...campaign[table].values()].sort(byName).map(({ id }) => link(table, id)),
      ),
    ),
  ]
}

/** The campaign as linked Markdown: the GM's imported pages at their own paths, and the rest beside them. */
export function writeVault(request: ExportRequest): Folder {
  const { campaign, images, edition = 'gm', onProgress, onWarning } = request
  const vault = vaultOf(request)
  const { layout, forGm } = vault
  const [madePage, importedPage] = [madePageWriter(vault), importedPageWriter(campaign, layout)]
  const carried = riders(vault)

  const files: Folder = new Map()
  const imported: ImportedData[] = []
  for (const [index, file] of layout.pages.entries()) {
    onProgress?.('Writing pages', index / layout.pages.length)
    const page = isImported(file) ? importedPage(file) : undefined
    if (page) imported.push(page.data)
    files.set(file.path, page?.content ?? madePage(file, carried.get(file) ?? []))
  }
  let lost = 0
  for (const { path, image } of layout.pictures) {
    const bytes = images?.get(image.hash)
    if (bytes) files.set(path, bytes)
    else lost++
  }
  if (lost > 0) onWarning?.(`${counted(lost, 'image')} could not be found.`)

  const listPage = (file: string, name: string, body: string[], data: object = {}): [string, string] => [
    `${file}.md`,
    pageText({ name, edition }, [...body, forGm ? pageComment(data) : '']),
  ]
  const log = campaign.log.size > 0 && layout.pageName('Log')
  const relations = campaign.relations.size > 0 && layout.pageName('Relations')
  const attachments = layout.pictures.filter(({ origin }) => !origin).map(({ link }) => link)
  const lists = [
    listPage(layout.pageName('Contents'), 'Contents', contentsOf(request, vault, compact([log, relations])), {
      records: carried.get('contents'),
      imported,
      attachments,
    }),
    log && listPage(log, 'Log', [logOf(campaign).trimEnd()], { records: carried.get('log') }),
    relations && listPage(relations, 'Relations', [listSection('Relations', relationLines(vault))]),
  ]
  return new Map([...compact(lists), ...files])
}

export const vaultExporter: Exporter = {
  id: 'vault',
  label: 'Obsidian vault',
  hint: 'A linked Markdown page for every record, in a zip. Unpack it into a new folder, and open that in Obsidian.',
  extension: 'zip',
  options: ['system'],
  noun: () => 'an Obsidian vault',
  title: ({ campaign }) => `${campaign.settings.name} vault`,
  images: (request) => layoutOf(request).pictures.map(({ image }) => image),
  write: writeVault,
}
