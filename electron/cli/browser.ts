import openInBrowser from 'open'
import { messageOf } from '@shared/base/errors'
import type { Openable } from '@shared/host'
import { type BrowserHost, joinBrowserHost, startBrowserHost } from '../browser/server'
import { FolderInUse } from '../files/lock'
import { rendererPages } from '../host/pages'
import { onQuitSignal } from '../host/signals'

interface Options {
  packageFolder: string
  dataFolder: string
  port: number
  file?: Openable
  open: boolean
}

/** Starts the browser host, or finds the one that has the data folder already, and prints its address. */
export async function runInBrowser(options: Options): Promise<void> {
  const host = await start(options).catch(async (error: unknown) => {
    const running = error instanceof FolderInUse && (await joinBrowserHost(options.dataFolder))
    if (!running) throw error
    console.error('Veilkeeper is already running on this data folder, at this address:')
    return running
  })
  if (options.file) await host.services.queueFile(options.file)
  console.log(host.address)
  if (options.open) {
    await openInBrowser(host.address).catch(() =>
      console.error('Open that address in Chrome, Chromium or Edge.'),
    )
  }
}

async function start({ packageFolder, dataFolder, port }: Options): Promise<BrowserHost> {
  const pages = rendererPages(packageFolder, process.env.VEILKEEPER_DEV_SERVER)
  const host = await startBrowserHost({ dataFolder, port, pages })
  onQuitSignal(async () => {
    await host.stop().catch((error: unknown) => {
      console.error(messageOf(error))
      process.exitCode = 1
    })
    process.exit()
  })
  return host
}
