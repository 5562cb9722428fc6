import { resolve } from 'node:path'
import { type Command, InvalidArgumentError } from 'commander'
import { InputError, messageOf } from '@shared/base/errors'
import { BROWSER_PORT, SAMPLE } from '../desktop/launch'
import { dataFolderPath, prepareDataFolder } from '../files/data-folder'
import { readNamedFile } from '../files/named-file'

interface Options {
  sample?: boolean
  browser?: boolean
  port: number
  dataDir?: string
  open: boolean
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is from 0 to 65535.')
  return Number(text)
}

/** What `veilkeeper` does without a subcommand. The hosts load only then, to keep the subcommands quick. */
export function addOpen(program: Command, packageFolder: string): void {
  program
    .argument('[file]', 'open the app with this campaign file, backup or file to import')
    .option('--sample', 'open the sample campaign in place of a file')
    .option('--browser', 'use the browser host, not Electron')
    .option('--port <n>', "the browser host's port", parsePort, BROWSER_PORT)
    .option('--data-dir <dir>', 'where backups and images are kept')
    .option('--no-open', "print the browser host's address without opening it")
    .action(async (path: string | undefined, { sample, browser, port, dataDir, open }: Options) => {
      if (path && sample) throw new InputError('Give either a file or --sample.')
      const file = sample ? 'sample' : path ? await readNamedFile(path) : undefined
      const dataFolder = dataFolderPath(dataDir)
      prepareDataFolder(dataFolder)
      if (!browser) {
        try {
          const { runOnElectron } = await import('./desktop')
          const files = sample ? [SAMPLE] : path ? [resolve(path)] : []
          process.exitCode = await runOnElectron(packageFolder, [`--data-dir=${dataFolder}`, ...files])
          return
        } catch (error) {
          console.error(`${messageOf(error)}, so Veilkeeper is opening in your browser.`)
        }
      }
      const { runInBrowser } = await import('./browser')
      await runInBrowser({ packageFolder, dataFolder, port, file, open })
    })
}
