import { partition, upperFirst } from 'es-toolkit'
import { groupBy } from '@shared/base/group-by'
import type { Court, Membership, Plot, PlotStep, Relation, Subject } from '@shared/campaign'
import { playerView } from '@shared/players/edition'
import { membershipsOf, membersOf, relationsOf, startsAt } from '@shared/story/courts'
import { describeEffect, describeTrigger, scheduleOf, stepsOf } from '@shared/story/plots'
import { writtenEntries } from '@shared/systems'
import { formatTime } from '@shared/world/calendar'
import { namesOf } from '@shared/world/prose'
import { INK } from '../../format'
import type { Book } from '../book'
import type { Content, Words } from '../layout/content'
import { entryOf, factsOf, HOLE_FOR_ENTRY, proseOf, typed, type Fact } from './entry'

/** Players get a tie only if they know both of its ends too. */
function marked(book: Book, words: Words, tie: Membership | Relation): Words {
  const players = playerView(book.request.campaign)
  const ends: Subject[] =
    'courtId' in tie ? [{ table: 'courts', id: tie.courtId }, tie.member] : [tie.from, tie.to]
  const isKnown = tie.revealed && ends.every(({ table, id }) => players.knows(table, id))
  return isKnown ? words : { text: [words, ' (secret)'], color: INK.secret }
}

const ranked = (words: Words, rank: string): Words => (rank ? [words, ` as ${rank}`] : words)

/** A record's courts, and how it stands to others. A label is set apart, since it may be a noun such as “owner”. */
export function relationsAbout(book: Book, subject: Subject): Fact[] {
  const { campaign } = book.request
  const courts = membershipsOf(campaign, subject).map((each) =>
    marked(book, ranked(book.mention('courts', each.courtId), typed(book, each.rank)), each),
  )
  const [own, others] = partition(relationsOf(campaign, subject), (each) => startsAt(each, subject))
  const mention = ({ table, id }: Subject): Words => book.mention(table, id)
  const facts = [...groupBy(own, ({ label }) => label)].map(([label, relations]): Fact => [
    upperFirst(typed(book, label)),
    relations.map((each) => marked(book, mention(each.to), each)),
  ])
  const phrases = others.map((each): Fact => {
    const label = { text: ` ${typed(book, each.label)} `, italics: true }
    return ['', [marked(book, [mention(each.from), label, book.nameOf(subject)], each)]]
  })
  return [['Member of', courts], ...facts, ...phrases]
}

export function courtEntry(book: Book, court: Court): Content {
  const members = membersOf(book.request.campaign, court.id).map((each) =>
    marked(book, ranked(book.mention(each.member.table, each.member.id), typed(book, each.rank)), each),
  )
  return entryOf(book, {
    table: 'courts',
    record: court,
    byline: upperFirst(court.kind),
    facts: [
      ['Members', members],
      ['Territory', court.territory.flatMap(({ table, id }) => book.mention(table, id))],
      ...relationsAbout(book, { table: 'courts', id: court.id }),
    ],
  })
}

function timingOf({ request: { campaign } }: Book, plot: Plot, step: PlotStep, index: number): string {
  const { calendar } = campaign.settings
  if (step.outcome) return `${upperFirst(step.outcome.kind)}, ${formatTime(calendar, step.outcome.at)}.`
  const at = scheduleOf(campaign).byStep.get(step.id)?.at ?? null
  const due = at === null || step.trigger.kind === 'date' ? '' : `: due ${formatTime(calendar, at)}`
  return `${describeTrigger(campaign, plot, step.trigger, index === 0)}${due}.`
}

function stepOf(book: Book, plot: Plot, step: PlotStep, index: number): Content {
  const { campaign } = book.request
  const names = namesOf(campaign)
  return {
    stack: [
      {
        text: `${index + 1}. ${typed(book, step.name)}`,
        bold: true,
        fontSize: book.column.size * 1.15,
        keepWithNext: true,
      },
      { text: timingOf(book, plot, step, index), italics: true, color: INK.muted },
      ...proseOf(book, [
        ...writtenEntries('', step.words, names),
        ...writtenEntries('Omen', step.omen, names),
      ]),
      ...factsOf(book, [
        ['Where', book.mention('locations', step.locationId)],
        ...step.effects.map((effect): Fact => ['Then', [describeEffect(campaign, effect)]]),
      ]),
    ],
    unbreakable: HOLE_FOR_ENTRY,
    marginTop: 7,
  }
}

/** Players get no steps, and no owner. */
export const plotEntry = (book: Book, plot: Plot): Content =>
  entryOf(book, {
    table: 'plots',
    record: plot,
    byline: plot.owner ? ['A plot of ', book.mention(plot.owner.table, plot.owner.id)] : 'Plot',
    facts: [],
    rest: stepsOf(book.request.campaign, plot.id).map((step, index) => stepOf(book, plot, step, index)),
  })
