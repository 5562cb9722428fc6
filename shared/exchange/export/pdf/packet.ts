import type { Content } from 'pdfmake/interfaces'
import { whoIsHere, type Presence } from '@shared/atlas'
import { formatTime } from '@shared/calendar'
import { lineage, type Campaign, type Id, type Location } from '@shared/campaign'
import { InputError } from '@shared/errors'
import { namesOf, plainText } from '@shared/notes'
import { rulesOf, type Rules, type StatEntry, type StatSection } from '@shared/rules'
import { veilProfileOf } from '@shared/systems'
import { chanceOfAtLeast, veilOdds } from '@shared/systems/veil'
import { byName, percent } from '@shared/text'
import { mayActOnHolyGround, readLocation, type Reading } from '@shared/veil'
import { statblocksOf, type Picture, type StatblockRequest } from '../format'
import { Book } from './book'
import { sectionOf } from './statblock'
import { veilOutlook } from './veil-outlook'

export interface PacketRequest extends StatblockRequest {
  locationId: Id
  /** Its surroundings, drawn for this edition. */
  map?: Picture
}

const MAP_HEIGHT = 330

function tieOf({ tie, haunt, reach }: Presence): string {
  if (reach) return `Reaches here from ${haunt.name} (${reach.label}).`
  return tie === 'haunts' ? 'Haunts this place.' : `Haunts ${haunt.name}.`
}

function oddsOf({ spirit }: Presence, reading: Reading, rules: Rules): string {
  if (reading.holy && !mayActOnHolyGround(spirit, rules)) return 'Holy ground bars it.'
  const profile = veilProfileOf(spirit, rules)
  if (!profile) return ''
  const odds = veilOdds(profile, reading.value, rules)
  return `Crosses now ${percent(chanceOfAtLeast(odds, 'presence'))}; manifests ${percent(odds.manifestation)}.`
}

function listOf(records: { name: string }[]): StatEntry[] {
  const names = records.sort(byName).map(({ name }) => name)
  return names.length > 0 ? [{ name: '', text: names.join(' · ') }] : []
}

function sectionsOf(campaign: Campaign, location: Location, reading?: Reading): StatSection[] {
  const rules = rulesOf(campaign)
  const written = (markdown: string): StatEntry[] =>
    markdown.trim() ? [{ name: '', text: plainText(markdown, namesOf(campaign)), markdown }] : []
  const spirits = whoIsHere(campaign, { locationId: location.id }, rules).map((presence) => ({
    name: presence.spirit.name,
    text: `${tieOf(presence)} ${reading ? oddsOf(presence, reading, rules) : ''}`,
  }))
  const mortals = [...campaign.mortals.values()].filter(({ locationId }) => locationId === location.id)
  const places = [...campaign.locations.values()].filter(({ parentId }) => parentId === location.id)
  const otherName = location.spiritName ? [{ name: 'Among spirits', text: location.spiritName }] : []
  return [
    { title: 'Notes', entries: written(location.notes) },
    { title: 'Secrets', secret: true, entries: [...otherName, ...written(location.secrets)] },
    { title: 'Places within', entries: listOf(places) },
    { title: 'Mortals here', entries: listOf(mortals) },
    { title: 'Spirits here', entries: spirits },
  ].filter(({ entries }) => entries.length > 0)
}

/** All that a GM needs to run one location: its map, Veil, notes and the statblocks of `spirits`. */
export function printPacket(request: PacketRequest): Promise<Uint8Array> {
  const { campaign, locationId, map, edition } = request
  const [location, ...around] = lineage(campaign, locationId)
  if (!location) throw new InputError('That location is not in this edition.')
  const { name, calendar, clock } = campaign.settings
  const reading = edition === 'player' ? undefined : readLocation(campaign, locationId)
  const book = new Book(request)
  const whereabouts = around.map((place) => place.name).join(', ') || name
  const picture: Content[] = map
    ? [
        {
          image: book.page.press.picture(map),
          fit: [book.page.width, MAP_HEIGHT],
          alignment: 'center',
          marginBottom: 4,
        },
      ]
    : []
  const notes = sectionsOf(campaign, location, reading).flatMap((section) => sectionOf(book.column, section))
  const text = [
    ...(notes.length > 0 ? [{ stack: notes, marginBottom: 18 }] : []),
    ...book.statblocks(statblocksOf(request)),
  ]
  return book.print(location.name, [
    book.masthead(location.name, `${whereabouts} · ${formatTime(calendar, clock)}`),
    ...picture,
    ...(reading ? veilOutlook(book, campaign, locationId, reading) : []),
    book.flowing(text),
  ])
}
