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

/** What a page needs of the vault around it. Each function gives Markdown, or nothing if its subject is absent. */
export interface Vault {
  campaign: Campaign
  system?: RuleSystem
  forGm: boolean
  link(table: LinkedTable, id: Id | null | undefined): string
  embed(image: ImageRef | null, width?: number): string
  /** The GM's own Markdown, with its links led to the vault's files. */
  prose(text: string): string
}

/** Blocks of Markdown. Empty ones are dropped. */
export interface Page {
  body: string[]
  secrets?: string[]
}

type Fact = [label: string, markdown: string | false]

const facts = (...list: Fact[]): string =>
  list.flatMap(([label, value]) => (value ? `- **${escapeMarkdown(label)}:** ${value}` : [])).join('\n')

const customFacts = ({ custom }: Being | Location): Fact[] =>
  Object.entries(custom).map(([label, value]) => [label, escapeMarkdown(value)])

export const listed = (title: string, items: string[]): string =>
  items.length > 0 ? `## ${title}\n\n${items.map((item) => `- ${item}`).join('\n')}` : ''

/** Several lines may start with a fence or a list, which only the start of a line can open. */
const labelled = (label: string, markdown: string): string =>
  markdown && `**${label}.**${markdown.includes('\n') ? '\n\n' : ' '}${markdown}`

/** Indexes a table once, so that a vault takes no longer than its size. */
function grouped<R>(records: Iterable<R>, keysOf: (record: R) => (Id | null | undefined)[]): (id: Id) => R[] {
  const keyed = [...records].flatMap((record) => keysOf(record).map((key) => ({ key, record })))
  const groups = groupBy(keyed, ({ key }) => key)
  return (id) => groups.get(id)?.map(({ record }) => record) ?? []
}

function sheetBlocks({ campaign, forGm }: Vault, sheets: SystemSheet[], side: 'spirit' | 'mortal'): string[] {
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

function bondLine({ campaign, link }: Vault, bond: Bond): string {
  const parts = [
    `${upperFirst(bond.kind)}: ${link('spirits', bond.spiritId)} and ${link('mortals', bond.mortalId)}.`,
    escapeMarkdown(bond.terms),
    labelled('The spirit owes', escapeMarkdown(bond.spiritOwes)),
    labelled('The mortal owes', escapeMarkdown(bond.mortalOwes)),
    bond.due !== null && labelled('Due', escapeMarkdown(formatTime(campaign.settings.calendar, bond.due))),
  ]
  return parts.filter(Boolean).join(' ')
}

const ownVeil = (
  { campaign, forGm }: Vault,
  { base, shift, holy, sacred, dark, condition }: Location | Zone,
): Fact[] =>
  forGm
    ? [
        ['Base Veil', base !== null && upperFirst(String(base))],
        ['Shift', shift !== 0 && signed(shift)],
        ['Ground', [holy && 'Holy', sacred && 'Sacred', dark && 'Dark'].filter(Boolean).join(', ')],
        [
          'Applies',
          condition !== null && escapeMarkdown(describeCondition(campaign.settings.calendar, condition)),
        ],
      ]
    : []

/** What the page of each kind of record says, beside the record's own notes and secrets. */
export function pageWriters(vault: Vault): { [T in LinkedTable]: (record: RecordOf<T>) => Page } {
  const { campaign, system, forGm, link, embed, prose } = vault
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
  const bondList = (id: Id): string =>
    listed(
      'Bonds',
      bonds(id).map((bond) => bondLine(vault, bond)),
    )

  function readingAt({ id }: Location): string {
    const reading = readLocation(campaign, id)
    return escapeMarkdown(`DC ${reading.value} (${describeReading(reading)})`)
  }

  return {
    locations: (location) => ({
      body: [
        facts(
          ['Inside', link('locations', location.parentId)],
          ['Map', link('maps', location.pin?.mapId)],
          ['Veil', forGm && readingAt(location)],
          ...ownVeil(vault, location),
          ...customFacts(location),
        ),
        listed('Places within', within(location.id)),
        listed('Spirits', haunting(location.id)),
        listed('Mortals', living(location.id)),
        listed(
          'Crossings',
          crossings(location.id).map(({ name, fromId, toId, oneWay }) =>
            `${link('locations', fromId)} ${oneWay ? '→' : '↔'} ${link('locations', toId)} ${escapeMarkdown(name)}`.trim(),
          ),
        ),
      ],
      secrets: [labelled('Among spirits', escapeMarkdown(location.spiritName))],
    }),
    spirits: (spirit) => ({
      body: [
        embed(spirit.portrait, 200),
        facts(
          ['Kind', escapeMarkdown(upperFirst(nameOf(spirit.kind, campaign)))],
          ['Haunt', link('locations', spirit.locationId)],
          ['Attitude', escapeMarkdown(upperFirst(spirit.attitude))],
          ['Destroyed', spirit.ended ? 'Yes' : ''],
          ...customFacts(spirit),
        ),
        labelled('Looks', prose(spirit.looks)),
        ...sheetBlocks(
          vault,
          system ? [shownSheet(campaign, spirit, system) ?? []].flat() : sheetsOf(spirit),
          'spirit',
        ),
        bondList(spirit.id),
      ],
      secrets: [
        labelled('True name', escapeMarkdown(spirit.trueName)),
        labelled('Among spirits', escapeMarkdown(spirit.spiritName)),
        labelled('Wants', prose(spirit.wants)),
        labelled('Taboo', prose(spirit.taboo)),
      ],
    }),
    mortals: (mortal) => ({
      body: [
        embed(mortal.portrait, 200),
        facts(
          ['Role', mortal.role.toUpperCase()],
          ['Found at', link('locations', mortal.locationId)],
          ['Dead', mortal.ended ? 'Yes' : ''],
          ...customFacts(mortal),
        ),
        ...sheetBlocks(vault, sheetsOf(mortal), 'mortal'),
        bondList(mortal.id),
      ],
    }),
    zones: (zone) => ({
      body: [
        facts(
          ['Map', link('maps', zone.mapId)],
          ['Terrain', upperFirst(zone.terrain ?? '')],
          ...ownVeil(vault, zone),
        ),
      ],
      secrets: [labelled('Among spirits', escapeMarkdown(zone.spiritName))],
    }),
    maps: ({ id, background, locationId }) => ({
      body: [
        forGm && background?.kind === 'image' ? embed(background.image) : '',
        facts(['Opened by', link('locations', locationId)]),
        listed('Locations', pinnedOn(id)),
        listed('Zones', zonesOn(id)),
      ],
    }),
    notes: () => ({ body: [] }),
  }
}
