import { upperFirst } from 'es-toolkit'
import { describeCondition, formatTime } from '@shared/world/calendar'
import type { Being, Bond, Campaign, Id, ImageRef, Location, RecordOf, Zone } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { namesOf, type LinkedTable } from '@shared/world/prose'
import { nameOf, rulesOf, type RuleSystem } from '@shared/rules'
import { inPlainWords, sheetsOf, shownSheet, type SystemSheet } from '@shared/systems'
import { byName, signed } from '@shared/base/text'
import { describeReading, readLocation } from '@shared/world/veil'
import { inEdition } from '@shared/players/edition'
import { escapeMarkdown, statblockBlocks } from '../statblocks/markdown'
import type { VaultLayout } from './layout'

/** What a page needs of the vault around it. Each function gives Markdown, or nothing if its subject is absent. */
export interface VaultContext {
  campaign: Campaign
  layout: VaultLayout
  system?: RuleSystem
  forGm: boolean
  link(table: LinkedTable, id: Id | null | undefined): string
  embed(image: ImageRef | null, width?: number): string
  /** The GM's own Markdown, with its links led to the vault's files. */
  prose(text: string): string
}

/** Blocks of Markdown. Empty ones are dropped. */
export interface VaultPage {
  /** What comes before the record's details. */
  lead?: string[]
  sections?: string[]
}

export type Fact = [label: string, markdown: string | false]

export const facts = (...list: Fact[]): string =>
  list.flatMap(([label, value]) => (value ? `- **${escapeMarkdown(label)}:** ${value}` : [])).join('\n')

const customFacts = ({ custom }: Being | Location): Fact[] =>
  Object.entries(custom).map(([label, value]) => [label, escapeMarkdown(value)])

export const listSection = (title: string, items: string[]): string =>
  items.length > 0 ? `## ${title}\n\n${items.map((item) => `- ${item}`).join('\n')}` : ''

/** Several lines may start with a fence or a list, which only the start of a line can open. */
export const labelled = (label: string, markdown: string): string =>
  markdown && `**${label}.**${markdown.includes('\n') ? '\n\n' : ' '}${markdown}`

/** Indexes a table once, so that a vault takes no longer than its size. */
export function grouped<R>(
  records: Iterable<R>,
  keysOf: (record: R) => (Id | null | undefined)[],
): (id: Id) => R[] {
  const keyed = [...records].flatMap((record) => keysOf(record).map((key) => ({ key, record })))
  const groups = groupBy(keyed, ({ key }) => key)
  return (id) => groups.get(id)?.map(({ record }) => record) ?? []
}

function sheetBlocks(
  { campaign, forGm }: VaultContext,
  sheets: SystemSheet[],
  side: 'spirit' | 'mortal',
): string[] {
  return sheets.flatMap(({ system, sheet }) => {
    const written = system[side].statblock(sheet, rulesOf(campaign))
    const body = inEdition(inPlainWords(written, namesOf(campaign)), forGm ? 'gm' : 'player')
    const sections = body.sections.filter(({ entries }) => entries.length > 0)
    return [
      `## ${escapeMarkdown(system.name)}`,
      ...statblockBlocks({ ...body, sections, title: '', system: null }),
    ]
  })
}

function ownVeil({ campaign, forGm }: VaultContext, place: Location | Zone): Fact[] {
  if (!forGm) return []
  const { base, shift, holy, sacred, dark, condition } = place
  const { calendar } = campaign.settings
  return [
    ['Base Veil', base !== null && upperFirst(String(base))],
    ['Shift', shift !== 0 && signed(shift)],
    ['Ground', [holy && 'Holy', sacred && 'Place of power', dark && 'Dark'].filter(Boolean).join(', ')],
    ['Applies', condition !== null && escapeMarkdown(describeCondition(calendar, condition))],
  ]
}

