import type { Command } from 'commander'
import { parseTime } from '@shared/world/calendar'
import { exportersIn } from '@shared/exchange/export'
import { exporterNamed, idsOf, runExport } from './export'
import { writeOutput } from './output'
import { loadSource, choiceOption, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  at?: string
  format: string
  out?: string
}

const FORMATS = exportersIn('command', 'veil-table')

export function addVeil(program: Command): void {
  withSource(program.command('veil').description('print the Veil at every location in a file'))
    .option('--at <time>', "YEAR-MONTH-DAY HH:MM in the campaign's calendar (default: its clock)")
    .addOption(choiceOption('--format <format>', 'how to print it', idsOf(FORMATS)).default('text'))
    .option('--out <path>', 'write to a file, not to stdout')
    .action(async (path: string | undefined, options: Options) => {
      const source = await loadSource(path, { ...options, as: 'locations' })
      const { calendar, clock } = source.campaign.settings
      const time = options.at === undefined ? clock : parseTime(calendar, options.at, clock)
      if (source.campaign.locations.size === 0 && !process.exitCode)
        console.error('The file holds no locations.')
      const output = await runExport(exporterNamed(FORMATS, options.format), source, { time })
      await writeOutput(output, options.out, path)
    })
}
