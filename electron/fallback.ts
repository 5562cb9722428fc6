import { app, type BrowserWindow, dialog, shell } from 'electron'
import { startBrowserHost } from './browser/server'
import { rendererPages } from './host/pages'
import type { RunningServices } from './host/services'

interface Options {
  dataFolder: string
  port: number
  /** Why the window does not work. */
  problem: string
}

/** An installed app has no command to fall back on, so it becomes the browser host itself until the GM quits. */
export async function fallBackToBrowser(
  window: BrowserWindow,
  failed: RunningServices,
  { dataFolder, port, problem }: Options,
): Promise<RunningServices> {
  const files = await failed.services.takeQueuedFiles()
  await failed.stop()
  const host = await startBrowserHost({ dataFolder, port, pages: rendererPages(app.getAppPath()) })
  for (const file of files) await host.services.queueFile(file)
  shell.openExternal(host.address).catch(console.error)
  // On macOS, a message that belongs to no window would hold up the server.
  dialog
    .showMessageBox(window, {
      message: 'Veilkeeper has opened in your browser.',
      detail: `${problem}\n\nLeave this open while you work. The address, for Chrome, Chromium or Edge, is ${host.address}`,
      buttons: ['Quit Veilkeeper'],
    })
    .then(() => window.destroy(), console.error)
  return host
}
