import { LIMITS } from '@shared/base/limits'
import { counted, listed } from '@shared/base/text'
import type { Beat, Campaign, Id, RecordOf, Session } from '@shared/campaign'
import { addressOf, linkTo, namesOf, replaceLinksAndEmbeds, type LinkedTable } from '@shared/world/prose'
import { playerView } from '../edition'

const MOST_LISTED = 12

/** The places that the party passed through, and what it learned at the last of them. */
interface Stop {
  route: Id[]
  news: Beat[]
}

/** A place that players do not know has no name here, but what they learned there is still kept apart. */
function stopsOf(campaign: Campaign, beats: Beat[]): Stop[] {
  const players = playerView(campaign)
  const isFound = (id: Id): boolean => campaign.clues.get(id)?.foundAt !== null
  const stands = ({ kind, what }: Beat): boolean =>
    kind !== 'appeared' && players.knows(what.table, what.id) && (kind !== 'found' || isFound(what.id))
  const standing = new Set(beats.filter(stands))
  // Going to a place, or finding a clue, says more than that it was revealed.
  const told = new Set(
    [...standing].flatMap(({ kind, what }) => (kind === 'revealed' ? [] : addressOf(what))),
  )
  const stops: Stop[] = []
  let route: Id[] = []
  let here: Stop | undefined
  let isKnown = true
  for (const beat of beats) {
    if (beat.kind === 'visited') {
      here = undefined
      // A place may since have been turned into a note.
      isKnown = standing.has(beat) && beat.what.table === 'locations'
      if (isKnown && route.at(-1) !== beat.what.id) route.push(beat.what.id)
    } else if (standing.has(beat) && (beat.kind === 'found' || !told.has(addressOf(beat.what)))) {
      if (!here) {
        if (!isKnown && route.length > 0) stops.push({ route, news: [] })
        here = { route: isKnown ? route : [], news: [] }
        stops.push(here)
        route = []
      }
      here.news.push(beat)
    }
  }
  return route.length > 0 ? [...stops, { route, news: [] }] : stops
}

const briefly = (items: string[]): string =>
  listed(
    items.length > MOST_LISTED + 1
      ? [...items.slice(0, MOST_LISTED), counted(items.length - MOST_LISTED, 'other')]
      : items,
  )

/** Words a recap. Every word of the GM's in it is taken from a record as players get it. */
class Narrator {
  readonly #players: ReturnType<typeof playerView>
  readonly #seen = new Set<Id>()

  constructor(private readonly campaign: Campaign) {
    this.#players = playerView(campaign)
  }

  paragraphs({ route, news }: Stop, index: number): string[] {
    const clues = news.filter(({ kind }) => kind === 'found').map(({ what }) => what.id)
    const deeds = this.#deeds(news.filter(({ kind }) => kind === 'revealed'))
    if (clues.length > 0) deeds.push(`found ${clues.length === 1 ? 'a clue' : 'these clues'}`)
    const opening = route.length > 0 ? 'There they' : index === 0 ? 'The party' : 'Later they'
    const sentences = [
      ...(route.length > 0 ? [this.#journey(route, index)] : []),
      ...deeds.map((deed, at) => `${[opening, 'They also'][at] ?? 'They'} ${deed}`),
    ]
    const paragraph = sentences.join('. ') + (clues.length > 0 ? ':' : '.')
    return clues.length > 0 ? [paragraph, clues.map((id) => this.#clue(id)).join('\n')] : [paragraph]
  }

  #journey(route: Id[], index: number): string {
    const names = route.map((id) => this.#name({ table: 'locations', id }))
    const isReturn = route.slice(0, -1).includes(route.at(-1) as Id) || this.#seen.has(route.at(-1) as Id)
    for (const id of route) this.#seen.add(id)
    const start = index === 0 ? names.shift() : undefined
    const goal = names.pop()
    if (!goal) return `The party began at ${start}`
    const way = names.length > 0 ? ` by way of ${briefly([...new Set(names)])}` : ''
    const move = `${isReturn ? 'returned' : 'went on'} to ${goal}${way}`
    return start
      ? `The party set out from ${start} and ${move}`
      : `${index % 2 ? 'They' : 'Then they'} ${move}`
  }

  /** What the party did, as phrases that follow "they". */
  #deeds(news: Beat[]): string[] {
    const phrases = new Map<string, string[]>()
    for (const { what } of news) {
      const [verb, object] = this.#phrase(what)
      phrases
        .set(verb, phrases.get(verb) ?? [])
        .get(verb)
        ?.push(object)
    }
    return [...phrases].map(([verb, objects]) => `${verb} ${briefly(objects)}`)
  }

  #phrase({ table, id }: Beat['what']): [verb: string, object: string] {
    const place = (id: Id): string => this.#name({ table: 'locations', id })
    if (table === 'notes') return ['read', this.#name({ table, id })]
    if (table === 'maps') return ['charted', this.#known(table, id).name]
    if (table === 'crossings') {
      const { fromId, toId } = this.#known(table, id)
      return ['discovered', `a way from ${place(fromId)} to ${place(toId)}`]
    }
    if (table === 'relations') {
      const { from, label, to } = this.#known(table, id)
      return ['learned', `that ${this.#name(from)} ${label} ${this.#name(to)}`]
    }
    if (table === 'memberships') {
      const { member, courtId, rank } = this.#known(table, id)
      const court = this.#name({ table: 'courts', id: courtId })
      return ['learned', `that ${this.#name(member)} belongs to ${court}${rank && ` (${rank})`}`]
    }
    return ['came to know of', this.#name({ table, id })]
  }

  #clue(id: Id): string {
    const { name, notes } = this.#known('clues', id)
    const [opening = ''] = notes.split(/\n\s*\n/)
    const words = replaceLinksAndEmbeds(opening, this.#players.tell.names, (link) => link.words).replace(
      /\s+/g,
      ' ',
    )
    const stop = /[.!?:…]$/.test(name) ? '' : '.'
    return `- ${this.#name({ table: 'clues', id })}${words && `${stop} ${words}`}`
  }

  #known<T extends Beat['what']['table']>(table: T, id: Id): RecordOf<T> {
    return this.#players.get(table, id) as RecordOf<T>
  }

  /** A link follows a rename, and is withheld if its record is hidden again. But it would spell out a secret part. */
  #name({ table, id }: { table: LinkedTable & Beat['what']['table']; id: Id }): string {
    const { name } = this.#known(table, id)
    const isWhole = name === this.campaign[table].get(id)?.name
    return isWhole ? linkTo({ table, id, name }, namesOf(this.campaign)) : name
  }
}

/** Where the party went in a session and what it learned, in Markdown. It is blank if players know of nothing. */
export function draftRecap(campaign: Campaign, { beats }: Session): string {
  const narrator = new Narrator(campaign)
  return stopsOf(campaign, beats)
    .flatMap((stop, index) => narrator.paragraphs(stop, index))
    .join('\n\n')
    .slice(0, LIMITS.textLength)
}
