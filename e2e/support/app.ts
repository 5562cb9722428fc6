import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { type BrowserContext, expect, type Page } from '@playwright/test'
import { freePort, type HostProcess, ROOT, spawnBrowserHost } from './command'
import { type Action, launchChromium, launchElectron, type Look, type Windows } from './windows'

/** `VEILKEEPER_E2E=electron` runs the suite on real Electron instead of the browser host. */
export const ON_ELECTRON = process.env.VEILKEEPER_E2E === 'electron'

/** A path from the repository's root, or a file made up on the spot. */
type GivenFile = string | { name: string; content: string | Uint8Array }

/** The built app, with a data folder, a profile and a port of its own that last across restarts. */
export class App {
  /** The GM's window. A restart makes a new one. */
  page!: Page
  /** Uncaught errors, breaches of the content security policy, and requests to other hosts. */
  readonly faults: string[] = []
  readonly dataDir: string
  readonly profileDir: string
  private host?: HostProcess
  private windows?: Windows

  private constructor(
    /** A temporary folder that goes when the app is disposed of. */
    readonly folder: string,
    private readonly port: number,
    private readonly look: Look,
  ) {
    this.dataDir = join(folder, 'data')
    this.profileDir = ON_ELECTRON ? join(this.dataDir, 'electron') : join(folder, 'profile')
  }

  /** An app that has not started yet. */
  static async create(look: Partial<Look> = {}) {
    const folder = await mkdtemp(join(tmpdir(), 'veilkeeper-'))
    return new App(folder, await freePort(), {
      viewport: { width: 1440, height: 900 },
      colorScheme: 'light',
      ...look,
    })
  }

  get context() {
    return this.windows!.context
  }

  get address() {
    return this.host!.address
  }

  get browserPid() {
    return this.windows!.pid
  }

  get hostPid() {
    return ON_ELECTRON ? this.browserPid : this.host!.pid
  }

  /** Starts whichever of the host and the browser is not running. `args` go to the command. */
  async start(...args: string[]) {
    args.push('--data-dir', this.dataDir)
    if (!ON_ELECTRON) this.host ??= await spawnBrowserHost([...args, '--port', String(this.port)])
    if (this.windows) return this.page
    this.windows = await (ON_ELECTRON
      ? launchElectron(args, this.look)
      : launchChromium(this.profileDir, this.look))
    this.watch(this.context)
    this.page = this.context.pages()[0]!
    if (!ON_ELECTRON) await this.page.goto(this.address)
    return this.page
  }

  async closeBrowser() {
    await this.windows?.close()
    this.windows = undefined
  }

  async stopHost(signal: NodeJS.Signals = 'SIGTERM') {
    await this.host?.stop(signal)
    this.host = undefined
  }

  /** Ends the browser and its children with no chance to tidy up. */
  async killBrowser() {
    const closed = this.context.waitForEvent('close')
    process.kill(process.platform === 'win32' ? this.browserPid : -this.browserPid, 'SIGKILL')
    await closed
    this.windows = undefined
  }

  async killHost() {
    await (ON_ELECTRON ? this.killBrowser() : this.stopHost('SIGKILL'))
  }

  /** Quits as a GM would. */
  async stop() {
    await this.closeBrowser()
    await this.stopHost()
  }

  /** Quits and starts again, if asked with the browser's storage erased. Returns the new window. */
  async restart({ emptyProfile = false } = {}) {
    await this.stop()
    if (emptyProfile) await rm(this.profileDir, { recursive: true, maxRetries: 5 })
    return this.start()
  }

  async dispose() {
    await this.stop()
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  /** An empty one, from the first screen. */
  async newCampaign(name = 'Test campaign') {
    await this.page.getByRole('button', { name: 'New campaign' }).click()
    await this.page.getByRole('dialog').getByLabel('Name').fill(name)
    await this.page.getByRole('radio', { name: 'A list of places' }).check()
    await this.page.getByRole('button', { name: 'Create', exact: true }).click()
    await this.saved()
  }

  /** From the first screen. */
  async openSample() {
    await this.page.getByRole('button', { name: 'Open the sample campaign' }).click()
    await this.saved()
  }

  /** Follows a link in the side rail. */
  async goTo(view: string) {
    await this.page.getByRole('navigation').getByRole('link', { name: view, exact: true }).first().click()
  }

  async saved() {
    await expect(
      this.page
        .getByRole('status')
        .filter({ hasText: /^\s*Saved/ })
        .first(),
    ).toBeVisible({ timeout: 60_000 })
  }

  /** Answers the Open dialog that `action` brings up. */
  async chooseFiles(files: GivenFile | GivenFile[], action: Action) {
    const paths = await Promise.all([files].flat().map((file) => this.pathOf(file)))
    await this.windows!.chooseFiles(paths, action)
  }

  /** Answers the Save dialog that `action` brings up, and returns what was written. */
  async savedFile(action: Action) {
    const path = await this.windows!.saveInto(await mkdtemp(join(this.folder, 'saved-')), action)
    const bytes = await readFile(path)
    return { path, name: basename(path), bytes, text: bytes.toString() }
  }

  private async pathOf(file: GivenFile) {
    if (typeof file === 'string') return resolve(ROOT, file)
    const path = join(await mkdtemp(join(this.folder, 'given-')), file.name)
    await writeFile(path, file.content)
    return path
  }

  private watch(context: BrowserContext) {
    const own = [ON_ELECTRON ? 'app://veilkeeper/' : `http://127.0.0.1:${this.port}/`, 'blob:', 'data:']
    context.setDefaultTimeout(30_000)
    context.on('weberror', (fault) => this.faults.push(fault.error().stack || fault.error().message))
    context.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.faults.push(message.text())
    })
    context.on('request', (request) => {
      if (!own.some((start) => request.url().startsWith(start)))
        this.faults.push(`Outside request: ${request.url()}`)
    })
  }
}
