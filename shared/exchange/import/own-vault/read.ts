import { partition, pickBy } from 'es-toolkit'
import { lastPart } from '@shared/base/paths'
import { sha256 } from '@shared/archive/container'
import { groupBy } from '@shared/base/group-by'
import { readImageHeader } from '@shared/base/images'
import type { ImageRef } from '@shared/campaign'
import { fold } from '@shared/base/text'
import type { NamedFile } from '@shared/host'
import { isLinked, type LinkedTable } from '@shared/world/prose'
import { splitPageData, type Carried, type ImportedData, type PageData } from '../../page-data'
import { attemptFile, inFile, notice, type Problem } from '../batch'
import { isMarkdown } from '../file-names'
import { fingerprint } from '../plan/fingerprint'
import { stemOf } from '../vault/paths'
import { partsOf, writtenParts, type Parts } from './parts'

/** A record as it was exported, and what has since been edited on its page. */
export interface OwnPage extends Carried {
  table: LinkedTable
  path: string
  edits: Partial<Omit<Parts, 'derived'>>
}

/** What our own export put in a vault. */
export interface OwnVault {
  pages: OwnPage[]
  records: Carried[]
  imported: ImportedData[]
  /** The pictures that were added in Veilkeeper, by their files' names. */
  attachments: { name: string; image: ImageRef }[]
}

function ownPage(
  path: string,
  text: string,
  subject: NonNullable<PageData['subject']>,
  problems: Problem[],
): OwnPage {
  const { table, values, file, written } = subject
  const parts = partsOf(path, text)
  const now = writtenParts(parts)
  const { derived, ...edits } = pickBy(parts, (_, key) => now[key] !== written[key])
  if (derived !== undefined) {
    const message = 'What was changed above its notes is not read. Change that in Veilkeeper.'
    problems.push(inFile(path, notice(message)))
  }
  const isRenamed = stemOf(path).normalize() !== file.normalize()
  return { table, values, path, edits: { ...(isRenamed && { name: stemOf(path) }), ...edits } }
}

/** A page that was copied in the vault carries the first one's id, and is a record of its own. */
function withCopiesApart(pages: OwnPage[]): OwnPage[] {
  const twins = groupBy(pages, ({ table, values }) => `${table}/${values.id}`)
  return [...twins.values()].flatMap((same) =>
    same
      .toSorted((a, b) => Number('name' in a.edits) - Number('name' in b.edits))
      .map((page, index) =>
        index === 0
          ? page
          : { ...page, values: { ...page.values, id: `copy-${fingerprint([page.values.id, page.path])}` } },
      ),
  )
}

/** Takes the pages and attachments that were made in Veilkeeper out of a vault's files. */
export async function takeOwnFiles(
  files: NamedFile[],
  { images, problems }: { images: Map<string, Uint8Array>; problems: Problem[] },
): Promise<{ own?: OwnVault; rest: NamedFile[] }> {
  const [pages, carried]: [OwnPage[], PageData[]] = [[], []]
  const decoder = new TextDecoder()
  const isForeign = ({ name, bytes }: NamedFile): boolean => {
    const split = splitPageData(decoder.decode(bytes))
    if (!split) return true
    carried.push(split.data)
    if (split.data.subject) pages.push(ownPage(name, split.page, split.data.subject, problems))
    return false
  }
  const left = files.filter(
    (file) => !isMarkdown(file) || attemptFile(problems, file.name, () => isForeign(file)),
  )
  if (carried.length === 0) return { rest: left }

  const names = new Set(carried.flatMap(({ attachments }) => attachments.map(fold)))
  const [attached, rest] = partition(left, ({ name }) => names.has(fold(lastPart(name))))
  const attachments: OwnVault['attachments'] = []
  for (const { name: path, bytes } of attached) {
    const [name, hash] = [lastPart(path), await sha256(bytes)]
    attemptFile(problems, path, () => {
      attachments.push({ name, image: { hash, ...readImageHeader(bytes, name) } })
      images.set(hash, bytes)
    })
  }
  const records = carried.flatMap((data) => data.records).filter(({ table }) => !isLinked(table))
  return {
    rest,
    own: {
      pages: withCopiesApart(pages),
      records,
      attachments,
      imported: carried.flatMap((data) => data.imported),
    },
  }
}
