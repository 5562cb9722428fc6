import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { browserOptions, ROOT } from '../e2e/support'
import { install, run, test } from './npm'

test.use({ launchOptions: browserOptions })

const SOURCES = {
  'npm pack': async (folder: string) => {
    const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', folder], ROOT)
    return join(folder, stdout.trim())
  },
  // This installs the last commit, without any changes made since.
  'a git URL': async () => `git+${pathToFileURL(ROOT)}`,
}

type Command = (...args: string[]) => Promise<string>

/** In the order given: `verify` reads what `convert` wrote. */
const SUBCOMMANDS: Record<string, (veilkeeper: Command, folder: string) => Promise<void>> = {
  async statblocks(veilkeeper, folder) {
    expect(JSON.parse(await veilkeeper('statblocks', '--sample', '--format', 'json')).length).toBeGreaterThan(
      15,
    )
    for (const format of choicesOf('--format', await veilkeeper('statblocks', '--help'))) {
      await veilkeeper('statblocks', '--sample', '--format', format, '--out', `as-${format}`)
      expect(await readdir(folder)).toContain(`as-${format}`)
    }
    await veilkeeper('statblocks', '--sample', '--layout', 'cards', '--out', 'cards.pdf')
    expect(await readdir(folder)).toContain('cards.pdf')
  },
  async tokens(veilkeeper, folder) {
    await veilkeeper('tokens', '--sample', '--out', 'tokens')
    expect((await readdir(join(folder, 'tokens'))).length).toBeGreaterThan(15)
  },
  async veil(veilkeeper) {
    const readings = JSON.parse(await veilkeeper('veil', '--sample', '--format', 'json'))
    expect(readings).toContainEqual(
      expect.objectContaining({ name: expect.any(String), dc: expect.any(Number) }),
    )
  },
  async chronicle(veilkeeper) {
    const entries = JSON.parse(
      await veilkeeper('chronicle', '--sample', '--for', '90 days', '--format', 'json'),
    )
    // The sample's two plots have four steps each.
    expect(entries.filter(({ kind }) => kind === 'plot')).toHaveLength(8)
  },
  async convert(veilkeeper, folder) {
    for (const kind of choicesOf('--to', await veilkeeper('convert', '--help'))) {
      await veilkeeper('convert', '--sample', '--to', kind, '--out', `sample.${kind}`)
      expect(await readdir(folder)).toContain(`sample.${kind}`)
    }
  },
  async verify(veilkeeper) {
    expect(await veilkeeper('verify', 'sample.veil')).toContain('whole')
    await expect(veilkeeper('verify', 'package.json')).rejects.toMatchObject({ code: 1 })
  },
}

function choicesOf(option: string, help: string): string[] {
  const [, choices] = help.match(new RegExp(`${option} <[^]*?\\(choices:([^]*?)(default|\\))`))!
  return JSON.parse(`[${choices.replace(/,\s*$/, '')}]`)
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, veilkeeper opens the app and runs each subcommand`, async ({
    folder,
    page,
  }) => {
    await install(folder, await source(folder))
    const bin = join(folder, 'node_modules', '.bin', 'veilkeeper')
    const veilkeeper: Command = async (...args) => (await run(bin, args, folder)).stdout
    expect(await readdir(join(folder, 'node_modules', 'electron'))).toContain('install.js')

    // Looking for Electron in a folder that has none takes the way to the browser host, with no download.
    const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder }
    const app = spawn(bin, ['--no-open', '--port', '0', '--data-dir', 'data'], { cwd: folder, env })
    const exited = once(app, 'exit')
    try {
      const [address] = await Promise.race([once(createInterface(app.stdout), 'line'), exited])
      await page.goto(address)
      await page.getByRole('button', { name: 'Open the sample campaign' }).click()
      await expect(page.getByRole('status').filter({ hasText: 'Saved' })).toBeVisible({ timeout: 60_000 })
    } finally {
      app.kill()
      await exited
    }

    const listed = (await veilkeeper('--help')).split('Commands:')[1].match(/(?<=^ {2})\w+/gm)
    expect(listed.sort()).toEqual(Object.keys(SUBCOMMANDS).sort())
    for (const check of Object.values(SUBCOMMANDS)) await check(veilkeeper, folder)
  })
}
