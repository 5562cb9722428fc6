import { upperFirst } from 'es-toolkit'
import { fold } from '@shared/base/text'
import { detailsOf, ROLE_NAMES, type Being, type BeingTable, type Campaign } from '@shared/campaign'
import {
  MARKDOWN_LINK,
  namesOf,
  plainPart,
  plainText,
  readLink,
  replaceLinksAndEmbeds,
  splitAtSecrets,
  withPlainLinks,
  type Names,
} from '@shared/world/prose'
import {
  filledRow,
  isSpirit,
  nameOf,
  sheetRulesFor,
  statNames,
  tableOf,
  plainRow,
  rulesOf,
  type StatEntry,
  type Statblock,
  type StatblockBody,
  type StatRow,
  type Rules,
  type RuleSystem,
  type SpiritRules,
  type StatSection,
} from '@shared/rules'
import { sheetIn, sheetsOf, type SystemSheet } from './convert'

export const CUSTOM_SECTION = 'Custom fields'

/** The sheet to show: in the system asked for, else the being's first. Only a spirit's can be converted. */
export function shownSheet(campaign: Campaign, being: Being, system?: RuleSystem): SystemSheet | undefined {
  const sheet =
    system && (isSpirit(being) ? sheetIn(being, system, rulesOf(campaign)) : being.sheets[system.id])
  return sheet ? { system, sheet } : sheetsOf(being, campaign)[0]
}

/** Flat values for JSON and CSV. A mortal's are its derived figures. */
export const statsOf = (
  table: BeingTable,
  { system, sheet }: SystemSheet,
  rules: Rules,
): ReturnType<SpiritRules['stats']> =>
  table === 'spirits'
    ? system.spirit.stats(sheet, rules)
    : Object.fromEntries(system.mortal.derive(sheet, rules).map(({ key, value }) => [key, value]))

const entries = (texts: [name: string, text: string][]): StatEntry[] =>
  texts.filter(([, text]) => text.trim() !== '').map(([name, text]) => ({ name, text }))

/** The GM's Markdown as an entry, or none if it is blank. */
export const writtenEntries = (name: string, markdown: string, names: Names): StatEntry[] =>
  markdown.trim()
    ? [{ name, text: plainText(markdown, names), markdown: withPlainLinks(markdown, names) }]
    : []

/** A label covers one paragraph, so a longer secret is run together. Otherwise its rest would read as open. */
const withSecretsLabelled = (text: string): string =>
  splitAtSecrets(text)
    .map((part) => (part.secret ? { ...part, text: part.text.replace(/\n+(?=[^\n])/g, ' ') } : part))
    .map(plainPart)
    .join('')

