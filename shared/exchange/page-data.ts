import { attempt } from 'es-toolkit'
import { z } from 'zod'
import { FORMAT_VERSION } from '@shared/archive/migrations'
import { InputError } from '@shared/base/errors'
import { PAGE_TABLES, TABLE_NAMES, type TableName } from '@shared/campaign'
import { LINKED_TABLES } from '@shared/world/prose'

/** What belongs to one copy of a campaign, and stays out of its vault. */
const LEFT_BEHIND: TableName[] = ['trash', 'unfinished', 'vaultFiles']
export const CARRIED_TABLES = TABLE_NAMES.filter((table) => !LEFT_BEHIND.includes(table))

const values = z.looseObject({ id: z.string() })

const pageData = z.object({
  /** The record whose page it is, with its file's name and a fingerprint of each part as it was written. */
  subject: z
    .object({
      table: z.enum(LINKED_TABLES),
      values,
      file: z.string(),
      written: z.record(z.string(), z.string()),
    })
    .optional(),
  /** Records that have no page of their own. */
  records: z.array(z.object({ table: z.enum(CARRIED_TABLES), values })).default([]),
  /** The GM's own pages, which carry no comment. */
  imported: z
    .array(
      z.object({
        table: z.enum(PAGE_TABLES),
        path: z.string(),
        /** The record's id, and whatever reading the page does not give. */
        values,
        /** A fingerprint of its text. Once that is edited, what it says wins over the values. */
        written: z.string(),
        /** If edits were written into it: the text that went out, and a fingerprint of the one that had come in. */
        sent: z.object({ text: z.string(), over: z.string() }).optional(),
        /** As in its row of `vaultFiles`. */
        earlier: z.array(z.string()).optional(),
        copy: z.string().optional(),
      }),
    )
    .default([]),
  /** The file names of the pictures that were added in Veilkeeper. */
  attachments: z.array(z.string()).default([]),
})

/** What a page of the GM's vault export carries, in a comment at its foot, so that it can be imported whole. */
export type PageData = z.infer<typeof pageData>
export type Carried = PageData['records'][number]
export type ImportedData = PageData['imported'][number]

/** Above this line, a page is written anew by each export. Below it are the record's notes and secrets. */
export const NOTES_MARK = '%% An import reads what is below this line. %%'

const COMMENT = /^%%veilkeeper (\d+) (.*)$/m

/** In a string, these would end the comment, or be taken by Obsidian for a link, a tag or HTML. */
const inert = (json: string): string =>
  json.replace(/\\.|[%#<`\u2028\u2029]/g, (mark) =>
    mark.length > 1 ? mark : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** Two brackets are parted by an escape in a string, and by a space in a list of lists. */
const unlinked = (json: string): string =>
  json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\[(?=\[)/g, (part) =>
    part === '[' ? '[ ' : part.replaceAll('[', '\\u005b'),
  )

export const pageComment = (data: z.input<typeof pageData>): string =>
  `%%veilkeeper ${FORMAT_VERSION} ${unlinked(inert(JSON.stringify(data)))}%%`

/** A page without its comment, and what that held. Nothing if it has none. */
export function splitPageData(text: string): { page: string; data: PageData } | undefined {
  const [comment, format, json = ''] = COMMENT.exec(text) ?? []
  if (!comment) return undefined
  if (Number(format) > FORMAT_VERSION) throw new InputError('It was exported by a newer Veilkeeper.')
  const { data } = pageData.safeParse(attempt((): unknown => JSON.parse(json.replace(/%%\s*$/, '')))[1])
  if (!data) throw new InputError('Its line that starts with %%veilkeeper is damaged. Delete that line.')
  return { page: text.replace(COMMENT, ''), data }
}
