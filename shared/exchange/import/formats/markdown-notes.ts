import { parseDocument, stringify } from 'yaml'
import { sha256 } from '@shared/archive/container'
import { groupBy } from '@shared/base/group-by'
import type { NamedFile } from '@shared/host'
import { linkTo, namesAmong, readLink, replaceLinks, type Names, type Target } from '@shared/world/prose'
import { byName, counted, fold } from '@shared/base/text'
import { isObject } from '@shared/base/values'
import { cleanLine, cleanParagraph } from '../../clean-text'
import { SECRETS_CALLOUT, vaultTag } from '../../obsidian'
import { attempt, emptyBatch, notice, type Batch, type Incoming, type ReadOptions } from '../batch'
import { isHidden, isMarkdown } from '../file-names'
import { decodeText } from '../text'

const EXTENSION = /\.(?:md|markdown)$/i

const fileKey = (path: string): string => fold(path.replace(EXTENSION, ''))

const titleOf = (path: string): string =>
  cleanLine(path.slice(path.lastIndexOf('/') + 1).replace(EXTENSION, ''))

interface Page {
  properties: Record<string, unknown>
  body: string
}

/** Front matter that is not valid YAML stays in the text. */
function splitFrontMatter(text: string): Page {
  const end = text.startsWith('---\n') ? text.search(/\n---[ \t]*(?:\n|$)/) : -1
  const document = end > 0 ? parseDocument(text.slice(4, end), { schema: 'failsafe' }) : undefined
  try {
    const properties: unknown = document?.errors.length === 0 ? document.toJS() : undefined
    if (isObject(properties)) return { properties, body: text.slice(end + 4).replace(/^\s*\n/, '') }
  } catch {
    // Too many aliases to expand.
  }
  return { properties: {}, body: text }
}

const tagsIn = (value: unknown): string[] =>
  (Array.isArray(value) ? value : String(value ?? '').split(',')).map((tag) =>
    cleanLine(String(tag)).replace(/^#/, ''),
  )

/** Our own vaults keep a tag such as “old gods” beside the form that Obsidian allows. */
function asWritten(tags: string[], written: string[]): string[] {
  const originals = groupBy(written, vaultTag)
  return tags.flatMap((tag) => originals.get(tag) ?? tag)
}

/** A vault's links name files, and ours name records: `[[Places/old-mill|the mill]]` becomes `[[Old Mill|the mill]]`. */
function relinker(notes: Map<string, Target>): (text: string) => string {
  const names = namesAmong(notes.values())
  // A file goes by its path and by every tail of it. Of two with one name, the one nearer the top has it.
  const files = new Map<string, Target>()
  for (const [path, note] of [...notes].sort(([a], [b]) => b.split('/').length - a.split('/').length)) {
    const steps = path.split('/')
    for (const from of steps.keys()) files.set(fileKey(steps.slice(from).join('/')), note)
  }
  const filed: Names = (key) => [files.get(fileKey(key)) ?? files.get(fold(titleOf(key))) ?? []].flat()
  return (text) =>
    replaceLinks(text, filed, (link) => {
      const note = link.qualifier ? null : link.target
      if (!note || readLink(link.source, names).target?.id === note.id) return link.source
      // Shown text that only repeats the name would not follow a rename.
      return linkTo(note, names, link.words === note.name ? { ...link, alias: '' } : link)
    })
}

/** Takes off the callout in which our own vaults keep a page's secrets. */
function splitSecrets(body: string): [notes: string, secrets: string] {
  const at = `\n${body}`.lastIndexOf(`\n${SECRETS_CALLOUT}\n`)
  if (at < 0) return [body, '']
  return [body.slice(0, at), body.slice(at + SECRETS_CALLOUT.length).replace(/^> ?/gm, '')]
}

function readNote(file: NamedFile, options: ReadOptions): Incoming<'notes'> {
  const { properties, body } = splitFrontMatter(cleanParagraph(decodeText(file, options.encoding).text))
  const {
    name,
    title = name,
    tags,
    written_tags: writtenTags,
    edition,
    revealed = edition === 'gm' ? 'false' : undefined,
    ...others
  } = properties
  if (edition !== undefined && edition !== 'gm' && edition !== 'player') others.edition = edition
  const [notes, callout] = splitSecrets(body)
  // Nobody can tell whether an unknown property is for players' eyes.
  const unknown = Object.keys(others).length > 0 ? stringify(others, { schema: 'failsafe' }) : ''
  const secrets = `${callout.trim()}\n\n${unknown}`.trim()
  // The first folder is the one that the GM chose, and says nothing about the note.
  const folders = file.name.split('/').slice(1, -1).map(cleanLine)
  return {
    row: null,
    values: {
      name: (typeof title === 'string' && cleanLine(title)) || titleOf(file.name),
      notes: notes.trimEnd(),
      tags: [...new Set([...asWritten(tagsIn(tags), tagsIn(writtenTags)), ...folders])].filter(Boolean),
      ...(revealed !== undefined && { revealed: revealed === 'true' }),
      ...(secrets && { secrets }),
    },
  }
}

/** One note for each Markdown file. `files` are named by their paths, with forward slashes. */
export async function readMarkdownNotes(files: NamedFile[], options: ReadOptions): Promise<Batch> {
  const batch = emptyBatch('Markdown notes', 'file')
  const visible = files.filter((file) => files.length === 1 || !isHidden(file))
  const pages = visible.filter(isMarkdown).sort(byName)
  const byPath = new Map<string, Target>()
  for (const [index, file] of pages.entries()) {
    options.onProgress?.(index / pages.length)
    const note = attempt(batch.problems, null, () => readNote(file, options))
    if (!note) continue
    // By path, since two folders may each hold a note of the same name.
    const id = `file-${(await sha256(new TextEncoder().encode(file.name))).slice(0, 32)}`
    batch.notes.push({ ...note, id })
    byPath.set(file.name, { table: 'notes', id, name: note.values.name })
  }
  const relinked = relinker(byPath)
  for (const { values } of batch.notes)
    for (const field of ['notes', 'secrets'] as const)
      if (values[field]) values[field] = relinked(values[field])
  const others = visible.length - pages.length
  const passedOver = `Passed over ${counted(others, 'file that is', 'files that are')} not Markdown.`
  if (others > 0) batch.problems.push(notice(passedOver))
  return batch
}
