import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { constants } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { runInNewContext } from 'node:vm'
import type { Page } from '@playwright/test'
import { bridgeTransport } from '../../shared/host/bridge'
import { hostOver } from '../../shared/host/messages'
import { ROOT } from '../support/command'
import { standInElectron } from './electron'

export const PRELOAD = join(ROOT, 'out', 'preload', 'index.cjs')

/** All that an installer carries in `node_modules`. */
export const INSTALLED_PACKAGES = ['fflate']

interface Launch {
  args?: string[]
  version?: string
  firstInstance?: boolean
  isPackaged?: boolean
  beforeReady?(electron: ReturnType<typeof standInElectron>): void
}

export type Desktop = Awaited<ReturnType<typeof launchBuiltMain>>

let launches = 0

/** Each copy of main listens to this process and prints to its console. This collects the lines, and undoes both. */
export function shieldProcess() {
  const listeners = new Map(process.eventNames().map((name) => [name, process.rawListeners(name)]))
  const { log, error } = console
  const printed: unknown[] = []
  const print = (line) => void printed.push(line)
  Object.assign(console, { log: print, error: print })
  const restore = () => {
    Object.assign(console, { log, error })
    for (const name of ['exit', ...Object.keys(constants.signals)]) {
      process.removeAllListeners(name)
      for (const listener of listeners.get(name) ?? []) process.on(name, listener)
    }
  }
  return { printed, restore }
}

/** Loads a copy of the built main process, in which `electron` is the stand-in and only the installers’ packages exist. */
export async function launchBuiltMain(
  folder: string,
  { args = [], version = '45.8.3', beforeReady, ...rest }: Launch,
) {
  const modules = join(folder, `launch-${launches++}`, 'node_modules')
  const appPath = join(modules, 'veilkeeper')
  const electron = standInElectron({ appPath: ROOT, ...rest })
  await cp(join(ROOT, 'out', 'main'), join(appPath, 'main'), { recursive: true })
  for (const name of INSTALLED_PACKAGES) {
    await mkdir(dirname(join(modules, name)), { recursive: true })
    await symlink(join(ROOT, 'node_modules', name), join(modules, name), 'junction')
  }
  await mkdir(join(modules, 'electron'))
  for (const each of [appPath, join(modules, 'electron')]) {
    await writeFile(join(each, 'package.json'), '{ "type": "module", "main": "index.js" }')
  }
  await writeFile(
    join(modules, 'electron', 'index.js'),
    `export const { ${Object.keys(electron.module)} } = standIn`,
  )

  const { argv } = process
  Object.assign(globalThis, { standIn: electron.module })
  Object.assign(process.versions, { electron: version })
  process.argv = ['veilkeeper', `--data-dir=${join(folder, 'data')}`, ...args]
  try {
    await import(pathToFileURL(join(appPath, 'main', 'main.js')).href)
  } finally {
    process.argv = argv
    delete process.versions.electron
  }
  // As in Electron, the app becomes ready only after the module has finished.
  beforeReady?.(electron)
  electron.becomeReady()

  const contents = () => electron.seen.windows[0].webContents
  const fromWindow = () => ({ sender: contents(), senderFrame: { parent: null, url: contents().url } })
  const ipc = {
    invoke: async (channel, sent, event = fromWindow()) =>
      structuredClone(await electron.handlers.get(channel)(event, structuredClone(sent))),
    send: (channel, sent?) => void electron.module.ipcMain.emit(channel, fromWindow(), sent),
  }
  const preloadSource = await readFile(PRELOAD, 'utf8')

  return {
    ...electron,
    ipc,
    fromWindow,
    get window() {
      return electron.seen.windows[0]
    },
    clickMenu: (label: string, focused = electron.seen.windows[0]) =>
      electron.seen.menu
        .flatMap(({ submenu = [] }) => submenu)
        .find((item) => item.label === label)
        .click({}, focused),

    /** Runs the built preload with nothing but what a sandbox gives it. */
    runPreload() {
      const exposed = {}
      const on = (wanted, listener) =>
        contents().on('sent', (channel, args) => channel === wanted && listener({}, ...args))
      const contextBridge = { exposeInMainWorld: (name, api) => (exposed[name] = api) }
      const sandboxed = { electron: { contextBridge, ipcRenderer: { ...ipc, on } } }
      runInNewContext(preloadSource, {
        require: (name) => sandboxed[name] ?? fail(`No ${name} in a sandbox`),
      })
      const bridge = exposed['veilkeeper']
      return { bridge, host: hostOver(bridgeTransport(bridge.exchange)) }
    },

    /** Shows the built renderer in Chromium, served by main's protocol handler and joined to it by the preload. */
    async show(page: Page) {
      await page.context().route('**/*', async (route) => {
        const response = await electron.session.serve(
          new Request(`app://veilkeeper${new URL(route.request().url()).pathname}`),
        )
        const body = Buffer.from(await response.arrayBuffer())
        await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body })
      })
      await page.exposeFunction('ipcInvoke', (channel, sent) => ipc.invoke(channel, sent))
      await page.exposeFunction('ipcSend', ipc.send)
      await page.addInitScript(`((require) => { ${preloadSource} })(() => ({
        contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
        ipcRenderer: {
          invoke: (...args) => ipcInvoke(...args),
          send: (...args) => ipcSend(...args),
          on: (channel, listener) => addEventListener(channel, ({ detail }) => listener({}, ...detail)),
        },
      }))`)
      contents().on('sent', (channel, detail) => {
        const deliver = ([channel, detail]) => dispatchEvent(new CustomEvent(channel, { detail }))
        page.evaluate(deliver, [channel, detail]).catch(() => ipc.send('host:ready-to-close'))
      })
      // Chromium has no app: scheme. Every request is answered above, and none leaves the browser.
      await page.goto('http://localhost/index.html')
    },
  }
}

function fail(message: string): never {
  throw new Error(message)
}
