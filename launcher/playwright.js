import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { installedChromium } from './chromium.js'
import { fail, ROOT, run } from './run.js'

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

/** Runs Playwright's tests, with a browser fetched first if there is none. Says whether they passed. */
export async function runInBrowser(...args) {
  if (!(await getBrowser()))
    fail('There is no browser to run in. Run: npx playwright install --with-deps chromium')
  return run(process.execPath, [PLAYWRIGHT, 'test', ...args], { stdio: 'inherit' })
}
