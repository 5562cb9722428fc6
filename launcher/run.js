import { spawnSync } from 'node:child_process'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)))

/** Runs a program with all its output on stderr, which keeps stdout for results. Says whether it succeeded. */
export function run(program, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const viaShell = process.platform === 'win32' && program === 'npm'
  const settings = { cwd: ROOT, stdio: ['ignore', 2, 2], shell: viaShell, ...options }
  const result = viaShell
    ? spawnSync([program, ...args].join(' '), settings)
    : spawnSync(program, args, settings)
  return result.status === 0
}

export function fail(message) {
  console.error(message)
  process.exit(1)
}
