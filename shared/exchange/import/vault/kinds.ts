import { lowerCase, uniq } from 'es-toolkit'
import { folderOf, lastPart, outwards } from '@shared/base/paths'
import { groupBy } from '@shared/base/group-by'
import { isNamedForGm } from '@shared/base/secrets'
import { byName, fold } from '@shared/base/text'
import { PAGE_TABLES, type PageChoice, type PageTable } from '@shared/campaign'
import { saysSecret, tagsIn } from '@shared/world/prose'
import { ownFenceIn } from '../../statblock-fences'
import { isGmLabel, isGmSetting } from '../gm-marks'
import { isExported, pageName, pageTags, pageTypes, type Page } from './page'
import { stemOf } from './paths'

/** What GMs call each kind of page, in the singular. These say what a page is. */
const SURE_WORDS: Record<PageTable, string> = {
  locations: 'place location locale settlement poi',
  spirits: 'spirit monster creature',
  mortals: 'mortal npc pc person people character',
  courts: 'court faction organisation organization',
  sessions: 'session',
  notes: 'note',
}

/** As tags, these may only say what a page is about: a priest is tagged `temple`, and a crypt `undead`. */
const LOOSE_WORDS: Record<PageTable, string> = {
  locations:
    'region city town village hamlet dungeon landmark site building shop inn tavern temple district continent country kingdom nation realm geography atlas gazetteer',
  spirits: 'ghost bestiary undead demon fey deity god goddess pantheon',
  mortals: 'player party villain cast',
  courts: 'group guild cult family clan tradition',
  sessions: 'recap episode',
  notes: 'lore item handout rule table quest spell map',
}

/** The same as folders are named in German, French, Spanish, Portuguese, Italian, Czech, Polish and Russian. */
const OTHER_LANGUAGES: Record<PageTable, string> = {
  locations: 'orte schauplätze lieux lugares locais luoghi místa lokace miejsca lokacje места локации',
  spirits:
    'geister kreaturen esprits monstres espíritus monstruos criaturas espíritos monstros spiriti mostri duchové duchy potwory духи монстры',
  mortals:
    'nsc personen charaktere pnj personnages personajes personagens personaggi postavy postacie персонажи',
  courts: 'fraktionen facciones facções fazioni frakce frakcje фракции',
  sessions: 'sitzungen sesiones sessões sessioni sezení sesje сессии',
  notes: 'notizen notas appunti poznámky notatki заметки',
}

const byWord = (words: Record<PageTable, string>): [string, PageTable][] =>
  PAGE_TABLES.flatMap((table) =>
    fold(words[table])
      .split(' ')
      .map((word): [string, PageTable] => [word, table]),
  )

const SURE = new Map([SURE_WORDS, OTHER_LANGUAGES].flatMap(byWord))
const ANY = new Map([...SURE, ...byWord(LOOSE_WORDS)])

/** The words of `02 - Minor NPCs` or `z_sessionNotes`, without its numbers and marks. */
const wordsOf = (name: string): string[] =>
  lowerCase(name.normalize().replace(/(?<=\p{Lu})s\b/gu, 'S')).match(/\p{L}+/gu) ?? []

/** By the word that the others describe: "Spirit Courts", "Places of Interest", "Session Notes". */
function tableOfName(name: string, known = ANY): PageTable | undefined {
  const tableOf = (word = ''): PageTable | undefined =>
    [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].flatMap(
      (singular) => known.get(singular) ?? [],
    )[0]
  const words = wordsOf(lastPart(name)).map(fold)
  const end = words.findIndex((word) => ['of', 'and', 'in', 'und', 'et', 'y', 'de'].includes(word))
  const [head = '', before] = (end > 0 ? words.slice(0, end) : words).reverse()
  return (/^(?:note|log|journal|prep|report|summarie)s?$/.test(head) && tableOf(before)) || tableOf(head)
}

const foldersAround = ({ path }: Page): string[] => outwards(folderOf(path))

const labelsOf = (page: Page): string[] => [...foldersAround(page), ...pageTypes(page), ...pageTags(page)]

const says = (page: Page, pattern: RegExp): boolean =>
  labelsOf(page).some((label) => pattern.test(wordsOf(lastPart(label)).join(' ')))

export const isTemplate = (page: Page): boolean => says(page, /\btemplate[rs]?$/)

export const isPlayerCharacter = (page: Page): boolean =>
  says(page, /^(?:the )?(?:pc|player|player character|party)s?$/)

export const isYetToBePlayed = (page: Page): boolean => says(page, /\b(?:prep|planned|planning|upcoming)\b/)

/** Dataview's `publish:: false`, on a line of its own. */
const fieldsIn = (body: string): [string, string][] =>
  [...body.matchAll(/^([\w -]{1,40})::(.*)$/gm)].map(([, key = '', value = '']) => [key, value])

