import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { httpTransport, SECRET_FRAGMENT } from '../shared/host/http'
import { hostOver } from '../shared/host/messages'
import { type Desktop, launchBuiltMain, PRELOAD, shieldProcess } from './stand-in/desktop'
import { browserOptions, ON_ELECTRON, runCli } from './support'

// The built main process and preload, against a stand-in for Electron.

type Launch = (options?: Parameters<typeof launchBuiltMain>[1]) => Promise<Desktop>

// A desktop's own session must not decide where the stand-in's windows go.
delete process.env.XDG_SESSION_TYPE

const test = base.extend<{ folder: string; printed: unknown[]; launch: Launch }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'veilkeeper-'))
    await use(folder)
    await rm(folder, { recursive: true, maxRetries: 5 })
  },
  printed: [
    // eslint-disable-next-line no-empty-pattern -- as above
    async ({}, use) => {
      const { printed, restore } = shieldProcess()
      await use(printed)
      restore()
    },
    { auto: true },
  ],
  launch: async ({ folder }, use) => {
    const launched: Desktop[] = []
    await use(async (options = {}) => {
      const desktop = await launchBuiltMain(folder, options)
      launched.push(desktop)
      await expect.poll(() => desktop.window ?? desktop.seen.exitCode).toBeDefined()
      return desktop
    })
    for (const desktop of launched) await forceQuit(desktop)
  },
})
test.use({ launchOptions: browserOptions })

async function forceQuit({ module, seen }: Desktop) {
  for (const window of seen.windows) window.destroyed = true
  module.app.quit()
  await expect.poll(() => seen.exitCode).toBeDefined()
}

test('opens one sandboxed window on its own origin, with its profile in the data folder', async ({
  folder,
  launch,
}) => {
  const { seen, window, session } = await launch()
  expect(seen.lock.userData).toBe(join(folder, 'data', 'electron'))
  expect(seen.schemes).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    preload: PRELOAD,
  })
  expect((await readFile(PRELOAD, 'utf8')).match(/require\(.*?\)/g)).toEqual(['require("electron")'])
  expect(JSON.stringify(seen.menu)).not.toMatch(/reload|devtools|"role":"undo"/i)

  const page = await session.serve(new Request(window.webContents.url))
  expect(await page.text()).toContain('<title>Veilkeeper</title>')
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'none'")
  for (const url of ['app://other/index.html', 'app://veilkeeper/..%2fmain%2fmain.js']) {
    expect((await session.serve(new Request(url))).status, url).toBe(404)
  }
})

test('keeps the window off the network, and sends links to the GM’s browser', async ({ launch }) => {
  const { seen, window, session, prevents } = await launch()
  const answerOf = (ask) => new Promise(ask)
  expect(await answerOf((answer) => session.filterRequest({ url: 'https://example.test/' }, answer))).toEqual(
    { cancel: true },
  )
  expect(session.settings).toEqual({ spellcheck: false, languages: [], dictionaries: 'http://127.0.0.1:0/' })
  for (const [permission, requestingUrl, granted] of [
    ['clipboard-sanitized-write', 'app://veilkeeper/', true],
    ['clipboard-read', 'app://veilkeeper/', false],
    ['fullscreen', 'app://veilkeeper/player.html', true],
    ['fullscreen', 'https://example.test/', false],
    ['media', 'app://veilkeeper/', false],
  ]) {
    expect(session.checkPermission(null, permission, requestingUrl)).toBe(granted)
    expect(
      await answerOf((answer) => session.requestPermission(null, permission, answer, { requestingUrl })),
    ).toBe(granted)
  }

  for (const url of ['https://example.test/', 'file:///notes.html']) {
    expect(window.webContents.windowOpenHandler({ url })).toEqual({ action: 'deny' })
    expect(prevents(window.webContents, 'will-navigate', { url })).toBe(true)
  }
  expect(seen.openedOutside).toEqual(['https://example.test/', 'https://example.test/'])
  expect(prevents(window.webContents, 'will-navigate', { url: 'app://veilkeeper/index.html' })).toBe(false)
})

test('opens one player window on the other screen, and answers only the GM’s', async ({ launch }) => {
  const { runPreload, seen, ipc, fromWindow, clickMenu } = await launch()
  const { host, bridge } = runPreload()
  await host.openPlayerWindow()
  await host.openPlayerWindow()
  const [, player, ...more] = seen.windows
  expect(more).toEqual([])
  expect(player.webContents.url).toBe('app://veilkeeper/player.html')
  expect(player.options).toMatchObject({
    x: 1440,
    webPreferences: { sandbox: true, backgroundThrottling: false, zoomMode: 'isolated' },
  })
  expect(player.options.webPreferences).not.toHaveProperty('preload')
  expect(player.hasMenu).toBe(false)

  // macOS keeps the menu for every window.
  const commands = []
  bridge.onCommand((id) => commands.push(id))
  clickMenu('Undo', player)
  clickMenu('Redo')
  expect(commands).toEqual(['edit.redo'])

  const piece = { call: 1, more: false }
  await ipc.invoke('host:exchange', piece)
  for (const stranger of [
    { sender: player.webContents },
    { senderFrame: null },
    { senderFrame: { parent: {}, url: 'app://veilkeeper/index.html' } },
    { senderFrame: { parent: null, url: 'other://veilkeeper/index.html' } },
  ]) {
    await expect(ipc.invoke('host:exchange', piece, { ...fromWindow(), ...stranger })).rejects.toThrow(
      'Only the GM',
    )
  }
})

