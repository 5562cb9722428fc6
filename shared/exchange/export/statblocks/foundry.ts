import { cloneDeepWith } from 'es-toolkit'
import type { Being, JsonFields } from '@shared/campaign'
import { isSpirit, rulesOf, sheetRulesFor, tableOf, type Statblock } from '@shared/rules'
import { shownSheet, statblockOf, BUILT_IN_SYSTEMS } from '@shared/systems'
import { counted, listed } from '@shared/base/text'
import { cleanLine } from '../../clean-text'
import { dataUrlOf } from '../data-url'
import { fileNamer } from '../folder'
import {
  beingsOf,
  editionName,
  tableIn,
  statblocksOf,
  type Folder,
  type Output,
  type ExportRequest,
  type IllustratedStatblock,
} from '../format'
import { illustrationsOf, type Illustrations } from '../illustrations'
import { inEdition } from '@shared/players/edition'
import { writeJson } from './json'
import { statblockHtml } from './statblock-html'
import { statblockExporter } from './subject'

/** Without a version Foundry migrates the data as if it were very old. A low one suits every later Foundry. */
const CORE_VERSION = '12.331'
const HTML_FORMAT = 1
const SORT_STEP = 100_000

/** Foundry acts on `@UUID[…]` and `[[/r …]]` in any text, even as entities. An invisible mark breaks them up. */
const withoutEnrichers = (document: JsonFields): JsonFields =>
  cloneDeepWith(document, (value: unknown, key) =>
    typeof value === 'string' && key !== 'name'
      ? value.replace(/@(?=\w+\[)|\[(?=\[)/g, '$&\u2060')
      : undefined,
  )

const SECRET_PARTS = /(?:<span class="secret-part">.*?<\/span>)+/g

/** Foundry keeps only secret blocks from players, and finds each by its id to reveal it. */
const foundryHtml = (statblock: Statblock, page = 1, loaded?: Illustrations): string =>
  statblockHtml(statblock, loaded)
    .replace(SECRET_PARTS, '</p><section class="secret"><p>$&</p></section><p>')
    .replaceAll('<p></p>', '')
    .replace(/<section class="secret"/g, (tag, at: number) => `${tag} id="secret-${page}-${at}"`)

/** The `ose` and `rqg` sheets show a secret block to nobody until its text is edited. */
const footerOf = (request: ExportRequest): string =>
  `<p><em>${editionName(request)}${request.edition === 'player' ? '' : '. Edit this text to read any secrets.'}</em></p>`

/** Foundry refuses a blank name. */
const nameOf = ({ title }: Statblock): string => cleanLine(title) || 'Unnamed'

const portraitHtml = ({ portrait }: IllustratedStatblock): string =>
  portrait ? `<p><img alt="" width="180" src="${dataUrlOf(portrait)}"></p>\n` : ''

const journalOf = (
  request: ExportRequest,
  statblocks: IllustratedStatblock[],
  loaded?: Illustrations,
): JsonFields => ({
  name: `${cleanLine(request.campaign.settings.name)} ${tableIn(request)} (${editionName(request)})`,
  _stats: { coreVersion: CORE_VERSION },
  pages: statblocks.map((statblock, index) => ({
    name: nameOf(statblock),
    type: 'text',
    sort: (index + 1) * SORT_STEP,
    title: { show: true, level: 1 },
    text: {
      format: HTML_FORMAT,
      content: portraitHtml(statblock) + foundryHtml(statblock, index + 1, loaded),
    },
  })),
})

/** Nothing in a game's own fields tells a mortal from a spirit, so a flag does, which Foundry keeps. */
const marked = (actor: JsonFields, being: Being): JsonFields =>
  isSpirit(being) ? actor : { ...actor, flags: { ...Object(actor.flags), veilkeeper: { role: being.role } } }

/** Foundry imports one document to a file, so several make a folder. */
function writeActors(request: ExportRequest): Output {
  const { campaign, system, onProgress, onWarning } = request
  const beings = beingsOf(request)
  const files: Folder = new Map()
  const fileName = fileNamer()
  const journalFile = `${fileName('Journal')}.json`
  const actorless: Statblock[] = []
  beings.forEach((being, index) => {
    onProgress?.('Making actors', index / beings.length)
    const shown = shownSheet(campaign, being, system)
    const statblock = inEdition(statblockOf(campaign, being, system), request.edition)
    const who = { name: nameOf(statblock), biography: `${foundryHtml(statblock)}\n${footerOf(request)}` }
    const actor =
      shown && sheetRulesFor(tableOf(being), shown.system).foundryActor?.(who, shown.sheet, rulesOf(campaign))
    if (actor) files.set(`${fileName(being.name)}.json`, writeJson(withoutEnrichers(marked(actor, being))))
    else actorless.push(statblock)
  })
  if (actorless[0]) {
    files.set(journalFile, writeJson(withoutEnrichers(journalOf(request, actorless))))
    const others = actorless.length > 1 ? ` and ${counted(actorless.length - 1, 'other')}` : ''
    onWarning?.(
      `Foundry has no actor for the sheet of “${nameOf(actorless[0])}”${others}, so a journal entry stands in.${tableIn(request) === 'spirits' ? ' Choose another system to convert.' : ''}`,
    )
  }
  const [first] = files.values()
  return first && beings.length === 1 ? first : files
}

export const foundryExporter = statblockExporter({
  id: 'foundry',
  label: 'Foundry actors',
  hint: `For Import Data on an actor in ${listed(new Set(BUILT_IN_SYSTEMS.flatMap(({ spirit }) => spirit.foundryGame ?? [])))}. Several make a zip.`,
  extension: 'json',
  write: writeActors,
})

export const foundryJournalExporter = statblockExporter({
  id: 'foundry-journal',
  label: 'Foundry journal',
  hint: 'For Import Data on a journal entry, in any system. Each statblock has a page.',
  extension: 'json',
  needs: ['portraits'],
  async write(request) {
    const statblocks = statblocksOf(request)
    const loaded = await illustrationsOf(request, statblocks)
    return writeJson(withoutEnrichers(journalOf(request, statblocks, loaded)))
  },
})