/** Properties that cannot be read may have said so too, and are still in the text. */
const isMarkedForGm = (page: Page): boolean =>
  page.fault !== undefined ||
  isYetToBePlayed(page) ||
  [...Object.entries(page.properties), ...fieldsIn(page.body)].some(isGmSetting) ||
  labelsOf(page).some(isGmLabel) ||
  // In the text, a tag such as #secret marks only its paragraph or section.
  tagsIn(page.body).some((tag) => isGmLabel(tag) && !saysSecret(tag)) ||
  [stemOf(page.path), pageName(page)].some(isNamedForGm)

const isPublished = ({ properties }: Page): boolean =>
  ['publish', 'dg-publish', 'share'].some((key) => properties[key] === 'true')

/** Those marked as the GM's, and all the rest too if the vault marks the pages to publish. Our own pages say so outright. */
export function keptFromPlayers(pages: readonly Page[]): Set<Page> {
  const marksPublished = pages.some(isPublished)
  return new Set(
    pages.filter(
      (page) => !isExported(page) && (isMarkedForGm(page) || (marksPublished && !isPublished(page))),
    ),
  )
}

/** A folder's own page, such as `NPCs/NPCs.md`, lists what is in it. */
function isIndex({ path }: Page): boolean {
  const name = wordsOf(stemOf(path)).join(' ')
  const isFolders =
    name === wordsOf(lastPart(folderOf(path))).join(' ') &&
    (/(?:s|people)$/.test(name) || SURE.has(fold(name)))
  return (
    /^(?:index|readme|licen[cs]e|contents|moc)$/.test(name) || (isFolders && tableOfName(name) !== undefined)
  )
}

const allTags = (page: Page): string[] =>
  uniq([...pageTags(page), ...tagsIn(page.body)].flatMap((tag) => outwards(tag.toLowerCase())))

/**
 * Surest first. A tag's outer part comes late, since `#location/fen` may only say where a person lives, and so do
 * the tags in the text, which may be about anything that it mentions.
 */
function proposedTable(page: Page, isPinned: boolean): PageTable {
  const among = (names: string[], known = ANY): PageTable | undefined =>
    names.flatMap((name) => tableOfName(name, known) ?? [])[0]
  if (isExported(page)) return among([...pageTypes(page), ...foldersAround(page)], SURE) ?? 'notes'
  if (isTemplate(page) || isIndex(page)) return 'notes'
  const tags = pageTags(page)
  const said =
    among(pageTypes(page)) ??
    among(tags, SURE) ??
    among(foldersAround(page)) ??
    among(allTags(page), SURE) ??
    among(tags) ??
    (ownFenceIn(page.body) && 'spirits')
  // This property makes the page a creature of the bestiary, even in the folder of its cult or town.
  if (
    page.properties.statblock === 'inline' &&
    said !== 'mortals' &&
    !among(pageTypes(page)) &&
    ownFenceIn(page.body)
  )
    return 'spirits'
  return said && said !== 'notes' ? said : isPinned ? 'locations' : 'notes'
}

/** The pages in a folder or with a tag, and what they become. */
export interface PageGroup extends Pick<PageChoice, 'by' | 'name'> {
  pages: number
  /** What they become, the commonest first. */
  tables: PageTable[]
}

type GroupName = Pick<PageChoice, 'by' | 'name'>

const keyOf = ({ by, name }: GroupName): string => `${by}/${name}`

/** The narrowest first, since its choice wins. */
const groupsOf = (page: Page): GroupName[] => [
  ...allTags(page).map((name) => ({ by: 'tag' as const, name })),
  ...[...foldersAround(page), ''].map((name) => ({ by: 'folder' as const, name })),
]

/** Makes a function that says what a page becomes: what the GM chose for it, or else what it looks like. */
export function tableChooser(choices: readonly PageChoice[]): (page: Page, isPinned: boolean) => PageTable {
  const chosen = new Map(choices.map((choice) => [keyOf(choice), choice.becomes]))
  return (page, isPinned) =>
    (chosen.size > 0 && groupsOf(page).flatMap((group) => chosen.get(keyOf(group)) ?? [])[0]) ||
    proposedTable(page, isPinned)
}

/** The folders, each before those inside it, and then the tags. */
export function pageGroups(pages: readonly { page: Page; table: PageTable }[]): PageGroup[] {
  const members = pages.flatMap(({ page, table }) => groupsOf(page).map((group) => ({ group, table })))
  const groups = [...groupBy(members, ({ group }) => keyOf(group)).values()].map((each): PageGroup => {
    const tables = [...groupBy(each, ({ table }) => table)].sort(([, a], [, b]) => b.length - a.length)
    return { ...(each[0]?.group as GroupName), pages: each.length, tables: tables.map(([table]) => table) }
  })
  // A tab sorts before a space, and a slash does not.
  const sortName = (group: PageGroup): { name: string } => ({ name: keyOf(group).replaceAll('/', '\t') })
  return groups.sort((a, b) => byName(sortName(a), sortName(b)))
}
