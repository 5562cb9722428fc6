import { execFile } from 'node:child_process'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test as base } from '@playwright/test'

/** Rejects, with what the program printed, unless it exits with 0. */
export const run = (program: string, args: string[], cwd: string) =>
  promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 28 })

export const install = (folder: string, ...args: string[]) =>
  run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', '--prefer-offline', ...args], folder)

/** `folder` is an empty project outside the checkout. */
export const test = base.extend<{ folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'veilkeeper-install-'))
    await writeFile(join(folder, 'package.json'), '{}')
    await use(folder)
    await rm(folder, { recursive: true })
  },
})