/** A virtual tabletop's roll, such as `[[/r 1d6]]` or `[[2d6+1]]`, which only looks like a link. */
const INLINE_ROLL = /^\[\[(?:\/|\d*d\d)[^|]*$/i

/** In a sheet, `[fire](2d6)` is no link, so a Markdown one must name a page's file. */
const TO_PAGE = /\]\([^:]*\.md[#)]/i

/** Each link is its words, even one that leads nowhere, as most do in a creature from someone else's vault. */
export const plainWords = (text: string, names: Names): string =>
  withSecretsLabelled(
    replaceLinksAndEmbeds(text, names, ({ target, words, source }) =>
      !target && INLINE_ROLL.test(source) ? source : words,
    ).replace(MARKDOWN_LINK, (source) => (TO_PAGE.test(source) ? readLink(source, names).words : source)),
  )

/** The GM can write links and secret parts in any field of a sheet, and a rule system passes them on as typed. */
export function inPlainWords(body: StatblockBody, names: Names): StatblockBody {
  const plain = (text: string): string => plainWords(text, names)
  const row = (row: StatRow): StatRow => ({ ...row, label: plain(row.label), value: plain(row.value) })
  const entry = (entry: StatEntry): StatEntry =>
    entry.markdown ? entry : { ...entry, name: plain(entry.name), text: plain(entry.text) }
  return {
    subtitle: plain(body.subtitle),
    characteristics: body.characteristics.map(row),
    rows: body.rows.map(row),
    sections: body.sections.map((section) => ({ ...section, entries: section.entries.map(entry) })),
  }
}

/** A being's custom fields as a section, or none if it has none. */
export function customSections({ custom }: Being, names: Names): StatSection[] {
  const plain = entries(Object.entries(custom)).map(({ name, text }) => ({
    name: plainWords(name, names),
    text: plainWords(text, names),
  }))
  return plain.length > 0 ? [{ title: CUSTOM_SECTION, secret: true, entries: plain }] : []
}

const secret = (rows: StatRow[]): StatRow[] => rows.map((row) => ({ ...row, secret: true }))

function identityRows({ locations }: Campaign, being: Being, sheetRows: StatRow[]): StatRow[] {
  // The GM's own Role, such as Priest, keeps that label.
  const labels = [...sheetRows.map(({ label }) => label), ...Object.keys(being.custom)]
  const roleLabel = labels.some((label) => fold(label) === 'role') ? 'Kind' : 'Role'
  const [ended, place] = [being.ended ? 'Yes' : '', locations.get(being.locationId)]
  const found = filledRow('Found at', place?.name ?? '')
  return [
    ...(isSpirit(being)
      ? filledRow('Destroyed', ended)
      : [plainRow(roleLabel, ROLE_NAMES[being.role]), ...filledRow('Dead', ended)]),
    ...(place?.revealed ? found : secret(found)),
    ...secret(filledRow('Attitude', isSpirit(being) ? upperFirst(being.attitude.trim()) : '')),
    ...secret(filledRow('Tags', being.tags.join(', '))),
  ]
}

const lettersOf = (label: string): string => fold(label).replace(/\P{L}/gu, '')

/** Whether a custom field has the label of something on a spirit's sheet, or a skill's chance. */
function looksLikeStat({ name, text }: StatEntry, { system, sheet }: SystemSheet, rules: Rules): boolean {
  const known = statNames(system.spirit, sheet, rules).map(lettersOf)
  return /^(?:\d+%|—)$/.test(text.trim()) || known.includes(lettersOf(name))
}

/** A being's identity joined with one of its sheets. */
export function statblockOf(
  campaign: Campaign,
  being: Being,
  system?: RuleSystem,
  names: Names = namesOf(campaign),
): Statblock {
  const written = (name: string, markdown: string): StatEntry[] => writtenEntries(name, markdown, names)
  const whole = (field: 'notes' | 'secrets'): StatEntry[] =>
    written('', being[field]).map((entry) => ({ ...entry, field }))
  const details = (forPlayers: boolean): StatEntry[] =>
    detailsOf(tableOf(being), being, forPlayers).flatMap(({ type, label, text }) =>
      type === 'paragraph' ? written(label, text) : entries([[label, text]]),
    )
  const shown = shownSheet(campaign, being, system)
  const body = shown && sheetRulesFor(tableOf(being), shown.system).statblock(shown.sheet, rulesOf(campaign))
  const identity = identityRows(campaign, being, body?.rows ?? [])
  const custom = entries(Object.entries(being.custom))
  // Pasted back, a custom field could pass for a line of the sheet, which players see. A defined system's
  // lines can have any label, but a coded system's end at the being's own rows.
  const isSetApart =
    shown &&
    (shown.system.definition ||
      (identity.length === 0 && custom.some((field) => looksLikeStat(field, shown, rulesOf(campaign)))))
  const customRows = isSetApart ? [] : secret(custom.map(({ name, text }) => plainRow(name, text)))
  const sections: StatSection[] = [
    ...(body?.sections ?? []),
    { title: CUSTOM_SECTION, secret: true, entries: isSetApart ? custom : [] },
    { title: 'Notes', descriptive: true, entries: [...details(true), ...whole('notes')] },
    { title: 'Secrets', secret: true, descriptive: true, entries: [...details(false), ...whole('secrets')] },
  ]
  const joined = {
    subtitle: body?.subtitle || (isSpirit(being) ? upperFirst(nameOf(being.kind, campaign)) : 'Mortal'),
    characteristics: body?.characteristics ?? [],
    rows: [...(body?.rows ?? []), ...identity, ...customRows],
    sections: sections.filter((section) => section.entries.length > 0),
  }
  return {
    title: withSecretsLabelled(being.name),
    system: shown?.system.name ?? null,
    ...inPlainWords(joined, names),
  }
}
