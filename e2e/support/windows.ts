import { stat } from 'node:fs/promises'
import { _electron, type BrowserContext, chromium, expect } from '@playwright/test'
import { installedChromium } from '../../launcher/chromium.js'
import { ROOT } from './command'

export const browserOptions = { executablePath: installedChromium() ?? chromium.executablePath() }

export type Action = () => Promise<unknown>

export interface Look {
  viewport: { width: number; height: number }
  colorScheme: 'light' | 'dark'
}

/** What differs between driving Chromium and driving Electron. */
export interface Windows {
  context: BrowserContext
  pid: number
  close(): Promise<void>
  chooseFiles(paths: string[], action: Action): Promise<void>
  saveInto(folder: string, action: Action): Promise<string>
}

export async function launchChromium(profile: string, look: Look): Promise<Windows> {
  const context = await chromium.launchPersistentContext(profile, {
    ...browserOptions,
    ...look,
    // A window with no address bar starts in a third of the time.
    args: ['--app=data:,'],
  })
  const session = await context.browser()!.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const page = () => context.pages()[0]!
  return {
    context,
    pid: processInfo.find(({ type }) => type === 'browser')!.id,
    close: () => context.close(),
    async chooseFiles(paths, action) {
      const [chooser] = await Promise.all([page().waitForEvent('filechooser'), action()])
      await chooser.setFiles(paths)
    },
    async saveInto(folder, action) {
      const [download] = await Promise.all([page().waitForEvent('download'), action()])
      const path = `${folder}/${download.suggestedFilename()}`
      await download.saveAs(path)
      return path
    },
  }
}

/** Playwright cannot click native dialogs, so here they are replaced by their answers. */
export async function launchElectron(args: string[], look: Look): Promise<Windows> {
  const electron = await _electron.launch({ args: [ROOT, ...args], colorScheme: look.colorScheme })
  await (await electron.firstWindow()).setViewportSize(look.viewport)
  return {
    context: electron.context(),
    pid: await electron.evaluate(() => process.pid),
    close: () => electron.close(),
    async chooseFiles(paths, action) {
      await electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
      }, paths)
      await action()
    },
    async saveInto(folder, action) {
      const answer = await electron.evaluateHandle(({ dialog }, folder) => {
        const answer = { canceled: false, filePath: '' }
        dialog.showSaveDialog = async (...args: unknown[]) => {
          const { defaultPath } = args.at(-1) as { defaultPath: string }
          return Object.assign(answer, { filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}` })
        }
        return answer
      }, folder)
      await action()
      await expect(async () => stat((await answer.jsonValue()).filePath)).toPass({ timeout: 60_000 })
      return (await answer.jsonValue()).filePath
    },
  }
}