test('on Wayland, opens a player window of ordinary size, for the GM to move', async ({ launch }) => {
  const { runPreload, seen } = await launch()
  process.env.XDG_SESSION_TYPE = 'wayland'
  await runPreload().host.openPlayerWindow()
  delete process.env.XDG_SESSION_TYPE
  expect(seen.windows[1].options).toMatchObject({ width: 1280, height: 720 })
})

test('opens and saves through native dialogs, which remember their folder', async ({ folder, launch }) => {
  const { runPreload, answers, seen } = await launch()
  const { host } = runPreload()
  const filePath = join(folder, 'chosen.csv')
  const file = { name: '../Well: drowned.csv', bytes: new TextEncoder().encode('name\nWisp') }
  const request = { filters: [{ label: 'Tables', extensions: ['csv'] }] }

  answers.push({ canceled: true, filePath: '' }, { canceled: false, filePath })
  expect([await host.saveFile(file), await host.saveFile(file)]).toEqual([false, true])
  expect(seen.dialogs[0].defaultPath).toMatch(/^.documents.[^/\\:]+drowned\.csv$/)

  answers.push({ filePaths: [filePath] }, { canceled: true, filePaths: [] })
  expect(await host.openFiles(request)).toEqual([{ name: 'chosen.csv', bytes: file.bytes }])
  expect(await host.openFiles(request)).toEqual([])
  expect(seen.dialogs[2]).toMatchObject({
    defaultPath: folder,
    filters: [{ name: 'Tables', extensions: ['csv'] }],
  })
})

test('takes files from the command line, from macOS and from a second instance', async ({
  folder,
  launch,
}) => {
  const [a, b, c] = ['a.veil', 'b.veil', 'c.veil'].map((name) => join(folder, name))
  for (const path of [a, b, c]) await writeFile(path, 'x')
  const first = await launch({
    args: [a],
    beforeReady: ({ prevents, module }) => prevents(module.app, 'open-file', {}, b),
  })
  const second = await launch({ args: [c, 'missing.veil'], firstInstance: false })
  expect(second.seen).toMatchObject({
    windows: [],
    exitCode: 0,
    lock: { data: { files: [c, resolve('missing.veil')] } },
  })

  first.module.app.emit('second-instance', {}, [], '', second.seen.lock.data)
  await expect.poll(() => first.window.raised).toBe(3)
  const files = await first.runPreload().host.takeQueuedFiles()
  expect(files.map(({ name }) => name).sort()).toEqual(['a.veil', 'b.veil', 'c.veil'])
  expect(first.seen.dialogs[0].detail).toContain('There is no file at')
})

const WAYS_OUT: Record<string, (desktop: Desktop) => unknown> = {
  'closing the window': ({ window }) => window.close(),
  quitting: ({ module }) => module.app.quit(),
  'a signal': () => process.emit('SIGTERM'),
  'Ctrl+C on Windows': ({ module }) =>
    module.app.emit('second-instance', {}, [], '', { files: [], quit: true }),
  'Windows shutting down': ({ window, prevents }) => expect(prevents(window, 'query-session-end')).toBe(true),
  'macOS or Linux shutting down': ({ module, prevents }) =>
    expect(prevents(module.powerMonitor, 'shutdown')).toBe(true),
}

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`${way} waits for the page, then frees the data folder`, async ({ launch }) => {
    const desktop = await launch()
    const { bridge, host } = desktop.runPreload()
    await host.openPlayerWindow()
    const asked = new Promise<() => void>((ask) => bridge.onClosing(() => new Promise(ask)))
    leave(desktop)
    const finish = await asked
    expect(await host.info()).toMatchObject({ kind: 'electron' })
    expect(desktop.window.destroyed).toBe(false)

    finish()
    await expect.poll(() => desktop.seen.exitCode).toBe(0)
    expect((await launch()).window).toBeDefined()
  })
}

test('a request to quit is handed over, and opens no window if there is nobody to take it', async ({
  launch,
}) => {
  const { seen } = await launch({ args: ['--quit'] })
  expect(seen).toMatchObject({ windows: [], exitCode: 0, lock: { data: { quit: true } } })
})

test('gives the command its reason, and the data folder, if the page does not load', async ({
  launch,
  printed,
}) => {
  const { window, seen } = await launch()
  window.webContents.emit('did-fail-load', {}, -2, 'ERR_FAILED')
  await expect.poll(() => seen.exitCode).toBe(1)
  expect(printed).toEqual(['The window did not load: ERR_FAILED'])
  expect((await launch()).window).toBeDefined()
})

