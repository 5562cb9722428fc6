import { max } from 'es-toolkit/compat'
import { byName } from '@shared/base/text'
import { ACTIVITIES, type Campaign, type Id, type InputOf, type PageTable } from '@shared/campaign'
import { linkTargets, namesAmong, targetsOf, type Target } from '@shared/world/prose'
import { attemptFile, eachWithProgress, inFile, notice, type Problem, type ReadOptions } from '../batch'
import { isPlayerCharacter, isTemplate, isYetToBePlayed } from './kinds'
import { leafletReader, type SavedMarkers } from './leaflet'
import { PageLinks, type Linkable, type LinkedPage, type NamedPicture } from './links'
import { MapMaker, type Drawn } from './maps'
import { pageAliases, pageName, pageTypes, type Page } from './page'
import { PageColumns } from './page-columns'
import { pageValues, propertyText, type PageValues } from './page-values'
import { strayParents } from './parents'
import { FileIndex } from './paths'

/** A page, and the record that it is to be. */
export interface PlacedPage {
  page: Page
  table: PageTable
  id: Id
}

export interface PlacedVault {
  pages: readonly PlacedPage[]
  made?: readonly LinkedPage[]
  pictures: readonly NamedPicture[]
  markers?: SavedMarkers
  /** Every page is only a note, and none draws a map. */
  asNotes?: boolean
  /** What it gave when it was last imported, by which a renamed marker is known. */
  before?: VaultRecords
}

interface PageRecord extends PlacedPage, Omit<PageValues, 'problems'> {
  /** What a new record starts with, under its `values`. */
  initial: Partial<InputOf<PageTable>>
  /** Its maps, and the places that only their markers name. */
  drawn: Drawn[]
}

export interface VaultRecords {
  /** But for those that could not be read. */
  pages: PageRecord[]
  problems: Problem[]
  /** Those that the pages' links are written with. */
  names: Linkable['names']
}

const targetOf = ({ page, table, id }: PlacedPage): Target => ({ table, id, name: pageName(page) })

function initialOf({ page, table }: PlacedPage): PageRecord['initial'] {
  if (table === 'mortals' && isPlayerCharacter(page)) return { role: 'pc' }
  const base = ACTIVITIES.find((activity) => pageTypes(page).some((type) => type.toLowerCase() === activity))
  return table === 'locations' && base ? { base } : {}
}

/** The campaign's names, with the vault's in place of those that it gave before. */
function namesWith(campaign: Campaign, targets: Target[]): Linkable['names'] {
  const ids = new Set(targets.map(({ id }) => id))
  return namesAmong([...linkTargets(campaign).filter(({ id }) => !ids.has(id)), ...targets])
}

/** A vault's sessions go in the order of their files, after those that were played here and before the rest. */
function startSessions(sessions: PageRecord[], campaign: Campaign): void {
  const { clock } = campaign.settings
  const last =
    max([...campaign.sessions.values()].flatMap(({ start, order }) => (start === null ? [] : order))) ?? 0
  sessions.sort((a, b) => byName({ name: a.page.path }, { name: b.page.path }))
  sessions.forEach((session, index) => {
    const order = last + (Math.floor(last) + 1 - last) * ((index + 1) / (sessions.length + 1))
    session.initial = isYetToBePlayed(session.page)
      ? { order: order + 1 }
      : { order, start: clock, end: clock }
  })
}

/** Keeps as a custom field each parent that would put a place inside itself. */
function breakLoops(places: PageRecord[], campaign: Campaign, problems: Problem[]): void {
  const valuesOf = ({ values }: PageRecord): Partial<InputOf<'locations'>> => values as InputOf<'locations'>
  const parents = new Map(places.map((place) => [place.id, valuesOf(place).parentId ?? null]))
  const stray = strayParents(parents, (id) => campaign.locations.get(id)?.parentId ?? null)
  for (const place of places.filter(({ id }) => stray.has(id))) {
    const [property = ''] = [...place.filled].find(([, { field }]) => field === 'parentId') ?? []
    const values = valuesOf(place)
    delete values.parentId
    values.custom = { ...values.custom, [property]: propertyText(place.page.properties[property]) }
    place.filled.set(property, { field: 'custom' })
    const message = 'This would put the place inside itself, or too deep. It is kept as text.'
    problems.push(inFile(place.page.path, notice(message, null, property)))
  }
}

/** Every record that a vault's pages describe. It changes nothing, and the same vault always gives the same ones. */
export function vaultRecords(
  vault: PlacedVault,
  campaign: Campaign,
  onProgress?: ReadOptions['onProgress'],
): VaultRecords {
  const problems: Problem[] = []
  const columns = new PageColumns(campaign, vault.pages)
  const filed = vault.pages.map((placed) => ({ ...placed.page, target: targetOf(placed) }))
  const linked = new FileIndex([...filed, ...(vault.made ?? [])])
  const files = { pages: linked, pictures: new FileIndex(vault.pictures), campaign }
  const linksOf = ({ path }: Page, names: Linkable['names']): PageLinks =>
    new PageLinks(path, { ...files, names }, (message) => problems.push(inFile(path, notice(message))))

  // Maps come first, since the places that their markers add have names that links could be led to.
  const drawnBefore = vault.before?.pages.flatMap(({ drawn }) => drawn) ?? []
  const maps = new MapMaker(campaign, new Set(vault.pages.map(({ id }) => id)), drawnBefore)
  const blocksOf = leafletReader(filed, new FileIndex(filed), vault.markers ?? new Map())
  const drawings = filed.map((page) =>
    (vault.asNotes ? [] : blocksOf(page)).flatMap((block, index) =>
      isTemplate(page)
        ? []
        : maps.draw(
            page.target,
            block,
            index,
            linksOf(page, () => []),
          ),
    ),
  )
  const names = namesWith(campaign, [
    ...filed.flatMap((page) => targetsOf(page.target.table, { ...page.target, aliases: pageAliases(page) })),
    ...drawings.flat().flatMap(({ table, values }) => targetsOf(table, values)),
  ])

  const pages: PageRecord[] = []
  eachWithProgress(vault.pages, onProgress, (placed, index) =>
    attemptFile(problems, placed.page.path, () => {
      const { page, table, id } = placed
      const links = linksOf(page, names)
      const { values, problems: own, ...read } = pageValues(page, { table, id }, links, columns)
      for (const problem of own) problems.push(inFile(page.path, problem))
      const drawn = drawings[index] ?? []
      for (const each of drawn)
        if (each.table === 'locations') each.values.notes &&= links.prose(each.values.notes)
      const initial = initialOf(placed)
      pages.push({ ...placed, ...read, values: { ...maps.pins.get(id), ...values }, initial, drawn })
    }),
  )
  const among = (table: PageTable): PageRecord[] => pages.filter((each) => each.table === table)
  startSessions(among('sessions'), campaign)
  breakLoops(among('locations'), campaign, problems)
  return { pages, problems, names }
}
