import { partition } from 'es-toolkit'
import type { Content, Style } from './layout/content'
import { whoIsHere, type Presence } from '@shared/atlas'
import { formatTime } from '@shared/world/calendar'
import { placesOutward, type Campaign, type Id, type Location, type Note } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { linksIn, namesOf, passageAround, plainPart, type Names } from '@shared/world/prose'
import { rulesOf, type Rules, type StatEntry, type StatSection } from '@shared/rules'
import { foreseen } from '@shared/story/plots'
import { isPinned } from '@shared/story/sessions'
import { veilProfileOf, writtenEntries } from '@shared/systems'
import { byName, percent } from '@shared/base/text'
import {
  chanceOfAtLeast,
  mayActOnHolyGround,
  profileIn,
  readLocation,
  veilOdds,
  type Reading,
} from '@shared/world/veil'
import { INK, beingsOf, type Edition, type ExportRequest } from '../format'
import { withEmbeddedPages } from '../embeds'
import { Book, endNoteOf, topicsOf } from './book'
import { beingEntries, topicOfBeing } from './chapters/beings'
import { bondsOf } from './chapters/bonds'
import { chapterContent, type Chapter } from './chapters/chapter'
import { customEntries } from './chapters/entry'
import { placeEntry, placesWithin } from './chapters/gazetteer'
import { drawnMaps, floatingMap } from './chapters/maps'
import { headingOf, roomForPicture, sectionOf } from './text'
import { storyAt } from './packet-story'
import { setTable, tablesAt } from './packet-tables'
import { endOfOutlook, veilOutlook } from './veil-outlook'

const MAP_HEIGHT = 305
const ODDS_WIDTH = 43
const UNBROKEN_LINES = 20

function tieOf(book: Book, { tie, haunt, reach }: Presence): string {
  const place = book.nameOf({ table: 'locations', id: haunt.id })
  if (reach) return `reaches here from ${place} (${reach.label})`
  return tie === 'haunts' ? 'found here' : `found at ${place}`
}

/** Its chances now of crossing and of manifesting. */
function oddsOf({ spirit }: Presence, reading: Reading, rules: Rules): string[] {
  if (reading.holy && !mayActOnHolyGround(spirit, rules)) return ['barred', 'barred']
  const profile = veilProfileOf(spirit, rules)
  if (!profile) return ['—', '—']
  const odds = veilOdds(profileIn(reading.realm, profile), reading.value, rules)
  return [chanceOfAtLeast(odds, 'presence'), odds.manifestation].map(percent)
}

/** A line to each spirit, with its odds where there is a reading. */
function spiritsHere(book: Book, campaign: Campaign, locationId: Id, reading?: Reading): Content[] {
  const rules = rulesOf(campaign)
  const present = whoIsHere(campaign, { locationId }, rules)
  if (present.length === 0) return []
  const figures = (texts: string[], style: Style = {}): Content => ({
    columns: texts.map((text) => ({ width: ODDS_WIDTH, text, ...style })),
  })
  const lines = present.map((presence): [Content, Content] => [
    {
      text: [
        { text: [book.mention('spirits', presence.spirit.id), ' '], bold: true },
        { text: tieOf(book, presence), italics: true, color: INK.muted },
      ],
    },
    reading ? figures(oddsOf(presence, reading, rules)) : '',
  ])
  if (reading)
    lines.unshift([
      { text: `Odds here, at DC ${reading.value}`, color: INK.muted },
      figures(['Crosses', 'Manifests'], { color: INK.muted }),
    ])
  const stack = [headingOf(book.column, 'Spirits here'), ...book.listing(lines, reading ? 2 * ODDS_WIDTH : 1)]
  return [{ stack, unbreakable: lines.length <= UNBROKEN_LINES }]
}

function listOf(records: { name: string }[]): StatEntry[] {
  const names = records.sort(byName).map(({ name }) => name)
  return names.length > 0 ? [{ name: '', text: names.join(' · ') }] : []
}

/** The words around a note's first link to the location, if it has one. */
function firstMention(note: Note, locationId: Id, names: Names): string | undefined {
  for (const field of ['notes', 'secrets'] as const) {
    const text = note[field]
    const link = linksIn(text, names).find(
      ({ target }) => target?.table === 'locations' && target.id === locationId,
    )
    if (link) return plainPart(passageAround({ field, text, link }, names))
  }
  return undefined
}

/** The sample campaign's note on how to use the app, until the GM makes something else of it. */
const isTutorial = ({ id, notes }: Note): boolean => id === 'start' && notes.includes('## Things to try')

/** It may stand for a record that has a lead picture. */
type Section = StatSection & { of?: Location | Note }

