import { compact, isEqual, upperFirst } from 'es-toolkit'
import { formatTime } from '@shared/world/calendar'
import { detailsOf, type Campaign, type Id, type ImageRef, type Note } from '@shared/campaign'
import { addressOf, LINKED_TABLES, namesOf, replaceLinks, type LinkedTable } from '@shared/world/prose'
import { byName, compareText, counted } from '@shared/base/text'
import { cleanLine } from '../../clean-text'
import { SECRETS_CALLOUT, vaultTag } from '../../obsidian'
import type { Exporter } from '../exporter'
import { fileNamer } from '../folder'
import { editionName, type ExportRequest, type Folder } from '../format'
import { writeLogMarkdown } from '../log'
import { escapeMarkdown } from '../statblocks/markdown'
import { relationLines, storySections, storyWriters } from './story-pages'
import { labelled, listSection, pageWriters, type VaultPage, type Vault } from './vault-pages'
import { selfContainedMarkdown } from './vault-text'
import { frontMatter } from '../yaml'

type Named = { id: Id; name: string } & Partial<Omit<Note, 'id'>>

/** Text that can stand inside `[[…|…]]` without ending the link or being acted on. */
const PLAIN = /^[^[\]|<>\\`*_%$={}~]+$/

/** Players get no map images, since an original has no fog on it. */
function vaultImages({ campaign, edition }: ExportRequest): ImageRef[] {
  const pictured = [
    ...campaign.spirits.values(),
    ...campaign.mortals.values(),
    ...campaign.locations.values(),
  ]
  const maps = edition === 'player' ? [] : [...campaign.maps.values()]
  return [
    ...pictured.flatMap(({ portrait }) => portrait ?? []),
    ...maps.flatMap(({ background }) => (background?.kind === 'image' ? background.image : [])),
  ]
}

const imageName = ({ hash, type }: ImageRef): string => `${hash.slice(0, 16)}.${type.replace('image/', '')}`

/** In an order that does not depend on the order of editing, so namesakes keep their files. */
const sorted = (campaign: Campaign, table: LinkedTable): Named[] =>
  [...campaign[table].values()].sort((a, b) => byName(a, b) || compareText(a.id, b.id))

function wikiLink(file: string, words: string, heading = ''): string {
  const shown = cleanLine(words)
  return `[[${file}${heading}${shown !== file && PLAIN.test(shown) ? `|${shown}` : ''}]]`
}

const blocks = (list: string[]): string => list.filter((block) => block.trim()).join('\n\n')

const pageText = (properties: object, body: string[]): string =>
  `${frontMatter(properties)}\n${blocks(body)}\n`

const callout = (secrets: string): string => secrets && `${SECRETS_CALLOUT}\n${secrets.replace(/^/gm, '> ')}`

/** Tags that Obsidian would refuse are given as written too, for an import to read. */
function tagProperties(written: string[] = []): object {
  const tags = written.map(vaultTag)
  return { ...(tags.length > 0 && { tags }), ...(!isEqual(tags, written) && { written_tags: written }) }
}

const logOf = ({ log, settings }: Campaign): string =>
  writeLogMarkdown(
    settings,
    [...log.values()].sort((a, b) => a.at - b.at || a.sequence - b.sequence),
  )

/** The campaign as linked Markdown. No two files share a name, so a bare `[[link]]` always finds its own. */
export function writeVault(request: ExportRequest): Folder {
  const { campaign, system, images, edition = 'gm', onProgress, onWarning } = request
  const fileName = fileNamer()
  const records = LINKED_TABLES.flatMap((table) =>
    sorted(campaign, table).map((record) => ({ table, record, file: fileName(record.name) })),
  )
  const entries = new Map(
    records.map((entry) => [addressOf({ table: entry.table, id: entry.record.id }), entry]),
  )
  const names = namesOf(campaign)

  const vault: Vault = {
    campaign,
    system,
    forGm: edition === 'gm',
    link(table, id) {
      const entry = entries.get(addressOf({ table, id: id ?? '' }))
      return entry ? wikiLink(entry.file, entry.record.name) : ''
    },
    embed: (image, width) =>
      image && images?.has(image.hash) ? `![[${imageName(image)}${width ? `|${width}` : ''}]]` : '',
    prose(text) {
      const linked = replaceLinks(text.trim(), names, ({ source, target, words, heading }) => {
        const entry = target && entries.get(addressOf(target))
        return entry ? wikiLink(entry.file, words, heading) : source
      })
      return selfContainedMarkdown(linked)
    },
  }
  const writers = { ...pageWriters(vault), ...storyWriters(vault) }
  const storyOf = storySections(vault)

  const { name, calendar, clock } = campaign.settings
  const logFile = campaign.log.size > 0 && fileName('Log')
  const relationsFile = campaign.relations.size > 0 && fileName('Relations')
  const linksTo = (table: LinkedTable): string[] =>
    sorted(campaign, table).map(({ id }) => vault.link(table, id))
  const contents = [
    `# ${escapeMarkdown(name)}`,
    `${editionName(request)}, as of ${escapeMarkdown(formatTime(calendar, clock))}.`,
    ...compact([logFile, relationsFile]).map((file) => `[[${file}]]`),
    ...LINKED_TABLES.map((table) => listSection(upperFirst(table), linksTo(table))),
  ]
  const folder: Folder = new Map([
    [`${fileName('Contents')}.md`, pageText({ name: 'Contents', edition }, contents)],
  ])
  if (logFile) folder.set(`${logFile}.md`, pageText({ name: 'Log', edition }, [logOf(campaign).trimEnd()]))
  if (relationsFile)
    folder.set(
      `${relationsFile}.md`,
      pageText({ name: 'Relations', edition }, [listSection('Relations', relationLines(vault))]),
    )

  records.forEach(({ table, record, file }, index) => {
    onProgress?.('Writing pages', index / records.length)
    const { lead = [], sections = [] } =
      (writers[table] as ((record: Named) => VaultPage) | undefined)?.(record) ?? {}
    const details = (forPlayers: boolean): string[] =>
      detailsOf(table, record, forPlayers).map(({ type, label, text }) =>
        labelled(label, type === 'paragraph' ? vault.prose(text) : escapeMarkdown(text)),
      )
    const body = [...lead, ...details(true), ...sections, ...storyOf({ table, id: record.id })]
    const { name, tags, revealed } = record
    // Only a note's page can be called revealed: the others hold Veil figures and unrevealed names.
    const properties = {
      name,
      edition,
      ...tagProperties(tags),
      ...(table === 'notes' && { revealed }),
    }
    const notes = vault.prose(record.notes ?? '')
    const text = pageText(properties, [
      ...body,
      notes && body.some((block) => block.startsWith('#')) ? '## Notes' : '',
      notes,
      vault.forGm ? callout(blocks([...details(false), vault.prose(record.secrets ?? '')])) : '',
    ])
    folder.set(`${upperFirst(table)}/${file}.md`, text)
  })

  let lost = 0
  for (const image of vaultImages(request)) {
    const bytes = images?.get(image.hash)
    if (bytes) folder.set(`Images/${imageName(image)}`, bytes)
    else lost++
  }
  if (lost > 0) onWarning?.(`${counted(lost, 'image')} could not be found.`)
  return folder
}

export const vaultExporter: Exporter = {
  id: 'vault',
  label: 'Obsidian vault',
  hint: 'A linked Markdown page for every record, in a zip. Unpack it, and open the folder in Obsidian.',
  extension: 'zip',
  options: ['system'],
  noun: () => 'an Obsidian vault',
  title: ({ campaign }) => `${campaign.settings.name} vault`,
  images: vaultImages,
  write: writeVault,
}
