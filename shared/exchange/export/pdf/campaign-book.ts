import { byName } from '@shared/base/text'
import type { Being } from '@shared/campaign'
import { tableOf } from '@shared/rules'
import { formatDate } from '@shared/world/calendar'
import type { ExportRequest } from '../format'
import { Book, topicsOf } from './book'
import { beingEntries } from './chapters/beings'
import { bondsOf } from './chapters/bonds'
import { chapterContent, type Chapter } from './chapters/chapter'
import { coverOf } from './chapters/cover'
import { describedZones, placeEntry, placesWithin, zoneEntry } from './chapters/gazetteer'
import { contentsOf, indexByPlace, indexByStrength } from './chapters/indexes'
import { drawnMaps, mapEntry } from './chapters/maps'
import { realmsChapter } from './chapters/realms'
import { courtEntry, plotEntry, relationsAbout } from './chapters/story'
import { tablesEntry, tablesInNotes } from './chapters/tables'
import type { Content, Flow } from './layout/content'

const inOrder = <T extends { name: string }>(records: Iterable<T>): T[] => [...records].sort(byName)

/** The whole of a campaign as one book. A chapter with nothing in it is left out. */
export async function printCampaignBook(request: ExportRequest): Promise<Uint8Array> {
  const { campaign } = request
  const { name, calendar, clock } = campaign.settings
  const maps = await drawnMaps(request, [...campaign.maps.values()])
  const [places, zones] = [placesWithin(campaign, null), describedZones(campaign)]
  const [courts, plots] = [inOrder(campaign.courts.values()), inOrder(campaign.plots.values())]
  const tables = tablesInNotes(campaign)
  const [spirits, mortals] = [inOrder(request.spirits), inOrder(request.mortals ?? [])]
  const topics = {
    Maps: maps.flatMap(({ map }) => topicsOf('maps', [map])),
    Gazetteer: [...topicsOf('locations', places), ...topicsOf('zones', zones)],
    Courts: topicsOf('courts', courts),
    Plots: topicsOf('plots', plots),
    Tables: tables.flatMap(({ note }) => topicsOf('notes', [note])),
    Bestiary: topicsOf('spirits', spirits),
    Mortals: topicsOf('mortals', mortals),
  }
  const book = new Book(request, Object.values(topics).flat())
  const chapter = (title: keyof typeof topics, content: Content | Flow): Chapter[] =>
    topics[title].length > 0 ? [{ title, topics: topics[title], content: [content] }] : []
  const described = (beings: Being[]): Flow =>
    book.flowing(
      beingEntries(book, beings, (being) => relationsAbout(book, { table: tableOf(being), id: being.id })),
    )
  const gazetteer = [
    ...places.map((place) => placeEntry(book, place)),
    ...zones.map((zone) => zoneEntry(book, zone)),
  ]
  const bonds = bondsOf(book)
  const chapters = [
    ...chapter(
      'Maps',
      maps.map((map) => mapEntry(book, map)),
    ),
    ...chapter('Gazetteer', book.flowing(gazetteer)),
    ...realmsChapter(book),
    ...chapter('Courts', book.flowing(courts.map((court) => courtEntry(book, court)))),
    ...chapter('Plots', book.flowing(plots.map((plot) => plotEntry(book, plot)))),
    ...chapter('Tables', book.flowing(tables.map((each) => tablesEntry(book, each)))),
    ...chapter('Bestiary', described(spirits)),
    ...chapter('Mortals', described(mortals)),
    ...(bonds.length > 0 ? [{ title: 'Bonds', content: [book.flowing(bonds)] }] : []),
    ...indexByPlace(book, spirits),
    ...indexByStrength(book, spirits),
  ]
  return book.print(
    name,
    [contentsOf(book, chapters), ...chapters].flatMap((each) => chapterContent(book, each)),
    coverOf(book, `A campaign book, as of ${formatDate(calendar, clock)}`),
  )
}
