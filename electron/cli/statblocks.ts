import { extname } from 'node:path'
import type { Command } from 'commander'
import { STATBLOCK_FORMATS } from '@shared/exchange'
import { findSystem, SYSTEMS } from '@shared/systems'
import { deliver } from './output'
import { editionOption, loadSource, oneOf, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  format?: string
  system?: string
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
    .option('--out <path>', 'write to a file, not to stdout')
    .action(async (path: string | undefined, options: Options) => {
      const { campaign } = await loadSource(path, { ...options, as: 'spirits' })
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
      await deliver(await format.write({ campaign, spirits, system }), options.out, path)
    })
}
