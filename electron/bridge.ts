import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron'
import { z } from 'zod'
import type { Host } from '@shared/host'
import { exchangeWith } from '@shared/host/bridge'
import { answerCall } from '@shared/host/messages'
import { CHANNELS } from './desktop/channels'
import { isOwnUrl } from './desktop/origin'

/** How long a page that has hung may hold up closing. */
const CLOSING_MS = 10_000

/** How long a page may take to say whether it works. */
const STARTING_MS = 30_000

/** Chromium's ERR_ABORTED: another load, or closing the window, took its place. */
const LOAD_CANCELLED = -3

interface ServedBridge {
  /** Why the window does not work, or null once its page has said that it does. */
  problem: Promise<string | null>
  finishWork(): Promise<void>
}

const piece = z.object({ call: z.number(), bytes: z.instanceof(Uint8Array).optional(), more: z.boolean() })

/** The main process's end of the preload. It hears only the top frame of the GM's window. */
export function serveBridge(contents: WebContents, host: Host): ServedBridge {
  const isTrusted = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === contents && senderFrame?.parent === null && isOwnUrl(senderFrame.url)

  const exchange = exchangeWith((request) => answerCall(host, request))
  ipcMain.handle(CHANNELS.exchange, (event, sent) => {
    if (!isTrusted(event)) throw new Error('Only the GM’s window may call the host.')
    return exchange(piece.parse(sent))
  })

  ipcMain.on(CHANNELS.editText, (event, action) => {
    if (!isTrusted(event)) return
    if (action === 'undo') contents.undo()
    if (action === 'redo') contents.redo()
  })

  const waiting: (() => void)[] = []
  ipcMain.on(CHANNELS.readyToClose, (event) => {
    if (isTrusted(event)) for (const resolve of waiting.splice(0)) resolve()
  })

  const problem = new Promise<string | null>((resolve) => {
    ipcMain.on(
      CHANNELS.checked,
      (event, found) => isTrusted(event) && resolve(found === null ? null : String(found)),
    )
    contents.on('preload-error', (_event, _path, error) =>
      resolve(`The window cannot reach the app: ${error.message}`),
    )
    contents.on(
      'did-fail-load',
      (_event, code, reason) => code !== LOAD_CANCELLED && resolve(`The window did not load: ${reason}`),
    )
    setTimeout(resolve, STARTING_MS, 'The window did not answer.').unref()
  })

  return {
    problem,
    finishWork: () =>
      new Promise((resolve) => {
        waiting.push(resolve)
        setTimeout(resolve, CLOSING_MS).unref()
        contents.send(CHANNELS.closing)
      }),
  }
}
