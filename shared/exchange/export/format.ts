import type { Being, BeingTable, Campaign, Id, ImageRef, Minutes, Mortal, Spirit } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import { inEdition } from '@shared/players/edition'
import type { RuleSystem, Statblock, StatRow, StatSection } from '@shared/rules'
import { customSections, statblockOf } from '@shared/systems'
import { formatNumber } from '@shared/base/text'
import { namesOf } from '@shared/world/prose'
import { ownFenceIn } from '../statblock-fences'
import { withEmbeddedPages } from './embeds'

export const EDITION_NAMES = { gm: 'GM edition', player: 'Player edition' }
export type Edition = keyof typeof EDITION_NAMES

export const PAPERS = ['a4', 'letter'] as const
export type Paper = (typeof PAPERS)[number]

export const LAYOUTS = ['bestiary', 'cards'] as const
export type PdfLayout = (typeof LAYOUTS)[number]

/** Files by their paths, with forward slashes. */
export type Folder = Map<string, string | Uint8Array>

/** Text can be copied and piped. A folder is saved as it is, or as a zip. */
export type Output = string | Uint8Array | Folder

export interface EncodedPicture {
  type: string
  bytes: Uint8Array
}

/** A whole map, or a location's surroundings. */
export type MapView = { mapId: Id } | { locationId: Id }

export interface ExportRequest {
  /** Already cut down to the player edition, if that is the one being made. */
  campaign: Campaign
  /** Printed on the pages. The player edition also drops secret sections. */
  edition?: Edition
  spirits: readonly Spirit[]
  /** Given in place of spirits. Only a prep packet or a pack has both. */
  mortals?: readonly Mortal[]
  /** Converts where a spirit has no sheet in this system. Without it, each spirit shows its first sheet. */
  system?: RuleSystem
  locationId?: Id | null
  mapId?: Id | null
  /** The latest with a recap, unless given. */
  sessionId?: Id | null
  /** The campaign's clock, unless given. */
  time?: Minutes
  paper?: Paper
  layout?: PdfLayout
  /** Originals, by hash. */
  images?: ReadonlyMap<string, Uint8Array>
  /** By the hash of the original. A being whose portrait is not here goes without. */
  portraits?: ReadonlyMap<string, EncodedPicture>
  /** A whole picture that is safe to put in a page, unless its file is missing. */
  loadPicture?: (image: ImageRef) => Promise<EncodedPicture | undefined>
  /** Draws a map for this edition, if the host can. */
  drawMap?: (view: MapView) => Promise<EncodedPicture | undefined>
  /** Told when the output lacks something that it must have to be whole. */
  onLoss?: (message: string) => void
  /** Told of anything that the format cannot carry. */
  onWarning?: (message: string) => void
  /** `done` runs from 0 to 1 in each stage that can measure itself. */
  onProgress?: (stage: string, done?: number) => void
}

export interface IllustratedStatblock extends Statblock {
  portrait?: EncodedPicture
}

export const beingsOf = ({ spirits, mortals = [] }: ExportRequest): Being[] => [...spirits, ...mortals]

/** Whom the export is of, as its title calls them. */
export const tableIn = ({ spirits, mortals }: ExportRequest): BeingTable =>
  mortals && spirits.length === 0 ? 'mortals' : 'spirits'

/** The block with which a vault offers one of a page's own creature to its initiative tracker. */
const LONE_ENCOUNTER = /^```encounter(?:-table)?\nname: (.+)\ncreatures:\n *- 1: \1\n```$/m

/** A vault's page keeps the `statblock` block that its sheet was read from, which would print as code. */
export function notesBesideSheet({ notes, sheets }: Being): string {
  const fence = Object.keys(sheets).length > 0 && ownFenceIn(notes)
  if (!fence) return notes
  const lines = notes.split('\n')
  return [...lines.slice(0, fence.firstLine - 1), ...lines.slice(fence.lastLine)]
    .join('\n')
    .replace(LONE_ENCOUNTER, '')
}

export function statblockFor(request: ExportRequest, being: Being): IllustratedStatblock {
  const { campaign, system, edition, portraits } = request
  const statblock = inEdition(
    statblockOf(campaign, { ...being, notes: notesBesideSheet(being) }, system),
    edition,
  )
  return {
    ...statblock,
    sections: statblock.sections.map((section) => withEmbeddedPages(section, campaign)),
    portrait: being.portrait ? portraits?.get(being.portrait.hash) : undefined,
  }
}

/** A sheetless being's statblock, with its custom fields as the last section in place of the last rows. */
export function withCustomApart(request: ExportRequest, being: Being, statblock: Statblock): Statblock {
  const [custom] = customSections(being, namesOf(request.campaign))
  if (!custom) return statblock
  const rows = statblock.rows.slice(0, -custom.entries.length)
  return inEdition({ ...statblock, rows, sections: [...statblock.sections, custom] }, request.edition)
}

export const statblocksOf = (request: ExportRequest): IllustratedStatblock[] =>
  beingsOf(request).map((being, index, { length }) => {
    request.onProgress?.('Working out statblocks', index / length)
    return statblockFor(request, being)
  })

export const editionName = ({ edition = 'gm' }: ExportRequest): string => EDITION_NAMES[edition]

/** The line under a title: what the being is, and under which rule system. */
export const statblockByline = ({ subtitle, system }: Statblock): string =>
  [subtitle, system].filter(Boolean).join(' · ')

/** Without colour, only its heading can say that a section is secret, to a reader or to another campaign. */
export const sectionHeading = ({ title, secret }: StatSection): string =>
  secret && title !== 'Secrets' ? `${title} (secret)` : title

/** Whether two such rows fit on one line of a column. */
export const isShortRow = ({ label, value }: StatRow): boolean => label.length + value.length <= 26

/** The colours of a printed page, which follow no theme. */
export const INK = {
  text: '#231f1a',
  muted: '#665c4e',
  rubric: '#7a2e1d',
  secret: '#693f92',
  rule: '#cdbfa3',
  highlight: '#fbf0b4',
  tint: '#f7f1e3',
  band: '#ede2c8',
}

/** Why so many cannot be printed, if they cannot: a PDF or a set of pictures is laid out whole in memory. */
export function tooManyToPrint(
  request: ExportRequest,
  remedy = 'Export them in parts, or as a web page.',
): string | undefined {
  const { length } = beingsOf(request)
  const whom = request.spirits.length && request.mortals?.length ? 'spirits and mortals' : tableIn(request)
  return length > LIMITS.printedSpirits
    ? `One export can print ${formatNumber(LIMITS.printedSpirits)} ${whom}, and this has ${formatNumber(length)}. ${remedy}`
    : undefined
}