function sectionsOf(campaign: Campaign, location: Location, edition?: Edition): Section[] {
  const names = namesOf(campaign)
  const written = (markdown: string): StatEntry[] => writtenEntries('', markdown, names)
  const mentions = [...campaign.notes.values()].flatMap((note) => {
    const text = firstMention(note, location.id, names)
    return text === undefined || isTutorial(note) ? [] : { name: note.name, text, note }
  })
  const [tonight, otherNotes] = partition(mentions, ({ note }) =>
    isPinned(campaign, { table: 'notes', id: note.id }),
  )
  const mortals = [...campaign.mortals.values()].filter(({ locationId }) => locationId === location.id)
  const ownEntries = ({ aliases, custom, secrets }: Location | Note): StatEntry[] => [
    ...writtenEntries('Also called', aliases.join(', '), names),
    ...customEntries(campaign, custom),
    ...written(secrets),
  ]
  const otherName = writtenEntries('Among spirits', location.spiritName, names)
  return [
    { title: 'Notes', entries: written(location.notes), of: location },
    {
      title: 'Secrets',
      secret: true,
      entries: [...otherName, ...ownEntries(location)],
    },
    ...tonight.flatMap(({ note }) => [
      { title: note.name, entries: written(note.notes), of: note },
      { title: `${note.name}: secrets`, secret: true, entries: ownEntries(note) },
    ]),
    {
      title: 'Mentioned in',
      entries: edition === 'player' ? listOf(otherNotes) : otherNotes.sort(byName),
    },
    {
      title: 'Mortals here',
      entries: listOf(mortals.map((each) => ({ name: each.name + endNoteOf(each) }))),
    },
  ]
}

function illustrated({ column }: Book, { of, ...section }: Section): Content[] {
  const words = sectionOf(column, section)
  if (!of?.portrait) return words
  const picture = column.typesetter.leadPicture(
    { name: of.name, portrait: of.portrait },
    roomForPicture(column),
  )
  return [...(words.length > 0 ? words : [headingOf(column, of.name)]), picture]
}

/** All that a GM needs to run one location: its maps, Veil, notes and inner places, and those who are there. */
export async function printPacket(request: ExportRequest): Promise<Uint8Array> {
  const { edition, time = request.campaign.settings.clock } = request
  const settings = { ...request.campaign.settings, clock: time }
  const campaign = { ...foreseen(request.campaign, time), settings }
  const weekAhead = { ...foreseen(request.campaign, endOfOutlook(settings)), settings }
  const [location, ...around] = placesOutward(campaign, request.locationId ?? null)
  if (!location) throw new InputError('That location is not in this edition.')
  const locationId = location.id
  const { name, calendar } = campaign.settings
  const reading = edition === 'player' ? undefined : readLocation(campaign, locationId)
  const mapPicture = await request.drawMap?.({ locationId })
  const within = placesWithin(campaign, locationId)
  const insideIds = new Set<Id | null>([locationId, ...within.map(({ id }) => id)])
  const plans = await drawnMaps(
    request,
    [...campaign.maps.values()].filter((map) => insideIds.has(map.locationId)),
  )
  const beings = beingsOf(request)
  const book = new Book({ ...request, campaign }, [
    ...topicsOf('locations', within),
    ...topicsOf(
      'maps',
      plans.map(({ map }) => map),
    ),
    ...beings.map(topicOfBeing),
  ])
  const nameOf = ({ id }: Location): string => book.nameOf({ table: 'locations', id })
  const whereabouts = around.map(nameOf).join(', ') || name
  const picture: Content | undefined = mapPicture && {
    picture: mapPicture,
    fit: { width: book.page.width, height: MAP_HEIGHT },
    alignment: 'center',
    marginBottom: reading ? 4 : 14,
  }
  const set = (section: StatSection): Content[] =>
    sectionOf(book.column, withEmbeddedPages(section, campaign))
  const notes = [
    ...sectionsOf(campaign, location, edition).flatMap((section) =>
      illustrated(book, withEmbeddedPages(section, campaign)),
    ),
    ...spiritsHere(book, campaign, locationId, reading),
    ...tablesAt(campaign, locationId).flatMap((table) => setTable(book, table)),
    ...storyAt(request.campaign, locationId).flatMap(set),
    ...bondsOf(book, 'Bonds'),
  ]
  const chapters = [
    { title: 'Places within', entries: within.map((place) => placeEntry(book, place)) },
    { title: 'Who is here', entries: beingEntries(book, beings) },
  ]
    .filter(({ entries }) => entries.length > 0)
    .map(({ title, entries }): Chapter => ({ title, content: [book.flowing(entries)] }))
  return book.print(nameOf(location), [
    book.masthead(nameOf(location), `${whereabouts} · ${formatTime(calendar, time)}`),
    ...(picture ? [picture] : []),
    ...(reading ? veilOutlook(book, weekAhead, locationId, reading) : []),
    book.flowing(notes),
    ...plans.map((plan) => floatingMap(book, plan)),
    ...chapters.flatMap((chapter) => chapterContent(book, chapter)),
  ])
}
