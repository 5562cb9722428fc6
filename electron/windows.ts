import { join } from 'node:path'
import { app, BrowserWindow, dialog, type Display, nativeTheme, screen } from 'electron'
import { pageUrl } from './desktop/origin'
import { offerTextMenu } from './menu'

const SANDBOX = { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false }

const built = (...path: string[]): string => join(app.getAppPath(), 'out', ...path)

/** The GM's window, not yet loaded. */
export function createMainWindow(): BrowserWindow {
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    width: 1440,
    height: 900,
    minWidth: 800,
    minHeight: 560,
    icon: built('renderer', 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0c111d' : '#f1eadb',
    webPreferences: { ...SANDBOX, preload: built('preload', 'index.cjs') },
  })
  offerTextMenu(window.webContents)
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'The window stopped unexpectedly.',
      detail: `Everything that was shown as saved is safe. (${reason})`,
      buttons: ['Reopen', 'Quit'],
    })
    if (response === 0) window.reload()
    else app.quit()
  })
  return window
}

/** Holds the window open until its edits are stored, and asks before leaving any that could not be. */
export function closeOnlyAfter(window: BrowserWindow, finishWork: () => Promise<void>): void {
  let finished = false
  window.on('close', async (event) => {
    if (finished || window.webContents.isCrashed()) return
    event.preventDefault()
    await finishWork()
    finished = true
    if (!window.isDestroyed()) window.close()
  })
  window.webContents.on('will-prevent-unload', (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Your latest edits have not been saved.',
      detail: 'Stay to try again, or to export the campaign.',
      buttons: ['Stay', 'Leave Anyway'],
      cancelId: 0,
    })
    // It is the page's objection that is prevented, so this means "leave".
    if (choice === 1) event.preventDefault()
    else finished = false
  })
}

/** Wayland neither tells nor lets an app say where a window is, so one of a screen's size would cover the GM's. */
const isWayland = (): boolean =>
  process.env.XDG_SESSION_TYPE === 'wayland' && app.commandLine.getSwitchValue('ozone-platform') !== 'x11'

function otherScreen(window: BrowserWindow): Display | undefined {
  if (isWayland()) return undefined
  const own = screen.getDisplayMatching(window.getBounds())
  return screen.getAllDisplays().find(({ id }) => id !== own.id)
}

/** Returns the function that opens the player display. It has no preload, so no way to the host. */
export function playerWindowOpener(main: BrowserWindow): () => Promise<void> {
  let player: BrowserWindow | undefined
  return async () => {
    if (player && !player.isDestroyed()) return player.show()
    player = new BrowserWindow({
      ...(otherScreen(main)?.workArea ?? { width: 1280, height: 720 }),
      icon: built('renderer', 'icon.png'),
      backgroundColor: '#000000',
      // The display must keep drawing while it is covered or cast, and not follow the zoom of the GM's window.
      webPreferences: { ...SANDBOX, backgroundThrottling: false, zoomMode: 'isolated' },
    })
    player.removeMenu()
    await player.loadURL(pageUrl('player.html'))
  }
}
