// `npm test`: the unit tests, then the end-to-end tests against the built app.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { installedChromium } from './chromium.js'
import { makeReady } from './ready.js'
import { fail, ROOT, run } from './run.js'

const VITEST = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs')
const PLAYWRIGHT = join(ROOT, 'node_modules', '@playwright', 'test', 'cli.js')

async function hasBrowser() {
  const { chromium } = await import('@playwright/test')
  return Boolean(installedChromium()) || existsSync(chromium.executablePath())
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  run('apt-get', ['update', '-qq'])
  return run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', 'chromium'], { env })
}

async function getBrowser() {
  if (process.env.VEILKEEPER_E2E === 'electron' || (await hasBrowser())) return true
  console.error('No Chrome, Chromium or Edge was found. Fetching Chromium…')
  return run(process.execPath, [PLAYWRIGHT, 'install', '--no-shell', 'chromium']) || installFromDebian()
}

await makeReady()
const unitTestsPassed = run(process.execPath, [VITEST, 'run'], { stdio: 'inherit' })
if (!(await getBrowser())) {
  fail(
    'The browser tests did not run, for want of a browser. Run: npx playwright install --with-deps chromium',
  )
}
const browserTestsPassed = run(process.execPath, [PLAYWRIGHT, 'test'], { stdio: 'inherit' })
if (!unitTestsPassed) fail('Unit tests failed: see above.')
if (!browserTestsPassed) fail('End-to-end tests failed: see above.')
