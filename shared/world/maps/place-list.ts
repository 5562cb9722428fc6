import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { enclosedRanges, secretRanges, withoutSecrets } from '@shared/base/secrets'
import { secretCutAt } from '@shared/base/secrets/cuts'
import { formatNumber } from '@shared/base/text'
import { ACTIVITIES, type Draft, type Id, type Location } from '@shared/campaign'

type Ground = Partial<Pick<Location, 'base' | 'dark' | 'holy' | 'sacred'>>

export interface ListedPlace extends Ground {
  name: string
  notes: string
  /** How many places it is inside. */
  depth: number
}

/** Markdown's markers, and those of a word processor's outline. A capital with a stop is an initial. */
const BULLET = /^(?:[-*+•◦▪●○■–]|#+|(?:\d+|[a-z]|[ivx]+)[.)]|[A-Z]\)|\d+(?:\.\d+)+\.)(?:\s+|$)/
const BEFORE_NOTES = /:(?:\*\*)?(?:\s|$)|：|(?<=\)),\s|\s[-–—]\s/
const BOLD_OR_LINK = /\*\*|\[\[(?:[^[\]|]*\|)?|\]\]/g

const GROUND_WORDS = new Map<string, Ground>([
  ...ACTIVITIES.map((base): [string, Ground] => [base, { base }]),
  ['dark', { dark: true }],
  ['holy', { holy: true }],
  ['holy ground', { holy: true }],
  ['sacred', { sacred: true }],
  ['sacred ground', { sacred: true }],
  ['place of power', { sacred: true }],
])

/** A secret part is never cut in two, since the half without its opening mark would be open to players. */
function titleAndNotes(line: string): [title: string, notes: string] {
  const gap = BEFORE_NOTES.exec(line)
  if (!gap) return [line, '']
  const notes = line.slice(gap.index + gap[0].length)
  const secret = secretCutAt(line, gap.index)
  // A tag such as #secret covers the whole line, but hides the notes just as well without the title.
  if (!secret || (secret.from === 0 && !withoutSecrets(notes))) return [line.slice(0, gap.index), notes]
  const standsAlone = !withoutSecrets(line.slice(secret.from, secret.to))
  return standsAlone ? [line.slice(0, secret.from), line.slice(secret.from)] : [line, '']
}

/** Takes `(village, holy)` off the end of a title. Brackets that hold any other word are part of the name. */
function nameAndGround(title: string): Ground & { name: string } {
  let place = { name: title }
  while (place.name.endsWith(')')) {
    const opening = place.name.lastIndexOf('(')
    const words = place.name.slice(opening + 1, -1).split(/,| and /)
    const grounds = words.map((word) => GROUND_WORDS.get(word.trim().toLowerCase()))
    if (opening < 1 || grounds.includes(undefined)) break
    for (const ground of grounds) place = { ...ground, ...place }
    place.name = place.name.slice(0, opening).trim()
  }
  return place
}

function placeIn(line: string, depth: number): ListedPlace {
  const [written, notes] = titleAndNotes(line)
  const title = (secretRanges(written).length > 0 ? written : written.replace(BOLD_OR_LINK, '')).trim()
  return { ...nameAndGround(title), notes: notes.trim(), depth }
}

function faultIn({ name, notes, depth }: ListedPlace): string | undefined {
  if (!name) return 'has no name'
  if (name.includes('\t'))
    return 'is from a spreadsheet. Create the campaign, then paste the cells on its window'
  if (name.length > LIMITS.nameLength) return `has a name of more than ${LIMITS.nameLength} letters`
  if (notes.length > LIMITS.textLength) return 'is too long'
  return depth >= LIMITS.nesting ? 'is inside too many places' : undefined
}

function refuseRunOnSecret(text: string): void {
  const runOn = enclosedRanges(text).find(({ from, to }) => text.slice(from, to).trimEnd().includes('\n'))
  if (!runOn) return
  const line = text.slice(0, runOn.from).split('\n').length
  throw new InputError(`Line ${line} has a secret part that does not end on that line.`)
}

/** Reads one place from each line, such as `Marrow (village): eel traps`. An indented place is inside the one above. */
export function readPlaceList(list: string): ListedPlace[] {
  const text = list.replace(/\r\n?/g, '\n')
  refuseRunOnSecret(text)
  const places: ListedPlace[] = []
  let outerIndents: number[] = []
  for (const [index, line] of text.split('\n').entries()) {
    const words = line.trim().replace(BULLET, '')
    if (!words) continue
    if (places.length === LIMITS.listedPlaces)
      throw new InputError(
        `A list has at most ${formatNumber(LIMITS.listedPlaces)} places. Import more as a table.`,
      )
    const indent = line.replaceAll('\t', '    ').search(/\S/)
    const indentsAround = outerIndents.filter((outer) => outer < indent)
    const place = placeIn(words, indentsAround.length)
    // A line such as `Secret: …` is about the place that it is inside, or else the one above.
    const isRemark = !place.name && place.notes === words
    const about = isRemark
      ? (places.findLast(({ depth }) => depth < place.depth) ?? places.at(-1))
      : undefined
    if (about) about.notes = `${about.notes}\n\n${words}`.trim()
    const fault = faultIn(about ?? place)
    if (fault) throw new InputError(`Line ${index + 1} ${fault}.`)
    if (about) continue
    outerIndents = [...indentsAround, indent]
    places.push(place)
  }
  return places
}

export function addListedPlaces(draft: Draft, places: ListedPlace[]): void {
  const outerIds: Id[] = []
  for (const { depth, ...fields } of places)
    outerIds[depth] = draft.put('locations', { ...fields, parentId: outerIds[depth - 1] ?? null }).id
}