test('once installed, becomes the browser host if its window does not work', async ({ launch }) => {
  const { runPreload, answers, seen, window } = await launch({
    isPackaged: true,
    args: ['--port=0', '--sample'],
  })
  await expect.poll(() => window.raised).toBe(1)
  let pressQuit
  answers.push(new Promise((resolve) => (pressQuit = resolve)))
  runPreload().bridge.reportCheck('The window cannot start a worker.')
  await expect.poll(() => seen.dialogs[0]?.detail).toContain('cannot start a worker')

  const { origin, hash } = new URL(seen.openedOutside[0])
  const host = hostOver(httpTransport(origin, hash.slice(SECRET_FRAGMENT.length), fetch))
  expect(await host.takeQueuedFiles()).toEqual(['sample'])
  pressQuit()
  await expect.poll(() => seen.exitCode).toBe(0)
  await expect(host.info()).rejects.toThrow()
})

test('asks before leaving unsaved edits, and offers to reopen a crashed window', async ({ launch }) => {
  const { runPreload, window, answers, seen } = await launch()
  runPreload()
  answers.push({ response: 0 })
  window.webContents.crashed = true
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' })
  await expect.poll(() => window.webContents.crashed).toBe(false)

  window.webContents.unsaved = true
  answers.push(0, 1)
  window.close()
  await expect.poll(() => seen.dialogs.at(-1).buttons).toEqual(['Stay', 'Leave Anyway'])
  expect(window.destroyed).toBe(false)
  window.close()
  await expect.poll(() => seen.exitCode).toBe(0)
})

test('refuses an older Electron, and a folder in use, before any window opens', async ({ launch }) => {
  await forceQuit(await launch({ version: '45.10.0' }))
  const older = await launch({ version: '45.9.0', isPackaged: true })
  expect(older.seen).toMatchObject({ windows: [], exitCode: 1 })
  expect(older.seen.dialogs[0].detail).toContain('last opened with Electron 45.10.0')

  expect((await launch({ version: '46.0.0' })).window).toBeDefined()
  const blocked = await launch({ version: '46.0.0', isPackaged: true })
  expect(blocked.seen).toMatchObject({ windows: [], exitCode: 1 })
  expect(blocked.seen.dialogs[0].detail).toContain('already running')
})

test.describe(() => {
  test.skip(ON_ELECTRON, 'The rest of the suite is running the real thing.')

  for (const [lacking, complaint] of [
    ['Worker', 'start a worker'],
    ['IDBFactory.prototype.open', 'use its database'],
  ]) {
    test(`the built renderer says when it cannot ${complaint}`, async ({ launch, page, printed }) => {
      const desktop = await launch()
      await page.addInitScript(`${lacking} = function () { throw new Error('Not here.') }`)
      await desktop.show(page)
      await expect.poll(() => desktop.seen.exitCode).toBe(1)
      expect(printed).toEqual([expect.stringContaining(`The window cannot ${complaint}: `)])
    })
  }

  test('the built renderer works through the preload and the native menus', async ({
    folder,
    launch,
    page,
    printed,
  }) => {
    const desktop = await launch()
    expect(printed).toEqual([])
    await desktop.show(page)
    await expect.poll(() => printed).toEqual(['Veilkeeper is open.'])
    await expect(page.getByRole('button', { name: 'New campaign' })).toBeVisible()
    desktop.clickMenu('New Campaign…')
    await page.getByRole('dialog').getByLabel('Name').fill('Marrow Fen')
    desktop.clickMenu('Undo')
    await expect.poll(() => desktop.window.webContents.textEdits).toEqual(['undo'])
    await page.getByRole('radio', { name: 'A list of places' }).check()
    await page.getByRole('button', { name: 'Create', exact: true }).click()
    await expect(page.getByRole('status').filter({ hasText: 'Saved' })).toBeVisible()

    desktop.clickMenu('Notes')
    await page.getByRole('button', { name: 'New note' }).first().click()
    const editor = page.getByRole('article').getByRole('textbox', { name: 'Notes', exact: true })
    await page.getByRole('article').getByRole('textbox', { name: 'Name' }).press('Enter')
    await expect(editor).toBeFocused()
    await page.keyboard.insertText('bell')
    await expect(editor).toContainText('bell')
    desktop.clickMenu('Undo')
    await expect(editor).not.toContainText('bell')
    desktop.clickMenu('Redo')
    await expect(editor).toContainText('bell')
    expect(desktop.window.webContents.textEdits).toEqual(['undo'])

    desktop.clickMenu('Backups')
    await expect(page.getByRole('link', { name: 'Backups', exact: true })).toHaveAttribute(
      'aria-current',
      'page',
    )
    const filePath = join(folder, 'exported.veil')
    desktop.answers.push({ canceled: false, filePath })
    desktop.clickMenu('Export Campaign…')
    await expect.poll(async () => (await runCli(['verify', filePath])).stdout).toContain('Marrow Fen')

    desktop.clickMenu('Keyboard Shortcuts')
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
    desktop.window.close()
    await expect.poll(() => desktop.seen.exitCode).toBe(0)
  })
})
