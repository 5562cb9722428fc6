import { upperFirst } from 'es-toolkit'
import { compareText, signed } from '@shared/base/text'
import {
  isRef,
  TABLES,
  targetOf,
  type Id,
  type Minutes,
  type Plot,
  type PlotStep,
  type RecordField,
  type RecordOf,
  type RefTo,
  type Sighting,
} from '@shared/campaign'
import { cluesFrom, cluesOf } from '@shared/story/clues'
import { claimsOver, tieInWords, tiesOf, type Tie } from '@shared/story/courts'
import { describeEffect, describeTrigger, scheduleOf, stepsOf } from '@shared/story/plots'
import { whatWasSeen } from '@shared/story/sightings'
import { describeDuration, describeRecurrence, formatTime } from '@shared/world/calendar'
import { addressOf, isLinked, type LinkedTable } from '@shared/world/prose'
import { cleanLine } from '../../clean-text'
import { escapeMarkdown } from '../statblocks/markdown'
import {
  facts,
  grouped,
  labelled,
  listSection,
  type Fact,
  type VaultContext,
  type VaultPage,
} from './vault-pages'

const inLine = (text: string): string => escapeMarkdown(cleanLine(text))

const linkTo = ({ link }: VaultContext, { table, id }: RefTo<string>): string =>
  isLinked(table) ? link(table, id) : ''

const timeIn = ({ campaign }: VaultContext, at: Minutes): string =>
  inLine(formatTime(campaign.settings.calendar, at))

/** A choice, a time or references. Any other field gives nothing. */
function factOf(vault: VaultContext, field: RecordField, record: object): string {
  const value: unknown = Reflect.get(record, field.key)
  if (field.type === 'choice') return field.options.find((option) => option.value === value)?.label ?? ''
  if (field.type === 'time') return typeof value === 'number' ? timeIn(vault, value) : ''
  const refs: unknown[] = Array.isArray(value) ? value : [targetOf(field, record)]
  return refs
    .filter(isRef)
    .map((ref) => linkTo(vault, ref))
    .join(', ')
}

/** What a table's descriptor can say of a record, beside the details, notes and secrets that every page has. */
function describedPage(
  vault: VaultContext,
  table: LinkedTable,
  record: object,
  ...own: Fact[]
): Required<VaultPage> {
  // In the player edition a hidden field holds its default, which would read as a fact.
  const fields = TABLES[table].fields.filter(
    ({ key, detail, players }) => (vault.forGm || players) && !detail && key !== 'notes' && key !== 'secrets',
  )
  return {
    lead: [facts(...fields.map((field): Fact => [field.label, factOf(vault, field, record)]), ...own)],
    sections: fields.flatMap(({ key, type, label }) => {
      const text = type === 'paragraph' && vault.prose(Reflect.get(record, key))
      return text ? [`## ${label}`, text] : []
    }),
  }
}

function fateOf(vault: VaultContext, { id, outcome }: PlotStep): Fact {
  if (outcome) return [upperFirst(outcome.kind), timeIn(vault, outcome.at)]
  const { at = null, reason = '' } = scheduleOf(vault.campaign).byStep.get(id) ?? {}
  return at === null ? ['Cannot happen', inLine(reason)] : ['If nobody intervenes', timeIn(vault, at)]
}

function stepBlocks(vault: VaultContext, plot: Plot, step: PlotStep, index: number): string[] {
  const { campaign, link, prose } = vault
  return [
    `## ${index + 1}. ${inLine(step.name)}`,
    facts(
      ['When', inLine(describeTrigger(campaign, plot, step.trigger, index === 0))],
      fateOf(vault, step),
      ['Where', link('locations', step.locationId)],
      ...step.effects.map((effect): Fact => ['Effect', inLine(describeEffect(campaign, effect))]),
    ),
    prose(step.words),
    labelled('Omen', prose(step.omen)),
  ]
}

const clueLine = ({ link }: VaultContext, { id, foundAt }: RecordOf<'clues'>): string =>
  `${link('clues', id)}${foundAt === null ? '' : ' (found)'}`

