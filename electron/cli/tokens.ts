import { extname } from 'node:path'
import type { Command } from 'commander'
import type { Being } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { fold } from '@shared/base/text'
import { fileNamer, TOKEN_EXPORTERS, withDrawingsRasterised } from '@shared/exchange/export'
import { exporterNamed, runExport } from './export'
import { writeOutput } from './output'
import { choiceOption, editionOption, loadSource, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  format?: string
  name?: string[]
  out: string
}

const FORMATS = TOKEN_EXPORTERS.map(({ extension }) => extension)

const isNamed = (being: Being, name: string): boolean => fold(being.name) === fold(name)

export function addTokens(program: Command): void {
  withSource(program.command('tokens').description('draw round tokens for a virtual tabletop'))
    .requiredOption('--out <path>', 'a folder, a zip, or a picture for one token')
    .addOption(choiceOption('--format <format>', 'png, unless --out ends in .svg', FORMATS))
    .option('--name <name>', 'only this spirit or mortal; may be repeated', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .addOption(editionOption())
    .action(async (path: string | undefined, options: Options) => {
      const source = await loadSource(path, options)
      const { name: names, edition, out } = options
      const isWanted = (being: Being): boolean =>
        names ? names.some((name) => isNamed(being, name)) : 'sigil' in being || being.portrait !== null
      const spirits = [...source.campaign.spirits.values()].filter(isWanted)
      const mortals = [...source.campaign.mortals.values()].filter(isWanted)
      const beings = [...spirits, ...mortals]
      const known = edition === 'player' ? ' that players know' : ''
      const unknown = names?.find((name) => !beings.some((being) => isNamed(being, name)))
      if (unknown !== undefined) throw new InputError(`No spirit or mortal${known} is named “${unknown}”.`)
      const [first] = beings
      if (!first) throw new InputError(`The file holds no spirits${known}.`)

      const implied = FORMATS.find((format) => `.${format}` === extname(out).toLowerCase())
      if (implied && implied !== (options.format ?? implied))
        throw new InputError(`--format is ${options.format}, but --out ends in .${implied}.`)
      if (implied && beings.length > 1)
        throw new InputError(
          'This makes several tokens. Choose one with --name, or give --out a folder or a zip.',
        )
      const exporter = exporterNamed(TOKEN_EXPORTERS, `token-${options.format ?? implied}`)
      const output = await runExport(exporter, source, { spirits, mortals, edition })
      const drawings = output instanceof Map ? output : new Map([[`${fileNamer()(first.name)}.svg`, output]])
      const files = exporter.rasterised
        ? await withDrawingsRasterised(drawings, (await import('./svg')).svgToPng)
        : drawings
      const [only] = implied ? files.values() : []
      await writeOutput(only ?? files, out, path)
    })
}
