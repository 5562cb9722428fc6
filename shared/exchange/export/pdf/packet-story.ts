import { uniq } from 'es-toolkit'
import { whoIsHere } from '@shared/atlas'
import { counted, listed } from '@shared/base/text'
import { isWithin, type Campaign, type Id, type PlotStep } from '@shared/campaign'
import { playerView } from '@shared/players/edition'
import { rulesOf, type StatEntry, type StatSection } from '@shared/rules'
import { canGive, cluesFrom, type ClueSource } from '@shared/story/clues'
import { claimsOver, nameOfSubject, tieInWords, tiesOf, type Tie } from '@shared/story/courts'
import { describeEffect, scheduleOf, titleOfStep } from '@shared/story/plots'
import { recentSightings, sightingHeadline } from '@shared/story/sightings'
import { writtenEntries } from '@shared/systems'
import { formatDate, formatTime } from '@shared/world/calendar'
import { namesOf, plainText } from '@shared/world/prose'

const MOST_SIGHTINGS = 6

/** The place, the places within it, and the beings to be met in them. */
function sourcesAt(campaign: Campaign, locationId: Id): ClueSource[] {
  const isHere = (id: Id | null): boolean => isWithin(campaign, id, locationId)
  const places = [...campaign.locations.keys()].filter(isHere)
  const spirits = whoIsHere(campaign, { locationId }, rulesOf(campaign))
  const mortals = [...campaign.mortals.values()].filter((mortal) => isHere(mortal.locationId))
  return [
    ...places.map((id): ClueSource => ({ table: 'locations', id })),
    ...spirits.map(({ spirit }): ClueSource => ({ table: 'spirits', id: spirit.id })),
    ...mortals.map(({ id }): ClueSource => ({ table: 'mortals', id })),
  ]
}

const territoryOf = (campaign: Campaign, id: Id): StatEntry[] =>
  claimsOver(campaign, { table: 'locations', id }).flatMap(({ court }) => [
    { name: court.name, text: `Its standing with the party is ${court.standing}.` },
    ...writtenEntries('It wants:', court.wants, namesOf(campaign)),
  ])

const placesOf = ({ locationId, effects }: PlotStep): (Id | null)[] => [
  locationId,
  ...effects.map((effect) => ('locationId' in effect ? effect.locationId : null)),
]

/** The steps to come that happen here, or that change something here. */
function stepsDue(campaign: Campaign, locationId: Id): StatEntry[] {
  const names = namesOf(campaign)
  return scheduleOf(campaign)
    .coming.filter(({ step }) => placesOf(step).some((id) => isWithin(campaign, id, locationId)))
    .flatMap(({ step, at }) => [
      { name: titleOfStep(campaign, step), text: `${formatTime(campaign.settings.calendar, at)}.` },
      ...writtenEntries('', step.words, names),
      ...writtenEntries('', step.omen.trim() && `*Omen:* ${step.omen}`, names),
      ...step.effects.map((effect) => ({ name: '', text: describeEffect(campaign, effect) })),
    ])
}

function cluesToBeHad(campaign: Campaign, present: ClueSource[]): StatEntry[] {
  const offers = present
    .filter((source) => canGive(campaign, source))
    .flatMap((source) => cluesFrom(campaign, source).map((clue) => ({ clue, source })))
  const unfound = uniq(offers.map(({ clue }) => clue)).filter(({ foundAt }) => foundAt === null)
  return unfound.flatMap((clue) => {
    const givers = offers
      .filter((each) => each.clue === clue)
      .map(({ source }) => nameOfSubject(campaign, source))
    const truth = campaign.truths.get(clue.truthId)
    return [
      { name: clue.name, text: `From ${listed(givers)}.${truth ? ` It points to “${truth.name}”.` : ''}` },
      ...writtenEntries('', clue.notes, namesOf(campaign)),
    ]
  })
}

function sightingsAt(campaign: Campaign, locationId: Id): StatEntry[] {
  const all = recentSightings(campaign).filter((each) => isWithin(campaign, each.locationId, locationId))
  const earlier = all.length - MOST_SIGHTINGS
  const latest = all.slice(-MOST_SIGHTINGS).reverse()
  return [
    ...latest.map((sighting) => {
      const witness = campaign.mortals.get(sighting.witnessId)
      return {
        name: formatDate(campaign.settings.calendar, sighting.at),
        text: `${sightingHeadline(campaign, sighting)}${witness ? `, seen by ${witness.name}` : ''}.`,
      }
    }),
    ...(earlier > 0 ? [{ name: '', text: `And ${counted(earlier, 'earlier sighting')}.` }] : []),
  ]
}

/** Where the story touches a place. Of this, the player edition holds only the relations that players know. */
export function storyAt(campaign: Campaign, locationId: Id): StatSection[] {
  const present = sourcesAt(campaign, locationId)
  const ties = uniq(present.flatMap((each) => tiesOf(campaign, each)))
  const players = playerView(campaign)
  const isKnown = ({ from, to, revealed }: Tie): boolean =>
    revealed && [from, to].every(({ table, id }) => players.knows(table, id))
  const relations = (known: boolean): StatEntry[] =>
    ties
      .filter((tie) => isKnown(tie) === known)
      .map((tie) => ({ name: '', text: `${plainText(tieInWords(campaign, tie), namesOf(campaign))}.` }))
  return [
    { title: 'Territory of', entries: territoryOf(campaign, locationId) },
    { title: 'If nobody intervenes', entries: stepsDue(campaign, locationId) },
    { title: 'Clues to be had', entries: cluesToBeHad(campaign, present) },
    { title: 'Recent sightings', entries: sightingsAt(campaign, locationId) },
    { title: 'Relations', entries: relations(true) },
    { title: 'Secret relations', secret: true, entries: relations(false) },
  ]
}
