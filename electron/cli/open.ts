import { join } from 'node:path'
import { type Command, InvalidArgumentError } from 'commander'
import { startBrowserHost } from '../browser/server'
import { dataFolderPath } from '../files/data-folder'
import { readNamedFile } from '../files/named-file'
import { pagesIn } from '../host/pages'

interface Options {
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

/** What `veilkeeper` does without a subcommand. */
export function addOpening(program: Command, packageFolder: string): void {
  program
    .argument('[file]', 'a campaign file, a backup or anything the app imports')
    .option('--browser', 'use the browser host, not Electron')
    .option('--port <n>', "the browser host's port", parsePort, 21613)
    .option('--data-dir <dir>', 'where backups and images are kept')
    .option('--no-open', "print the browser host's address without opening it")
    .action(async (path: string | undefined, options: Options) => {
      const file = path === undefined ? undefined : await readNamedFile(path)
      const pages = pagesIn(join(packageFolder, 'out', 'renderer'))
      const host = await startBrowserHost({
        dataFolder: dataFolderPath(options.dataDir),
        port: options.port,
        pages,
      })
      if (file) await host.services.queueFile(file)
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.once(signal, () => void host.stop().then(() => process.exit()))
      }
      console.log(host.address)
      if (options.open) await (await import('open')).default(host.address)
    })
}
