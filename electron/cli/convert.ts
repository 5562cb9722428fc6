import type { Command } from 'commander'
import type { Campaign, Id } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { exportersIn, PAPERS, type Paper } from '@shared/exchange/export'
import { fold } from '@shared/base/text'
import { exporterNamed, idsOf, runExport } from './export'
import { writeOutput } from './output'
import { editionOption, loadSource, choiceOption, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  to: string
  out: string
  map?: string
  location?: string
  paper?: Paper
}

/** A subject with several formats, such as statblocks, has a command of its own. */
const EXPORTERS = exportersIn('command').filter(({ subject }) => !subject)

type Named = { id: Id; name: string }

const namesOf = (records: Named[]): string => records.map(({ name }) => `“${name}”`).join(', ')

function findByNameOrId(records: Named[], noun: string, wanted: string): Id {
  const found = records.filter(({ id, name }) => id === wanted || fold(name) === fold(wanted))
  if (!found[0])
    throw new InputError(`No ${noun} is named “${wanted}”. The ${noun}s are: ${namesOf(records) || 'none'}.`)
  if (found.length > 1)
    throw new InputError(`Several ${noun}s are named “${wanted}”. Use an id: ${idsOf(found).join(', ')}.`)
  return found[0].id
}

/** The map asked for; else the outermost, with a word about the others. */
function chooseMap(campaign: Campaign, wanted?: string): Id | undefined {
  const maps = [...campaign.maps.values()]
  if (wanted !== undefined) return findByNameOrId(maps, 'map', wanted)
  const map = maps.find(({ locationId, realm }) => !locationId && !realm) ?? maps[0]
  if (maps.length > 1)
    console.error(`Note: Wrote the map “${map?.name}”. --map chooses among ${namesOf(maps)}.`)
  return map?.id
}

function chooseLocation({ locations }: Campaign, wanted?: string): Id {
  if (wanted === undefined) throw new InputError('Choose a location with --location.')
  return findByNameOrId([...locations.values()], 'location', wanted)
}

export function addConvert(program: Command): void {
  const command = withSource(
    program.command('convert').description('write a file as a campaign file, a book, notes or map data'),
  )
    .addOption(choiceOption('--to <kind>', 'what to write', idsOf(EXPORTERS)).makeOptionMandatory())
    .requiredOption('--out <path>', 'where to write it')
    .addOption(editionOption())
    .addOption(
      choiceOption('--as <kind>', 'what a table lists, or notes to keep every page of a vault a note', [
        'spirits',
        'mortals',
        'locations',
        'notes',
      ]),
    )
    .option('--map <name>', 'the map to write as GeoJSON')
    .addOption(choiceOption('--paper <paper>', 'of a book (default: a4)', [...PAPERS]))
  if (EXPORTERS.some(({ options }) => options?.includes('location')))
    command.option('--location <name>', 'the location to write about')

  command.action(async (path: string | undefined, options: Options) => {
    const exporter = exporterNamed(EXPORTERS, options.to)
    if (options.paper && !exporter.options?.includes('paper'))
      throw new InputError('--paper needs --to book.')
    const source = await loadSource(path, { ...options, isBook: exporter.id === 'book' })
    const { edition, map, location, paper, out } = options
    const mapId = exporter.options?.includes('map') ? chooseMap(source.campaign, map) : null
    const locationId = exporter.options?.includes('location')
      ? chooseLocation(source.campaign, location)
      : null
    const mortals = [...source.campaign.mortals.values()]
    await writeOutput(
      await runExport(exporter, source, { mortals, edition, mapId, locationId, paper }),
      out,
      path,
    )
  })
}
