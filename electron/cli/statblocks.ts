import { extname } from 'node:path'
import type { Command } from 'commander'
import { InputError } from '@shared/base/errors'
import { LAYOUTS, PAPERS, STATBLOCK_FORMATS, type Layout, type Paper } from '@shared/exchange/export'
import { findSystem, SYSTEMS } from '@shared/systems'
import { deliver, warn } from './output'
import { portraitsOf } from './portraits'
import { editionOption, loadSource, oneOf, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  format?: string
  system?: string
  layout?: Layout
  paper?: Paper
  out?: string
}

const ids = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id)

export function addStatblocks(program: Command): void {
  withSource(program.command('statblocks').description('print the statblock of every spirit in a file'))
    .addOption(
      oneOf(
        '--format <format>',
        'text, unless the extension of --out says otherwise',
        ids(STATBLOCK_FORMATS),
      ),
    )
    .addOption(oneOf('--system <system>', 'use this system’s sheet, converting where need be', ids(SYSTEMS)))
    .addOption(editionOption())
    .addOption(oneOf('--layout <layout>', 'of a PDF (default: bestiary)', [...LAYOUTS]))
    .addOption(oneOf('--paper <paper>', 'of a PDF (default: a4)', [...PAPERS]))
    .option('--out <path>', 'write to a file, not to stdout')
    .action(async (path: string | undefined, options: Options) => {
      const { campaign, images } = await loadSource(path, { ...options, as: 'spirits' })
      const spirits = [...campaign.spirits.values()]
      if (spirits.length === 0 && !process.exitCode)
        console.error(
          options.edition === 'player'
            ? 'No spirit has been revealed to players.'
            : 'The file holds no spirits.',
        )
      const suffix = extname(options.out ?? '').toLowerCase()
      const format =
        STATBLOCK_FORMATS.find(({ id, extension }) =>
          options.format ? id === options.format : `.${extension}` === suffix,
        ) ?? STATBLOCK_FORMATS[0]
      const system = findSystem(options.system ?? null)
      const { edition, layout, paper } = options
      if ((layout || paper) && format.id !== 'pdf')
        throw new InputError('--layout and --paper need --format pdf.')
      const portraits = format.illustrated ? await portraitsOf(spirits, images) : undefined
      const request = { campaign, spirits, system, edition, layout, paper, portraits, onWarning: warn }
      const output = await format.write(request)
      const isLoneFile = suffix === '.zip' && !(output instanceof Map)
      await deliver(
        isLoneFile ? new Map([[`Statblocks.${format.extension}`, output]]) : output,
        options.out,
        path,
      )
    })
}
