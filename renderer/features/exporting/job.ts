import { partition } from 'es-toolkit'
import { whoIsHere } from '@shared/world/maps'
import { isWithin, type Campaign, type Id, type Minutes, type Spirit } from '@shared/campaign'
import {
  EDITION_NAMES,
  shortened,
  tooManyToPrint,
  type Edition,
  type Layout,
  type Output,
  type Paper,
} from '@shared/exchange/export'
import { rulesOf } from '@shared/rules'
import { byName, counted } from '@shared/base/text'
import type { Subject } from './request'

/** The one statblock format that needs a browser, so the command has none like it. */
export const PICTURE_FORMAT = { id: 'png', label: 'Picture (PNG)', extension: 'png' }

export interface Choices {
  subject: Subject
  edition: Edition
  scope: 'chosen' | 'location' | 'all'
  locationId: Id | null
  mapId: Id | null
  time: Minutes
  formatId: string
  systemId: string | null
  layout: Layout
  paper: Paper
}

/** One export, in a form that can be sent to a worker. */
export interface Job extends Choices {
  /** Already cut down to the edition. */
  campaign: Campaign
  spiritIds: Id[]
  /** A preview does without original images. */
  preview?: boolean
}

export interface Result {
  output: Output
  /** Of the output itself; a folder's is that of the zip that it is saved as. */
  extension: string
  warnings: string[]
}

export interface Progress {
  stage: string
  done?: number
}

export function spiritsFor(campaign: Campaign, choices: Choices, chosen: readonly Id[]): Spirit[] {
  const { subject, scope, locationId } = choices
  if (subject === 'packet')
    return locationId
      ? whoIsHere(campaign, { locationId }, rulesOf(campaign)).map(({ spirit }) => spirit)
      : []
  if (subject !== 'statblocks') return []
  if (scope === 'chosen') return chosen.flatMap((id) => campaign.spirits.get(id) ?? [])
  return [...campaign.spirits.values()]
    .filter((spirit) => scope === 'all' || isWithin(campaign, spirit.locationId, locationId ?? ''))
    .sort(byName)
}

/** The spirits that the GM's edition of an export has and the players' lacks, by the reason. */
export interface LeftOut {
  unmet: number
  /** Revealed, but haunting a place that is not. */
  unplaced: number
}

export function leftOutOf(job: Job, whole: Campaign, chosen: readonly Id[]): LeftOut {
  const kept = new Set(job.spiritIds)
  const missing = spiritsFor(whole, job, chosen).filter(({ id }) => !kept.has(id))
  const [unplaced, unmet] = partition(missing, ({ id }) => job.campaign.spirits.has(id))
  return { unmet: unmet.length, unplaced: unplaced.length }
}

const leftOutAs = (count: number, reason: string): string =>
  count > 0 ? `${counted(count, 'spirit is', 'spirits are')} left out, as players ${reason}.` : ''

export const describeLeftOut = ({ unmet, unplaced }: LeftOut): string =>
  [
    leftOutAs(unmet, `have not met ${unmet === 1 ? 'it' : 'them'}`),
    leftOutAs(unplaced, `do not know that ${unplaced === 1 ? 'it is' : 'they are'} here`),
  ]
    .join(' ')
    .trim()

/** Why there is nothing to export, and what to do about it. */
export function obstacleTo(job: Job, leftOut: LeftOut): string | undefined {
  const { subject, scope, campaign, locationId, mapId, spiritIds, formatId } = job
  const unrevealed = (noun: string): string =>
    `This ${noun} is not revealed, so it has no player edition. Reveal it in the Atlas first.`
  if (subject === 'geojson' && !mapId) return 'There is no map yet. Make one in the Atlas.'
  if (subject === 'geojson') return campaign.maps.has(mapId) ? undefined : unrevealed('map')
  if (subject === 'packet' || (subject === 'statblocks' && scope === 'location')) {
    if (!locationId) return 'Choose a location.'
    if (!campaign.locations.has(locationId)) return unrevealed('location')
  }
  if (subject !== 'statblocks') return undefined
  if (spiritIds.length > 0)
    return ['pdf', PICTURE_FORMAT.id].includes(formatId) ? tooManyToPrint(spiritIds.length) : undefined
  if (leftOut.unplaced > 0) return `${describeLeftOut(leftOut)} Reveal the places within this one first.`
  if (leftOut.unmet > 0) return `${describeLeftOut(leftOut)} Reveal a spirit in the Roster first.`
  return scope === 'location'
    ? 'No spirit haunts this place.'
    : 'There are no spirits yet. Add one in the Roster.'
}

function titleOf({ subject, scope, campaign, locationId, mapId, spiritIds }: Job): string | undefined {
  const location = campaign.locations.get(locationId)?.name
  if (subject === 'packet') return `${location} packet`
  if (subject === 'vault') return `${campaign.settings.name} vault`
  if (subject === 'geojson') return campaign.maps.get(mapId)?.name
  if (spiritIds.length === 1) return campaign.spirits.get(spiritIds[0] as Id)?.name
  return `${scope === 'location' ? location : campaign.settings.name} spirits`
}

/** The edition is always in the name, and a long title is cut so that it stays there. */
export const fileNameOf = (job: Job, { extension }: Result): string =>
  `${shortened(titleOf(job) ?? '', 60)} (${EDITION_NAMES[job.edition]}).${extension}`

export const describeJob = ({ subject, spiritIds }: Job): string =>
  ({
    statblocks: spiritIds.length > 0 ? counted(spiritIds.length, 'statblock') : 'statblocks',
    packet: 'a prep packet',
    vault: 'an Obsidian vault',
    geojson: 'a map as GeoJSON',
  })[subject]
