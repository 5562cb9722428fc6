import { cloneDeepWith, partition } from 'es-toolkit'
import type { Being, JsonFields } from '@shared/campaign'
import {
  currentSheet,
  isSpirit,
  kindName,
  rulesOf,
  sheetRulesFor,
  tableOf,
  type Statblock,
} from '@shared/rules'
import { shownSheet, BUILT_IN_SYSTEMS, type SystemSheet } from '@shared/systems'
import { counted, listed } from '@shared/base/text'
import { cleanLine } from '../../clean-text'
import { columnsOf, fieldValues } from '../../columns/column'
import { wordingFor } from '../../foundry-actors'
import { dataUrlOf } from '../data-url'
import { fileNamer } from '../folder'
import {
  beingsOf,
  editionName,
  tableIn,
  statblockFor,
  statblocksOf,
  type Folder,
  type Output,
  type ExportRequest,
  type IllustratedStatblock,
} from '../format'
import { illustrationsOf, type Illustrations } from '../illustrations'
import { writeJson } from './json'
import { storyOf } from './native'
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

function withSecretRowsApart(statblock: Statblock): Statblock {
  const [secret, rows] = partition(statblock.rows, (row) => row.secret === true)
  const entries = secret.map(({ label, value }) => ({ name: label, text: value }))
  const apart = entries.length > 0 ? [{ title: 'For the GM', secret: true, entries }] : []
  return { ...statblock, rows, sections: [...statblock.sections, ...apart] }
}

/** Foundry keeps only secret blocks from players, and finds each by its id to reveal it. */
const foundryHtml = (statblock: Statblock, page = 1, loaded?: Illustrations): string =>
  statblockHtml(withSecretRowsApart(statblock), loaded)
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

/** The GM's values, by column key, for reading an actor back. */
function wordingOf(
  { campaign }: ExportRequest,
  being: Being,
  { system, sheet }: SystemSheet,
  actor: JsonFields,
): JsonFields {
  const [table, rules] = [tableOf(being), rulesOf(campaign)]
  const sheetRules = sheetRulesFor(table, system)
  const { fields } = currentSheet(sheet, rules)
  const written = {
    ...being.custom,
    ...fieldValues(columnsOf(table, []), being),
    kind: null,
    location: campaign.locations.get(being.locationId)?.name,
    type: kindName(system.spirit.kinds, sheet, rules),
    ...Object.fromEntries(sheetRules.form(sheet, rules).map(({ key }) => [key, fields[key]])),
    ...sheet.overrides,
  }
  return wordingFor(
    actor,
    written,
    Object.fromEntries(sheetRules.derive(sheet, rules).map(({ key, value }) => [key, value])),
  )
}

function actorOf(request: ExportRequest, being: Being, statblock: Statblock): JsonFields | undefined {
  const shown = shownSheet(request.campaign, being, request.system)
  const sheetRules = shown && sheetRulesFor(tableOf(being), shown.system)
  if (!shown || !sheetRules?.foundryActor) return undefined
  const who = {
    name: nameOf(statblock),
    biography: `${foundryHtml(statblock)}\n${footerOf(request)}`,
    story: foundryHtml({ ...storyOf(request, being), subtitle: '' }),
  }
  const actor = withoutEnrichers(sheetRules.foundryActor(who, shown.sheet, rulesOf(request.campaign)))
  // Nothing in a game's own fields tells a mortal from a spirit, so a flag does, which Foundry keeps.
  const veilkeeper = {
    ...(!isSpirit(being) && { role: being.role }),
    ...(sheetRules.nativeLayout && { wording: wordingOf(request, being, shown, actor) }),
  }
  return Object.keys(veilkeeper).length > 0
    ? { ...actor, flags: { ...Object(actor.flags), veilkeeper } }
    : actor
}

/** Foundry imports one document to a file, so several make a folder. */
function writeActors(request: ExportRequest): Output {
  const { onProgress, onWarning } = request
  const beings = beingsOf(request)
  const files: Folder = new Map()
  const fileName = fileNamer()
  const journalFile = `${fileName('Journal')}.json`
  const actorless: Statblock[] = []
  beings.forEach((being, index) => {
    onProgress?.('Making actors', index / beings.length)
    const statblock = statblockFor(request, being)
    const actor = actorOf(request, being, statblock)
    if (actor) files.set(`${fileName(being.name)}.json`, writeJson(actor))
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
