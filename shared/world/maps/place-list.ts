import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { ACTIVITIES, type Activity, type Draft, type Id } from '@shared/campaign'

export interface ListedPlace {
  name: string
  notes: string
  base: Activity | null
  /** How many places it is inside. */
  depth: number
}

const BULLET = /^(?:[-*+•–]|#+|\d+[.)])(?:\s+|$)/
const BEFORE_NOTES = /:(?:\s|$)|：|(?<=\)),\s|\s[-–—]\s/

function placeIn(line: string, depth: number): ListedPlace {
  const gap = BEFORE_NOTES.exec(line)
  const title = line.slice(0, gap?.index).trim()
  const base = ACTIVITIES.find((activity) => title.toLowerCase().endsWith(` (${activity})`)) ?? null
  return {
    name: base ? title.slice(0, title.lastIndexOf('(')).trim() : title,
    notes: gap ? line.slice(gap.index + gap[0].length).trim() : '',
    base,
    depth,
  }
}

function faultIn({ name, notes, depth }: ListedPlace): string | undefined {
  if (!name) return 'has no name'
  if (name.includes('\t'))
    return 'is from a spreadsheet. Create the campaign, then paste the cells on its window'
  if (name.length > LIMITS.nameLength) return `has a name of more than ${LIMITS.nameLength} letters`
  if (notes.length > LIMITS.textLength) return 'is too long'
  return depth >= LIMITS.nesting ? 'is inside too many places' : undefined
}

/** Reads one place from each line, such as `Marrow (village): eel traps`. An indented place is inside the one above. */
export function readPlaceList(text: string): ListedPlace[] {
  const places: ListedPlace[] = []
  let outerIndents: number[] = []
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const words = line.trim().replace(BULLET, '')
    if (!words) continue
    if (places.length === LIMITS.listedPlaces)
      throw new InputError(
        `A list has at most ${formatNumber(LIMITS.listedPlaces)} places. Import more as a table.`,
      )
    const indent = line.replaceAll('\t', '    ').search(/\S/)
    outerIndents = outerIndents.filter((outer) => outer < indent)
    const place = placeIn(words, outerIndents.length)
    const fault = faultIn(place)
    if (fault) throw new InputError(`Line ${index + 1} ${fault}.`)
    outerIndents.push(indent)
    places.push(place)
  }
  return places
}

export function addListedPlaces(draft: Draft, places: ListedPlace[]): void {
  const outerIds: Id[] = []
  for (const { depth, ...fields } of places)
    outerIds[depth] = draft.put('locations', { ...fields, parentId: outerIds[depth - 1] ?? null }).id
}
