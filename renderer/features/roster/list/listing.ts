import { z } from 'zod'
import { isWithin, searchedWords, type Being, type Campaign, type Id, type Sheet } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { endOf, isSpirit, type Rules, type RuleSystem } from '@shared/rules'
import { sheetsOf, sheetWords } from '@shared/systems'
import { compareText, fold } from '@shared/base/text'
import { wordFilter } from '@shared/base/word-filter'
import { attitudeLabel, kindLabel, placeName, problemsOf } from '../beings'

export interface Filter {
  kind: string | null
  attitude: string | null
  tag: string | null
  /** There, or anywhere inside it. */
  locationId: Id | null
  /** A system's id, `none` for no sheet at all, or `illegal`. */
  sheet: string | null
}

export const NO_FILTER: Filter = {
  kind: null,
  attitude: null,
  tag: null,
  locationId: null,
  sheet: null,
}

export const orderSchema = z.object({
  key: z.enum(['name', 'kind', 'strength', 'place', 'attitude']),
  descending: z.boolean(),
})
export type Order = z.infer<typeof orderSchema>
export type SortKey = Order['key']

type Places = Pick<Campaign, 'locations' | 'maps'>

const searchText = byIdentity((rules: Rules) =>
  byIdentity((being: Being): string => {
    const written = searchedWords(isSpirit(being) ? 'spirits' : 'mortals', being)
    const shown = [kindLabel(being, rules), attitudeLabel(being), being.ended ? endOf(being) : '']
    return fold([...written, ...shown, ...sheetWords(being, rules)].join(' '))
  }),
)

const foldedName = byIdentity(({ name }: { name: string }) => fold(name))

/** Finds those of `beings` that have every word typed, in their own text or their place's name. */
export const beingFinder = (
  beings: Being[],
  { locations }: Places,
  rules: Rules,
): ((typed: string) => Being[]) =>
  wordFilter(beings, (being) => {
    const place = locations.get(being.locationId)
    return `${searchText(rules)(being)} ${place ? foldedName(place) : ''}`
  })

const isIllegal = byIdentity((rules: Rules) =>
  byIdentity((being: Being) => problemsOf(being, rules).length > 0),
)

/** Kept by the sheet, which outlasts an edit to anything else about its spirit. */
const sheetTier = byIdentity((rules: Rules) =>
  byIdentity(({ spirit }: RuleSystem) => byIdentity((sheet: Sheet) => spirit.toEssence(sheet, rules).tier)),
)

/** On the scale of conversion, so that spirits of different systems sort together. */
function tierOf(being: Being, rules: Rules): number | null {
  const [first] = isSpirit(being) ? sheetsOf(being, rules) : []
  return first ? sheetTier(rules)(first.system)(first.sheet) : null
}

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase()

export function filterBeings(beings: Being[], filter: Filter, places: Places, rules: Rules): Being[] {
  const { kind, attitude, tag, locationId, sheet } = filter
  const hasSheet = (being: Being, wanted: string): boolean => {
    if (wanted === 'illegal') return isIllegal(rules)(being)
    return wanted === 'none' ? sheetsOf(being, rules).length === 0 : wanted in being.sheets
  }
  return beings.filter(
    (being) =>
      (!kind || same(kindLabel(being, rules), kind)) &&
      (!attitude || same(attitudeLabel(being), attitude)) &&
      (!tag || being.tags.some((each) => same(each, tag))) &&
      (!locationId || isWithin(places, being.locationId, locationId)) &&
      (!sheet || hasSheet(being, sheet)),
  )
}

/** `beings` are in name order, and ties stay so. Blanks come last in either direction. */
export function sortBeings(
  beings: Being[],
  { key, descending }: Order,
  places: Places,
  rules: Rules,
): Being[] {
  if (key === 'name') return descending ? beings.toReversed() : beings
  const valueOf: (being: Being) => string = {
    kind: (being: Being) => kindLabel(being, rules),
    strength: (being: Being) => String(tierOf(being, rules) ?? ''),
    place: (being: Being) => placeName(places, being),
    attitude: attitudeLabel,
  }[key]
  return [...groupBy(beings, valueOf)]
    .sort(([a], [b]) => Number(!a) - Number(!b) || compareText(a, b) * (descending ? -1 : 1))
    .flatMap(([, alike]) => alike)
}

/** The different values in use, whatever their letter case, in order. */
export const distinct = (values: string[]): string[] =>
  [...new Map([...new Set(values)].map((value) => [value.toLowerCase(), value])).values()]
    .filter(Boolean)
    .sort(compareText)
