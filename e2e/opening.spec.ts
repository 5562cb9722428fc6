import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { test as base } from '@playwright/test'
import { expect, ON_ELECTRON, ROOT, runCli, test } from './support'

test.skip(ON_ELECTRON, 'These are about the browser host, and falling back to it.')

test('keeps the secret out of the address bar, and from other windows', async ({ app, page }) => {
  const [origin, secret] = app.address.split('#secret=')
  await app.newCampaign()
  await expect(page).toHaveURL(`${origin}#/atlas`)
  await page.reload()
  await app.saved()

  const other = await app.context.newPage()
  await other.goto(`${origin}icon.svg`)
  const visible = await other.evaluate(() => JSON.stringify([localStorage, sessionStorage]))
  expect(visible + JSON.stringify(await app.context.cookies())).not.toContain(secret)
})

test('a tab without the secret says what to do, and works once it is given', async ({ app, page }) => {
  const bare = await app.context.newPage()
  await page.close()
  await bare.goto(new URL(app.address).origin)
  await expect(bare.getByText('with the whole address that it printed').first()).toBeVisible()
  app.faults.length = 0
  await bare.goto(app.address)
  await expect(bare.getByRole('button', { name: 'New campaign' })).toBeVisible()
  await expect(bare.getByText('with the whole address that it printed')).toHaveCount(0)
})

test('the page can neither run injected script nor reach past its origin', async ({ app, page }) => {
  // The same server under another name: an origin that is foreign, and yet this test's own.
  const foreign = new URL(app.address).origin.replace('127.0.0.1', 'localhost')
  const blocked = await page.evaluate(async (url) => {
    const breach = () =>
      new Promise((resolve) =>
        addEventListener(
          'securitypolicyviolation',
          ({ blockedURI }) => blockedURI !== 'eval' && resolve(blockedURI),
        ),
      )
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
    const script = await breach()
    const [request] = await Promise.all([breach(), fetch(url).catch(() => {})])
    return { script, request, ran: 'ran' in window }
  }, foreign)
  expect(blocked).toEqual({ script: 'inline', request: `${foreign}/`, ran: false })
  // The watch that every test relies on has noticed.
  await expect.poll(() => app.faults.join()).toMatch(/script-src[^]*connect-src/)
  await app.stop()
  app.faults.length = 0
})

test('opens the file named on the command line, and hands a second command’s to the first', async ({
  app,
}) => {
  const [campaign, roster] = [join(app.folder, 'fen.veil'), join(app.folder, 'roster.csv')]
  await runCli(['convert', '--sample', '--to', 'veil', '--out', campaign])
  await app.stop()
  await app.start(campaign)
  await app.saved()

  await writeFile(roster, 'name,POW\nLate Wisp,12\n')
  const second = await runCli([roster, '--browser', '--no-open', '--data-dir', app.dataDir])
  expect(second).toEqual({
    code: 0,
    stdout: `${app.address}\n`,
    stderr: expect.stringContaining('already running'),
  })
  await app.closeBrowser()
  await app.start()
  await expect(app.page.getByRole('dialog').getByText('Late Wisp').first()).toBeVisible()
})

test('a copy of the data folder, opened on the same port, shares no edit with the original', async ({
  app,
}) => {
  const [original, copy] = [app.dataDir, join(app.folder, 'copy')]
  const restartOn = async (dataDir) => {
    await app.stop()
    await Object.assign(app, { dataDir }).start()
  }
  await app.newCampaign('Marrow Fen')
  await app.saved()
  const { address } = app
  await app.stop()
  await cp(original, copy, { recursive: true })

  await restartOn(copy)
  expect(app.address).not.toBe(address)
  await app.page.getByRole('button', { name: 'Restore from backups' }).click()
  await app.saved()
  await app.page.getByRole('button', { name: 'Marrow Fen' }).click()
  await app.page.getByRole('menuitem', { name: 'Rename campaign' }).click()
  await app.page.getByRole('dialog').getByLabel('Name').fill('Only the copy')
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('button', { name: 'Only the copy' })).toBeVisible()
  await app.saved()

  await restartOn(original)
  await expect(app.page.getByRole('button', { name: 'Marrow Fen' })).toBeVisible()
})

test('--sample opens the sample campaign', async ({ app }) => {
  await app.stop()
  await app.start('--sample')
  await app.saved()
})

test('names a bad port, a missing file and a port in use', async ({ app }) => {
  const open = (...args) =>
    runCli(['--browser', '--no-open', '--data-dir', join(app.folder, 'other'), ...args])
  const { port } = new URL(app.address)
  for (const [args, problem] of [
    [['--port', 'many'], 'A port is from 0 to 65535.'],
    [['nowhere.veil'], 'There is no file at nowhere.veil.'],
    [['--port', port], `Port ${port} is in use.`],
  ]) {
    expect(await open(...args)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(problem) })
  }
})

/** The command, with a shell script in the place of Electron's program. */
const withScript = base.extend<{ open: (script?: string) => Promise<ChildProcessWithoutNullStreams> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  open: async ({}, use, testInfo) => {
    testInfo.skip(process.platform !== 'linux', 'Elsewhere the program has another name.')
    const folder = testInfo.outputPath()
    const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder, ELECTRON_RUN_AS_NODE: '1' }
    const args = [
      'out/main/cli.js',
      '--no-open',
      '--port',
      '0',
      '--data-dir',
      join(folder, 'data'),
      'package.json',
    ]
    let child
    await use(async (script) => {
      if (script) await writeFile(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
      return (child = spawn(process.execPath, args, { cwd: ROOT, env }))
    })
    child?.kill('SIGKILL')
  },
})

const FAILURES = {
  'is missing': [undefined, 'spawn .* ENOENT'],
  aborts: [
    'echo "[1:FATAL:main.cc(9)] No usable sandbox." >&2; echo "stack" >&2; kill -KILL $$',
    'No usable sandbox',
  ],
  'leaves without a word': ['exit 7', 'exit code 7'],
}

for (const [failure, [script, reason]] of Object.entries(FAILURES)) {
  withScript(
    `falls back to the browser host, with a one-line reason, when Electron ${failure}`,
    async ({ open }) => {
      const child = await open(script)
      const [address] = await once(createInterface(child.stdout), 'line')
      expect(await (await fetch(address)).text()).toContain('<title>Veilkeeper</title>')
      child.kill('SIGINT')
      const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')])
      expect(stderr).toMatch(
        new RegExp(`^Electron could not start \\(${reason}\\), so Veilkeeper is opening in your browser.\n$`),
      )
      expect(code).toBe(0)
    },
  )
}

withScript(
  'starts Electron as itself, passes on Ctrl+C, and does not fall back after it has opened',
  async ({ open }, testInfo) => {
    const child = await open(`trap 'exit 3' TERM
    echo "$ELECTRON_RUN_AS_NODE$*"
    echo 'Veilkeeper is open.'
    while kill -0 $PPID; do sleep 0.1; done`)
    const [args] = await once(createInterface(child.stderr), 'line')
    expect(args).toBe(`${ROOT} --data-dir=${testInfo.outputPath('data')} ${join(ROOT, 'package.json')}`)
    child.kill('SIGINT')
    expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual(['', [3, null]])
  },
)
