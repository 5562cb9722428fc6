import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, type BrowserWindow, dialog, type Event, powerMonitor, session } from 'electron'
import { noop } from 'es-toolkit'
import { z } from 'zod'
import { messageOf } from '@shared/base/errors'
import { serveBridge } from './bridge'
import { CHANNELS } from './desktop/channels'
import { refuseDowngrade } from './desktop/downgrade'
import { OPENED, parseLaunch, SAMPLE } from './desktop/launch'
import { pageUrl } from './desktop/origin'
import { fileDialogs } from './dialogs'
import { fallBackToBrowser } from './fallback'
import { dataFolderPath, prepareDataFolder } from './files/data-folder'
import { readNamedFile } from './files/named-file'
import { rendererPages } from './host/pages'
import { type RunningServices, startServices } from './host/services'
import { onQuitSignal } from './host/signals'
import { installMenu } from './menu'
import { confineContents, confineSession, registerScheme } from './session'
import { closeOnlyAfter, createMainWindow, playerWindowOpener } from './windows'

interface Running {
  window: BrowserWindow
  /** Replaced by the browser host's if the window does not work. */
  host: RunningServices
}

const handedOver = z.object({ files: z.array(z.string()), quit: z.boolean().optional() }).catch({ files: [] })

function main(): void {
  const { dataDir, files, quit, port } = parseLaunch(process.argv.slice(1), Boolean(process.defaultApp))
  const dataFolder = dataFolderPath(dataDir)
  prepareDataFolder(dataFolder)
  const profile = join(dataFolder, 'electron')
  mkdirSync(profile, { recursive: true, mode: 0o700 })
  app.setPath('userData', profile)
  // The lock belongs to userData, so it comes second.
  if (!app.requestSingleInstanceLock({ files, quit }) || quit) return app.quit()
  const versionRecorded = refuseDowngrade(profile, process.versions.electron)

  registerScheme()
  app.on('web-contents-created', (_event, contents) => confineContents(contents))
  // Never awaited at the top level: the app is not ready until this module has finished.
  const running = Promise.all([app.whenReady(), versionRecorded]).then(() => start(dataFolder, port))
  running.catch(giveUp)

  function open(paths: string[]): void {
    // A failure to start is reported once, above.
    running.then((started) => openInWindow(started, paths), noop).catch(console.error)
  }
  open(files)
  app.on('second-instance', (_event, _args, _folder, data) => {
    const asked = handedOver.parse(data)
    if (asked.quit) app.quit()
    else open(asked.files)
  })
  // macOS may send this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open([path])
  })
}

async function start(dataFolder: string, port: number): Promise<Running> {
  const devServer = app.isPackaged ? undefined : process.env.VEILKEEPER_DEV_SERVER
  confineSession(session.defaultSession, rendererPages(app.getAppPath(), devServer), devServer)

  const { chooseFolder, ...dialogs } = fileDialogs(() => window)
  const host = await startServices({ kind: 'electron', dataFolder, chooseFolder })
  const window: BrowserWindow = createMainWindow()
  const running = { window, host }
  const bridge = serveBridge(window.webContents, {
    ...host.services,
    ...dialogs,
    openPlayerWindow: playerWindowOpener(window),
  })
  closeOnlyAfter(window, bridge.finishWork)
  installMenu(window, { devTools: Boolean(devServer) })
  quitWith(window, () => running.host.stop())

  bridge.problem
    .then(async (problem) => {
      if (problem === null) return console.log(OPENED)
      if (window.isDestroyed()) return
      if (!app.isPackaged) return host.stop().then(() => giveUp(new Error(problem)))
      running.host = await fallBackToBrowser(window, host, { dataFolder, port, problem })
    })
    .catch(giveUp)
  window.loadURL(pageUrl('index.html')).catch(console.error)
  return running
}

/** Every way out closes the GM's window first, and then lets the services finish writing. */
function quitWith(window: BrowserWindow, stop: () => Promise<void>): void {
  // This also resumes a quit that was cancelled while the window finished its work.
  window.on('closed', () => app.quit())
  let stopping: Promise<void> | undefined
  app.on('will-quit', (event) => {
    event.preventDefault()
    stopping ??= stop().then(() => app.exit(0), giveUp)
  })

  onQuitSignal(() => app.quit())

  // A computer that is shutting down skips the events above, unless it is asked to wait.
  const quitFirst = (event?: Event): void => {
    event?.preventDefault()
    app.quit()
  }
  window.on('query-session-end', quitFirst)
  powerMonitor.on('shutdown', quitFirst)
}

async function openInWindow({ window, host }: Running, paths: string[]): Promise<void> {
  for (const path of paths) {
    try {
      await host.services.queueFile(path === SAMPLE ? 'sample' : await readNamedFile(path))
    } catch (error) {
      dialog.showErrorBox('Veilkeeper could not open the file', messageOf(error))
    }
  }
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.focus()
  window.webContents.send(CHANNELS.filesQueued)
}

/** Unpackaged, the command reads the reason and opens the browser host instead. */
function giveUp(error: unknown): void {
  console.error(messageOf(error))
  if (app.isPackaged) dialog.showErrorBox('Veilkeeper has to stop', messageOf(error))
  app.exit(1)
}

try {
  main()
} catch (error) {
  giveUp(error)
}
