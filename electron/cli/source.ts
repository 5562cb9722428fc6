import { createHash } from 'node:crypto'
import { readdir, stat } from 'node:fs/promises'
import { basename, join, parse, resolve, sep } from 'node:path'
import { type Command, InvalidArgumentError, Option } from 'commander'
import type { CampaignFile } from '@shared/archive'
import { DEFAULT_CALENDAR } from '@shared/world/calendar'
import { applyDiff, emptyCampaign } from '@shared/campaign'
import { playerFile, withSheetsIn } from '@shared/players/edition'
import { InputError } from '@shared/base/errors'
import { isPicturedMap, isVaultFile, namedSystem, placeOfProblem } from '@shared/exchange'
import type { PlanOptions, TableKind } from '@shared/exchange/import'
import type { NamedFile } from '@shared/host'
import { DEFAULT_RULES, type RuleSystem } from '@shared/rules'
import { findSystem } from '@shared/systems'
import { readCampaignAt } from '../backups/campaign-at'
import { ifPresent } from '../files/errors'
import { readNamedFile } from '../files/named-file'
import { warn } from './output'

export interface SourceOptions {
  sample?: boolean
  edition?: 'gm' | 'player'
  /** The id or the name of the system to show, and to read statblock text in. */
  system?: string
  as?: TableKind | 'notes'
  sheet?: string
  column?: Record<string, string>
  encoding?: string
  /** The path of a picture to go under an Azgaar world. */
  picture?: string
  /** The GM's book marks the ties that players lack, so it must count the same things revealed as theirs. */
  isBook?: boolean
}

/** A parser for listed values, which match in any letter case. */
export const choiceOption = (flags: string, description: string, values: string[]): Option =>
  new Option(flags, description).choices(values).argParser((text) => {
    const value = values.find((candidate) => candidate === text.trim().toLowerCase())
    if (!value) throw new InvalidArgumentError(`Choose one of ${values.join(', ')}.`)
    return value
  })

export const editionOption = (): Option =>
  choiceOption('--edition <edition>', 'player leaves out all that is secret or unrevealed', [
    'gm',
    'player',
  ]).default('gm')

function addColumn(text: string, columns: Record<string, string> = {}): Record<string, string> {
  const [, header, target] = /^(.+)=([^=]+)$/.exec(text) ?? []
  if (!header || !target) throw new InvalidArgumentError('Write it as HEADER=COLUMN, such as "Who=name".')
  return { ...columns, [header]: target }
}

/** Gives a subcommand its FILE, and the options that say how to read it. */
export const withSource = (command: Command): Command =>
  command
    .argument('[file]', 'a campaign file, a backup or anything the app imports')
    .option('--sample', 'use the sample campaign in place of a file')
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option('--column <header=column>', 'what a column of a table means; may be repeated', addColumn)
    .option('--encoding <name>', 'the encoding of text that is not Unicode, such as windows-1251')
    .option('--picture <file>', 'the picture exported with an Azgaar world, to go under its pins')

/** Ids that follow from the names, so that the same file always gives the same output. */
function repeatableIds(): PlanOptions['makeId'] {
  const counts = new Map<string, number>()
  return (table, name) => {
    const key = `${table}/${name}`
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return createHash('sha256')
      .update(`${counts.get(key)}/${key}`)
      .digest('hex')
      .slice(0, 32)
      .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
  }
}

async function readFolder(path: string, wanted: (file: { name: string }) => boolean): Promise<NamedFile[]> {
  const files: NamedFile[] = []
  for (const entry of await readdir(path, { recursive: true })) {
    const name = `${basename(resolve(path))}/${entry.replaceAll(sep, '/')}`
    if (!wanted({ name }) || !(await ifPresent(stat(join(path, entry))))?.isFile()) continue
    const { bytes } = await readNamedFile(join(path, entry))
    files.push({ name, bytes })
  }
  return files
}

/** Imports a file into an empty campaign. Problems go to stderr, and a row left out makes the exit code 1. */
async function importFile(path: string, options: SourceOptions): Promise<CampaignFile> {
  const { planImport, readImport } = await import('@shared/exchange/import')
  const isFolder = (await ifPresent(stat(path)))?.isDirectory()
  const files = isFolder ? await readFolder(path, isVaultFile) : [await readNamedFile(path)]
  if (options.picture) {
    files.push(await readNamedFile(options.picture))
    if (!isPicturedMap(files))
      throw new InputError('--picture takes a PNG, JPEG or SVG, to go with an Azgaar save or JSON export.')
  }
  const { as, sheet, column: columns, encoding } = options
  const batch = await readImport(files, {
    rules: DEFAULT_RULES,
    calendar: DEFAULT_CALENDAR,
    ...(as === 'notes' ? { asNotes: true } : { as }),
    sheet,
    columns,
    encoding,
    wantedSystem: options.system,
  })
  if (as === 'notes' && !batch.vault)
    throw new InputError('--as notes is for Markdown: a file, a folder or a zip.')
  if (batch.layout?.columns.every(({ target }) => target !== 'name'))
    throw new InputError(
      `${batch.problems[0]?.message} Say which holds the names, with --column "HEADER=name".`,
    )

  const forPlayers = options.edition === 'player'
  const map = forPlayers && batch.map?.initial?.revealed === false ? undefined : batch.map
  const campaign = emptyCampaign({ name: map?.values.name ?? (parse(resolve(path)).name.trim() || 'Import') })
  if (forPlayers && batch.mayBeGmEdition)
    console.error(
      'Note: Statblocks that Veilkeeper printed do not say which names players know, so none counts as revealed. Start from the campaign file, or from a CSV or JSON export.',
    )
  // A plain file has no record of what players have seen, so only its secrets are held back.
  const { diff, problems } = planImport(campaign, batch, {
    mode: 'update',
    revealed: (forPlayers || options.isBook) && !batch.mayBeGmEdition,
    makeId: repeatableIds(),
  })
  for (const problem of problems) {
    const isError = problem.severity === 'error'
    const parts = [!isError && 'Note', placeOfProblem(batch.unit, problem), problem.message]
    console.error(parts.filter(Boolean).join(': '))
    if (isError) process.exitCode = 1
  }
  return { campaign: applyDiff(campaign, diff), images: batch.images }
}

async function readSource(path: string | undefined, options: SourceOptions): Promise<CampaignFile> {
  if (Boolean(path) === Boolean(options.sample)) throw new InputError('Give either a file or --sample.')
  if (!path) return { campaign: (await import('@resources/sample')).sampleCampaign(), images: new Map() }
  return /\.veil(?:backup)?$/i.test(path) ? readCampaignAt(path) : importFile(path, options)
}

/** FILE as a campaign, already cut down if the player edition was asked for. */
export async function loadSource(
  path: string | undefined,
  options: SourceOptions,
): Promise<CampaignFile & { system?: RuleSystem }> {
  const source = await readSource(path, options)
  const system = options.system === undefined ? undefined : namedSystem(source.campaign, options.system)
  if (options.edition !== 'player') return { ...source, system }
  const file = await playerFile({ ...source, campaign: withSheetsIn(source.campaign, system?.id) }, warn)
  const { maps, locations, spirits, mortals, notes } = file.campaign
  if ([maps, locations, spirits, mortals, notes].every(({ size }) => size === 0))
    console.error('Nothing has been revealed to players, so their edition is empty.')
  return { ...file, system: system && findSystem(file.campaign, system.id) }
}