/** What the page of each kind of record says, beside the record's details, notes and secrets. */
export function pageWriters(vault: VaultContext): {
  [T in LinkedTable]?: (record: RecordOf<T>) => VaultPage
} {
  const { campaign, system, forGm, link, embed } = vault
  const linksBy = <R extends { id: Id; name: string }>(
    table: LinkedTable,
    records: ReadonlyMap<Id, R>,
    keyOf: (record: R) => Id | null | undefined,
  ): ((id: Id) => string[]) => {
    const group = grouped([...records.values()].sort(byName), (record) => [keyOf(record)])
    return (id) => group(id).map((record) => link(table, record.id))
  }
  const within = linksBy('locations', campaign.locations, ({ parentId }) => parentId)
  const pinnedOn = linksBy('locations', campaign.locations, ({ pin }) => pin?.mapId)
  const haunting = linksBy('spirits', campaign.spirits, ({ locationId }) => locationId)
  const living = linksBy('mortals', campaign.mortals, ({ locationId }) => locationId)
  const zonesOn = linksBy('zones', campaign.zones, ({ mapId }) => mapId)
  const crossings = grouped(campaign.crossings.values(), ({ fromId, toId }) => [fromId, toId])
  const bonds = grouped(campaign.bonds.values(), ({ spiritId, mortalId }) => [spiritId, mortalId])

  function readingAt({ id }: Location): string {
    const reading = readLocation(campaign, id)
    return escapeMarkdown(`DC ${reading.value} (${describeReading(reading)})`)
  }

  function bondLine(bond: Bond): string {
    const parts = [
      `${upperFirst(bond.kind)}: ${link('spirits', bond.spiritId)} and ${link('mortals', bond.mortalId)}.`,
      escapeMarkdown(bond.terms),
      labelled('The spirit owes', escapeMarkdown(bond.spiritOwes)),
      labelled('The mortal owes', escapeMarkdown(bond.mortalOwes)),
      bond.due !== null && labelled('Due', escapeMarkdown(formatTime(campaign.settings.calendar, bond.due))),
    ]
    return parts.filter(Boolean).join(' ')
  }

  const beingPage = (being: Being, sheets: string[], ...own: Fact[]): VaultPage => ({
    lead: [facts(...own, ...customFacts(being))],
    sections: [...sheets, listSection('Bonds', bonds(being.id).map(bondLine))],
  })

  return {
    locations: (location) => ({
      lead: [
        facts(
          ['Inside', link('locations', location.parentId)],
          ['Map', link('maps', location.pin?.mapId)],
          ['Veil', forGm && readingAt(location)],
          ...ownVeil(vault, location),
          ...customFacts(location),
        ),
      ],
      sections: [
        listSection('Places within', within(location.id)),
        listSection('Spirits', haunting(location.id)),
        listSection('Mortals', living(location.id)),
        listSection(
          'Crossings',
          crossings(location.id).map(({ name, fromId, toId, oneWay }) =>
            `${link('locations', fromId)} ${oneWay ? '→' : '↔'} ${link('locations', toId)} ${escapeMarkdown(name)}`.trim(),
          ),
        ),
      ],
    }),
    spirits: (spirit) =>
      beingPage(
        spirit,
        sheetBlocks(
          vault,
          system ? [shownSheet(campaign, spirit, system) ?? []].flat() : sheetsOf(spirit, campaign),
          'spirit',
        ),
        ['Kind', escapeMarkdown(upperFirst(nameOf(spirit.kind, campaign)))],
        ['Found at', link('locations', spirit.locationId)],
        ['Attitude', escapeMarkdown(upperFirst(spirit.attitude))],
        ['Destroyed', spirit.ended && 'Yes'],
      ),
    mortals: (mortal) =>
      beingPage(
        mortal,
        sheetBlocks(vault, sheetsOf(mortal, campaign), 'mortal'),
        ['Role', mortal.role.toUpperCase()],
        ['Found at', link('locations', mortal.locationId)],
        ['Dead', mortal.ended && 'Yes'],
      ),
    zones: (zone) => ({
      lead: [
        facts(
          ['Map', link('maps', zone.mapId)],
          ['Terrain', upperFirst(zone.terrain ?? '')],
          ...ownVeil(vault, zone),
        ),
      ],
    }),
    maps: ({ id, background, locationId }) => ({
      lead: [
        forGm && background?.kind === 'image' ? embed(background.image) : '',
        facts(['Opened by', link('locations', locationId)]),
      ],
      sections: [listSection('Locations', pinnedOn(id)), listSection('Zones', zonesOn(id))],
    }),
  }
}
