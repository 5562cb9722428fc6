import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { messageOf } from '@shared/base/errors'
import { OPENED, QUIT } from '../desktop/launch'
import { onQuitSignal } from '../host/signals'
import { electronBinary } from './electron-binary'

/** Runs the app in Electron until it quits, and returns its exit code. Throws the reason if it never opens. */
export async function runOnElectron(packageFolder: string, args: string[]): Promise<number> {
  const binary = await electronBinary(packageFolder, { onProgress: progressPrinter(), stallSeconds: 10 })
  // Set by editors built on Electron, this would make it run as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  // In a process group of its own, Electron's helpers miss Ctrl+C, so the window lives to finish its work.
  const detached = process.platform !== 'win32'
  const child = spawn(binary, [packageFolder, ...args], { env, detached, stdio: ['ignore', 'pipe', 'pipe'] })

  let opened = false
  let askedToQuit = false
  const complaints: string[] = []
  const stopListening = onQuitSignal(() => {
    askedToQuit = true
    if (detached) child.kill('SIGTERM')
    // On Windows a signal ends a process at once, and with piped output Electron never hears the console.
    else spawn(binary, [packageFolder, ...args, QUIT], { env, stdio: 'ignore' }).on('error', console.error)
  })
  createInterface(child.stdout).on('line', (line) => {
    opened ||= line === OPENED
    console.error(line)
  })
  createInterface(child.stderr).on('line', (line) => {
    if (opened) console.error(line)
    else if (line.trim()) complaints.push(line)
  })

  const [code, signal] = await once(child, 'close')
    .catch((error: unknown) => {
      throw new Error(`Electron could not start (${messageOf(error)})`)
    })
    .finally(stopListening)
  // A second instance leaves with 0, having handed its file to the first.
  if (opened || askedToQuit || code === 0) return code ?? 1
  throw new Error(`Electron could not start (${reasonIn(complaints) ?? signal ?? `exit code ${code}`})`)
}

/** Chromium's fatal message, or else the last thing that the app said, or else Chromium's last word. */
function reasonIn(lines: string[]): string | undefined {
  const line =
    lines.find((each) => each.includes('FATAL')) ??
    lines.findLast((each) => !each.startsWith('[')) ??
    lines.at(-1)
  return line?.replace(/^\[.*?\] /, '').replace(/\.$/, '')
}

function progressPrinter(): (done: number) => void {
  let shown = -1
  return (done) => {
    const tenths = Math.floor(done * 10)
    if (tenths > shown) console.error(`Downloading Electron: ${tenths * 10}%`)
    shown = tenths
  }
}
