import type { Command } from 'commander'
import { parseTime } from '@shared/world/calendar'
import { VEIL_FORMATS } from '@shared/exchange'
import { readLocation } from '@shared/world/veil'
import { deliver } from './output'
import { loadSource, oneOf, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  at?: string
  format: keyof typeof VEIL_FORMATS
  out?: string
}

export function addVeil(program: Command): void {
  withSource(program.command('veil').description('print the Veil at every location in a file'))
    .option('--at <time>', "YEAR-MONTH-DAY HH:MM in the campaign's calendar (default: its clock)")
    .addOption(oneOf('--format <format>', 'how to print it', Object.keys(VEIL_FORMATS)).default('text'))
    .option('--out <path>', 'write to a file, not to stdout')
    .action(async (path: string | undefined, options: Options) => {
      const { campaign } = await loadSource(path, { ...options, as: 'locations' })
      const { calendar, clock } = campaign.settings
      const time = options.at === undefined ? clock : parseTime(calendar, options.at, clock)
      const rows = [...campaign.locations.values()].map((location) => ({
        location,
        reading: readLocation(campaign, location.id, time),
      }))
      if (rows.length === 0 && !process.exitCode) console.error('The file holds no locations.')
      await deliver(VEIL_FORMATS[options.format](campaign, rows), options.out, path)
    })
}
