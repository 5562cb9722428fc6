import type { Command } from 'commander'
import { exportersIn } from '@shared/exchange/export'
import { parseDuration } from '@shared/world/calendar'
import { exporterNamed, idsOf, runExport } from './export'
import { writeOutput } from './output'
import { choiceOption, loadSource, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  for: string
  format: string
  out?: string
}

const FORMATS = exportersIn('command', 'chronicle')

export function addChronicle(program: Command): void {
  withSource(program.command('chronicle').description('print what would happen if nobody intervened'))
    .requiredOption('--for <length>', 'how long from the campaign\'s clock, such as 90d or "3 months"')
    .addOption(choiceOption('--format <format>', 'how to print it', idsOf(FORMATS)).default('text'))
    .option('--out <path>', 'write to a file, not to stdout')
    .action(async (path: string | undefined, options: Options) => {
      const source = await loadSource(path, options)
      const { calendar, clock } = source.campaign.settings
      const time = clock + parseDuration(calendar, options.for, clock)
      const output = await runExport(exporterNamed(FORMATS, options.format), source, { time })
      await writeOutput(output, options.out, path)
    })
}
