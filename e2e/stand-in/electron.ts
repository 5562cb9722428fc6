import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'

/**
 * A stand-in for the `electron` module of the main process. It records what it is told, and follows Electron's
 * documented order of events where the app depends on it. It checks the wiring, and proves nothing about Electron.
 */
export function standInElectron({ appPath, firstInstance = true, isPackaged = false }) {
  const seen = {
    paths: {} as Record<string, string>,
    schemes: [],
    lock: undefined,
    menu: [],
    dialogs: [],
    openedOutside: [],
    windows: [] as BrowserWindow[],
    exitCode: undefined as number | undefined,
  }
  /** What the GM answers in the next dialogs. */
  const answers: unknown[] = []
  let ready = false
  let becomeReady: () => void
  const whenReady = new Promise<void>((resolve) => (becomeReady = resolve)).then(() => void (ready = true))

  function only(allowed: boolean, rule: string) {
    if (!allowed) throw new Error(`Electron forbids this: ${rule}`)
  }

  /** Emits an event, and says whether a listener prevented its default. */
  function prevents(emitter: EventEmitter, name: string, details = {}, ...args: unknown[]) {
    let prevented = false
    emitter.emit(name, { ...details, preventDefault: () => (prevented = true) }, ...args)
    return prevented
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged,
    commandLine: { getSwitchValue: () => '' },
    whenReady: () => whenReady,
    getAppPath: () => appPath,
    getPath: (name) => seen.paths[name] ?? `/${name}`,
    setPath(name, path) {
      only(existsSync(path) && !ready, 'a path must exist, and be set before the app is ready')
      seen.paths[name] = path
    },
    requestSingleInstanceLock(data) {
      seen.lock = { data, userData: seen.paths.userData }
      return firstInstance
    },
    quit() {
      for (const window of seen.windows) window.close()
      if (seen.windows.every((window) => window.isDestroyed()) && !prevents(app, 'will-quit')) app.exit(0)
    },
    exit: (code) => void (seen.exitCode ??= code),
  })

  class WebContents extends EventEmitter {
    url = ''
    crashed = false
    /** Whether the page's `beforeunload` handler objects. */
    unsaved = false
    textEdits: string[] = []
    windowOpenHandler
    getURL = () => this.url
    isCrashed = () => this.crashed
    undo = () => this.textEdits.push('undo')
    redo = () => this.textEdits.push('redo')
    setWindowOpenHandler = (handler) => (this.windowOpenHandler = handler)
    send = (channel, ...args) => this.emit('sent', channel, args)
  }

  class BrowserWindow extends EventEmitter {
    webContents = new WebContents()
    destroyed = false
    raised = 0
    hasMenu = true
    removeMenu = () => void (this.hasMenu = false)
    isDestroyed = () => this.destroyed
    isMinimized = () => false
    getBounds = () => ({})
    focus = () => void this.raised++
    show = this.focus
    reload = () => void (this.webContents.crashed = false)

    constructor(readonly options) {
      super()
      only(ready, 'a window needs the app to be ready')
      seen.windows.push(this)
      app.emit('web-contents-created', {}, this.webContents)
    }

    async loadURL(url) {
      this.webContents.url = url
      this.webContents.emit('did-finish-load')
    }

    close() {
      if (this.destroyed || prevents(this, 'close')) return
      if (this.webContents.unsaved && !prevents(this.webContents, 'will-prevent-unload')) return
      this.destroy()
    }

    destroy() {
      this.destroyed = true
      this.emit('closed')
    }
  }

  const session = {
    settings: {} as Record<string, unknown>,
    serve: undefined as (request: Request) => Promise<Response>,
    filterRequest: undefined,
    checkPermission: undefined,
    requestPermission: undefined,
    protocol: { handle: (_scheme, handler) => (session.serve = handler) },
    webRequest: { onBeforeRequest: (_filter, listener) => (session.filterRequest = listener) },
    setPermissionCheckHandler: (handler) => (session.checkPermission = handler),
    setPermissionRequestHandler: (handler) => (session.requestPermission = handler),
    setSpellCheckerEnabled: (enabled) => (session.settings.spellcheck = enabled),
    setSpellCheckerLanguages: (languages) => (session.settings.languages = languages),
    setSpellCheckerDictionaryDownloadURL: (url) => (session.settings.dictionaries = url),
  }

  const handlers = new Map()
  const ask = (_window, options) => seen.dialogs.push(options) && answers.shift()
  const displays = [{ id: 1 }, { id: 2, workArea: { x: 1440, y: 0, width: 1920, height: 1080 } }]

  const module = {
    app,
    BrowserWindow,
    ipcMain: Object.assign(new EventEmitter(), {
      handle: (channel, handler) => handlers.set(channel, handler),
    }),
    powerMonitor: new EventEmitter(),
    nativeTheme: { shouldUseDarkColors: false },
    screen: { getAllDisplays: () => displays, getDisplayMatching: () => displays[0] },
    shell: { openExternal: async (url) => seen.openedOutside.push(url) },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: (menu) => (seen.menu = menu) },
    protocol: {
      registerSchemesAsPrivileged(schemes) {
        only(!ready && seen.schemes.length === 0, 'schemes are registered once, before the app is ready')
        seen.schemes = schemes
      },
    },
    session: {
      get defaultSession() {
        only(ready, 'a session needs the app to be ready')
        return session
      },
    },
    dialog: {
      showOpenDialog: async (window, options) => ask(window, options),
      showSaveDialog: async (window, options) => ask(window, options),
      showMessageBox: async (window, options) => ask(window, options),
      showMessageBoxSync: ask,
      showErrorBox: (message, detail) => seen.dialogs.push({ message, detail }),
    },
  }

  return { module, seen, answers, session, handlers, prevents, becomeReady: () => becomeReady() }
}
