import { partition, uniq } from 'es-toolkit'
import { isWithin, NOUNS, type Being, type BeingTable, type Campaign, type Id } from '@shared/campaign'
import {
  EDITION_NAMES,
  exportersIn,
  type Exporter,
  type ExportOption,
  type ExportRequest,
  type Output,
} from '@shared/exchange/export'
import { findBeing, isSpirit, tableOf } from '@shared/rules'
import { findSystem } from '@shared/systems'
import { byName, counted, shortened } from '@shared/base/text'

export interface ExportSettings extends Required<
  Pick<ExportRequest, 'edition' | 'locationId' | 'mapId' | 'sessionId' | 'time' | 'layout' | 'paper'>
> {
  subject: string
  formatId: string
  /** Whose statblocks are wanted. Only a `mixed` exporter takes both. */
  table: BeingTable | 'both'
  scope: 'chosen' | 'location' | 'all'
  systemId: string | null
}

/** One export, in a form that can be sent to a worker. */
export interface ExportJob extends ExportSettings {
  /** The campaign is already cut down to the edition, unless the exporter does that itself. */
  campaign: Campaign
  beingIds: Id[]
  /** A preview does without original images. */
  preview?: boolean
}

export interface ExportResult {
  output: Output
  /** A folder's extension is that of the zip that it is saved as. */
  extension: string
  warnings: string[]
}

export interface ExportProgress {
  stage: string
  done?: number
}

/** The remembered format, or the subject's first if it has no such format. */
export function exporterOf({ subject, formatId }: ExportSettings): Exporter {
  const formats = exportersIn('window', subject)
  return (formats.find(({ id }) => id === formatId) ?? formats[0]) as Exporter
}

export function asksFor(choices: ExportSettings, option: ExportOption): boolean {
  const { options = [] } = exporterOf(choices)
  const choosesByLocation = options.includes('spirits') && choices.scope === 'location'
  return options.includes(option) || (option === 'location' && choosesByLocation)
}

export function requestOf(job: ExportJob): ExportRequest {
  const [spirits, mortals] = partition(
    job.beingIds.map((id) => findBeing(job.campaign, id) as Being),
    isSpirit,
  )
  return {
    ...job,
    spirits,
    mortals: mortals.length > 0 ? mortals : undefined,
    system: findSystem(job.campaign, job.systemId),
    locationId: asksFor(job, 'location') ? job.locationId : null,
  }
}

const tablesIn = ({ table }: ExportSettings): BeingTable[] =>
  table === 'both' ? ['spirits', 'mortals'] : [table]

/** What one of the beings in the export is called. */
export const nounIn = (choices: ExportSettings): string =>
  tablesIn(choices)
    .map((table) => NOUNS[table])
    .join(' or ')

export function beingsFor(campaign: Campaign, choices: ExportSettings, chosen: readonly Id[]): Being[] {
  const { scope, locationId } = choices
  if (!asksFor(choices, 'spirits')) return exporterOf(choices).beings?.(campaign, choices) ?? []
  const tables = tablesIn(choices).map((table): ReadonlyMap<Id, Being> => campaign[table])
  if (scope === 'chosen') return chosen.flatMap((id) => tables.flatMap((beings) => beings.get(id) ?? []))
  return tables
    .flatMap((beings) => [...beings.values()])
    .filter((being) => scope === 'all' || isWithin(campaign, being.locationId, locationId ?? ''))
    .sort(byName)
}

/** The beings that the GM's edition of an export has and the players' lacks, by the reason. */
export interface LeftOut {
  /** What they are called: “spirit”, “mortal”, or both. */
  nouns: [one: string, several: string]
  unmet: number
  /** Revealed, but haunting a place that is not. */
  unplaced: number
}

export function leftOutOf(job: ExportJob, whole: Campaign, chosen: readonly Id[]): LeftOut {
  const kept = new Set(job.beingIds)
  const missing = beingsFor(whole, job, chosen).filter(({ id }) => !kept.has(id))
  const [unplaced, unmet] = partition(missing, ({ id }) => findBeing(job.campaign, id) !== undefined)
  const tables = uniq(missing.map(tableOf))
  const nouns: LeftOut['nouns'] = [tables.map((table) => NOUNS[table]).join(' or '), tables.join(' and ')]
  return { nouns, unmet: unmet.length, unplaced: unplaced.length }
}

const leftOutAs = ([one, several]: LeftOut['nouns'], count: number, reason: string): string =>
  count > 0 ? `${counted(count, `${one} is`, `${several} are`)} left out, as players ${reason}.` : ''

export const describeLeftOut = ({ nouns, unmet, unplaced }: LeftOut): string =>
  [
    leftOutAs(nouns, unmet, `have not met ${unmet === 1 ? 'it' : 'them'}`),
    leftOutAs(nouns, unplaced, `do not know that ${unplaced === 1 ? 'it is' : 'they are'} here`),
  ]
    .join(' ')
    .trim()

/** Why there is nothing to export, and what to do about it. */
export function obstacleTo(job: ExportJob, leftOut: LeftOut): string | undefined {
  const { scope, campaign, locationId, mapId, beingIds } = job
  const unrevealed = (noun: string): string =>
    `This ${noun} is not revealed, so it has no player edition. Reveal it in the Atlas first.`
  if (asksFor(job, 'map')) {
    if (!mapId) return 'There is no map yet. Make one in the Atlas.'
    if (!campaign.maps.has(mapId)) return unrevealed('map')
  }
  if (asksFor(job, 'location')) {
    if (!locationId) return 'Choose a location.'
    if (!campaign.locations.has(locationId)) return unrevealed('location')
  }
  if (beingIds.length > 0 || !asksFor(job, 'spirits')) return exporterOf(job).obstacle?.(requestOf(job))
  if (leftOut.unplaced > 0) return `${describeLeftOut(leftOut)} Reveal the places within this one first.`
  if (leftOut.unmet > 0) return `${describeLeftOut(leftOut)} Reveal a ${nounIn(job)} in the Roster first.`
  if (scope !== 'location') return `There are no ${tablesIn(job).join(' or ')} yet. Add one in the Roster.`
  return `No ${nounIn(job)} is found at this place.`
}

/** The edition is always in the name, and a long title is cut so that it stays there. */
export const fileNameOf = (job: ExportJob, { extension }: ExportResult): string =>
  `${shortened(exporterOf(job).title(requestOf(job)) ?? '', 60)} (${EDITION_NAMES[job.edition]}).${extension}`
