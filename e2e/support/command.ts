import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'

// Playwright sets this for its workers. Beside a developer's NO_COLOR, it makes Node print a warning.
delete process.env.FORCE_COLOR

export const ROOT = join(import.meta.dirname, '..', '..')
const CLI = join(ROOT, 'out', 'main', 'cli.js')

/** Runs the built command to its end, from the repository's root unless told otherwise. */
export async function runCli(args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  const env = { ...process.env, ...options.env }
  const child = spawn(process.execPath, [CLI, ...args], { cwd: options.cwd ?? ROOT, env })
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ])
  return { code: code as number, stdout, stderr }
}

export type HostProcess = Awaited<ReturnType<typeof spawnBrowserHost>>

export async function spawnBrowserHost(args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [CLI, '--browser', '--no-open', ...args], {
    env: { ...process.env, ...env },
  })
  const exited = once(child, 'exit')
  const stderr = text(child.stderr)
  const kill = () => child.kill('SIGKILL')
  process.once('exit', kill)
  void exited.then(() => process.off('exit', kill))

  for await (const address of createInterface(child.stdout)) {
    const stop = async (signal: NodeJS.Signals) => {
      child.kill(signal)
      await exited
    }
    return { address, pid: child.pid!, stop }
  }
  throw new Error(`The browser host did not start: ${await stderr}`)
}

/** Below the range that systems hand out by themselves, so that it stays free during a restart. */
export async function freePort(): Promise<number> {
  const port = 22_000 + Math.floor(Math.random() * 10_000)
  const server = createServer().listen(port, '127.0.0.1')
  try {
    await once(server, 'listening')
  } catch {
    return freePort()
  }
  await once(server.close(), 'close')
  return port
}