/** What the page of each of the story's records says. */
export function storyWriters(vault: VaultContext): {
  [T in LinkedTable]?: (record: RecordOf<T>) => VaultPage
} {
  const { campaign } = vault
  return {
    courts: (court) => describedPage(vault, 'courts', court),
    clues: (clue) => describedPage(vault, 'clues', clue),
    truths: ({ id }) => ({
      sections: [
        listSection(
          'Clues',
          cluesOf(campaign, id).map((clue) => clueLine(vault, clue)),
        ),
      ],
    }),
    plots: (plot) => ({
      ...describedPage(vault, 'plots', plot),
      sections: stepsOf(campaign, plot.id).flatMap((step, index) => stepBlocks(vault, plot, step, index)),
    }),
    sessions: (session) =>
      describedPage(
        vault,
        'sessions',
        session,
        ...(['visited', 'appeared', 'revealed', 'found'] as const).map((kind): Fact => [
          upperFirst(kind),
          session.beats.flatMap((each) => (each.kind === kind && linkTo(vault, each.what)) || []).join(', '),
        ]),
      ),
    events: (event) =>
      describedPage(
        vault,
        'events',
        event,
        ['When', inLine(upperFirst(describeRecurrence(campaign.settings.calendar, event.when)))],
        ['Lasts', describeDuration(event.duration)],
        ['Shift', event.shift !== 0 && signed(event.shift)],
      ),
  }
}

const tieLine = (vault: VaultContext, { from, label, to, revealed }: Tie): string =>
  `${linkTo(vault, from)} ${inLine(label)} ${linkTo(vault, to)}${revealed ? '' : ' (secret)'}`

export const relationLines = (vault: VaultContext): string[] =>
  [...vault.campaign.relations.values()]
    .sort((a, b) => compareText(tieInWords(vault.campaign, a), tieInWords(vault.campaign, b)))
    .map((relation) => tieLine(vault, relation))

/** Gives the sections in which the story touches any record's page. */
export function storySections(vault: VaultContext): (record: RefTo<LinkedTable>) => string[] {
  const { campaign, link } = vault
  const plotsOf = grouped(campaign.plots.values(), ({ owner }) => [owner && addressOf(owner)])
  const stepsAt = grouped(campaign.plotSteps.values(), ({ locationId }) => [locationId])
  const sightings = [...campaign.sightings.values()].sort((a, b) => a.at - b.at)
  const sightingsOf = grouped(sightings, ({ spiritId }) => [spiritId])
  const sightingsAt = grouped(sightings, ({ locationId }) => [locationId])

  function sightingLine({ at, level, spiritId, locationId, witnessId }: Sighting): string {
    const [place, witness] = [link('locations', locationId), link('mortals', witnessId)]
    const what = `${upperFirst(level)} of ${link('spirits', spiritId)}`
    return `**${timeIn(vault, at)}.** ${what}${place && ` at ${place}`}${witness && `, seen by ${witness}`}.`
  }

  function sightingLines(table: LinkedTable, id: Id): string[] {
    if (table === 'locations') return sightingsAt(id).map(sightingLine)
    const own = table === 'spirits' ? sightingsOf(id) : []
    return own.map((sighting) => `${sightingLine(sighting)} ${inLine(whatWasSeen(campaign, sighting))}`)
  }

  return ({ table, id }) => {
    // A note's page is read back as the note itself, revealed or not, so it holds nothing else.
    if (table === 'notes') return []
    const claims = table === 'locations' || table === 'zones' ? claimsOver(campaign, { table, id }) : []
    const clues =
      table === 'locations' || table === 'spirits' || table === 'mortals'
        ? cluesFrom(campaign, { table, id })
        : []
    const steps = table === 'locations' ? stepsAt(id) : []
    return [
      listSection(
        'Territory of',
        claims.map(({ court }) => link('courts', court.id)),
      ),
      listSection(
        table === 'courts' ? 'Members and relations' : 'Relations',
        tiesOf(campaign, { table, id }).map((tie) => tieLine(vault, tie)),
      ),
      listSection('Plots', [
        ...plotsOf(addressOf({ table, id })).map((plot) => link('plots', plot.id)),
        ...steps.map(({ plotId, name }) => `${link('plots', plotId)}: ${inLine(name)}`),
      ]),
      listSection(
        'Clues to be had',
        clues.map((clue) => clueLine(vault, clue)),
      ),
      listSection('Sightings', sightingLines(table, id)),
    ]
  }
}
