import { z } from 'zod'
import { defineTable, field, idOf, refTo } from '../descriptor'
import { line } from './fields'

/** What a vault's page can become. */
export const PAGE_TABLES = ['locations', 'spirits', 'mortals', 'courts', 'sessions', 'notes'] as const
export type PageTable = (typeof PAGE_TABLES)[number]

const FILE_TABLES = [...PAGE_TABLES, 'pictures'] as const

/** The GM's word on what the pages in a folder, or with a tag, become. */
export const pageChoice = z.object({
  by: z.enum(['folder', 'tag']),
  /** A folder's path in the vault, which is blank for the top, or a tag in lower case. */
  name: z.string(),
  becomes: z.enum(PAGE_TABLES),
})
export type PageChoice = z.infer<typeof pageChoice>

/** A page as one import had it. Its source is null if it was written in a copy that was never imported. */
const pageVersion = z.object({ path: z.string(), source: z.string().nullable(), copy: z.string() })
export type PageVersion = z.infer<typeof pageVersion>

/** One file of a vault, as it was when it was last imported. */
export const vaultFileTable = defineTable({
  noun: 'vault file',
  fields: {
    id: idOf('vaultFiles'),
    /** The name of the folder that was imported. */
    vault: z.string(),
    /** Within that folder, with forward slashes. */
    path: z.string(),
    readAs: z.enum(FILE_TABLES).default('notes'),
    /** What it became. The row outlives that, so that another import does not bring it back. */
    record: refTo(FILE_TABLES).nullable().default(null),
    /** A page's exact text, or its bytes in base 64 if it has an `encoding`. A picture has none. */
    source: z.string().default(''),
    /** How a page that is not UTF-8 was read. */
    encoding: field(line.nullable().default(null), { searched: false }),
    /** Fingerprints of the versions before this one, which another copy of the vault may still hold. */
    earlier: z.array(z.string()).default([]),
    /** The first of those versions and the latest few, oldest first. */
    previous: z.array(pageVersion).default([]),
    /** Which of our exports, or which folder, this version was written in. Blank for the vault's own folder. */
    copy: z.string().default(''),
    /** Whether we made the page out of another program's file, so that no vault has it. */
    converted: z.boolean().default(false),
  },
})
export type VaultFile = z.infer<typeof vaultFileTable.schema>
