import { extname } from 'node:path'
import type { Command } from 'commander'
import { NOUNS, type BeingTable } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { exportersIn, LAYOUTS, PAPERS, type PdfLayout, type Paper } from '@shared/exchange/export'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { exporterNamed, idsOf, runExport } from './export'
import { writeOutput } from './output'
import { editionOption, loadSource, choiceOption, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  as: BeingTable
  format?: string
  layout?: PdfLayout
  paper?: Paper
  out?: string
}

const FORMATS = exportersIn('command', 'statblocks')

export function addStatblocks(program: Command): void {
  withSource(
    program.command('statblocks').description('print the statblock of every spirit or mortal in a file'),
  )
    .addOption(
      choiceOption('--format <format>', 'text, unless the extension of --out says otherwise', idsOf(FORMATS)),
    )
    .option(
      '--system <system>',
      `use this system’s sheet, converting where need be: ${idsOf(BUILT_IN_SYSTEMS).join(', ')}, or the name of your own`,
    )
    .addOption(
      choiceOption('--as <kind>', 'whose statblocks to print, and what a table or text lists', [
        'spirits',
        'mortals',
      ]).default('spirits'),
    )
    .addOption(editionOption())
    .addOption(choiceOption('--layout <layout>', 'of a PDF (default: bestiary)', [...LAYOUTS]))
    .addOption(choiceOption('--paper <paper>', 'of a PDF (default: a4)', [...PAPERS]))
    .option('--out <path>', 'write to a file, not to stdout')
    .action(async (path: string | undefined, options: Options) => {
      const source = await loadSource(path, options)
      const { as: table } = options
      if (source.campaign[table].size === 0 && !process.exitCode)
        console.error(
          options.edition === 'player'
            ? `No ${NOUNS[table]} has been revealed to players.`
            : `The file holds no ${table}.${table === 'spirits' && source.campaign.mortals.size > 0 ? ' Add --as mortals for its mortals.' : ''}`,
        )
      const suffix = extname(options.out ?? '').toLowerCase()
      const implied = FORMATS.find(({ extension }) => `.${extension}` === suffix)
      const format = exporterNamed(FORMATS, options.format ?? implied?.id)
      const { edition, layout, paper } = options
      if ((layout || paper) && !format.options?.includes('paper'))
        throw new InputError('--layout and --paper need --format pdf.')
      const whose = table === 'mortals' && { spirits: [], mortals: [...source.campaign.mortals.values()] }
      const output = await runExport(format, source, {
        ...whose,
        system: source.system,
        edition,
        layout,
        paper,
      })
      const isLoneFile = suffix === '.zip' && !(output instanceof Map)
      const files = isLoneFile ? new Map([[`Statblocks.${format.extension}`, output]]) : output
      await writeOutput(files, options.out, path)
    })
}
