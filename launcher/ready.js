import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fail, ROOT, run } from './run.js'
import { fingerprint, isBuilt, isInstalled, stampFile } from './stale.js'

const TURN_FILE = join(ROOT, 'out', '.preparing')

/** Installs and builds whatever is missing or stale. */
export async function makeReady() {
  checkNode()
  if (isInstalled(ROOT) && isBuilt(ROOT)) return
  await inTurn(() => {
    if (!isInstalled(ROOT)) install()
    if (!isBuilt(ROOT)) build()
  })
}

export function build() {
  console.error('Building Veilkeeper…')
  // Taken first, so that a file edited during the build makes it stale.
  const builtFrom = fingerprint(ROOT)
  rmSync(stampFile(ROOT), { force: true })
  const builder = join(ROOT, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js')
  const env = { ...process.env, NODE_ENV: 'production' }
  if (!run(process.execPath, [builder, 'build', '--logLevel', 'warn'], { env })) fail('The build failed.')
  writeFileSync(stampFile(ROOT), builtFrom)
}

/** On any other version npm silently leaves out the bundler's own program, and the build fails obscurely. */
function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return
  fail(`Veilkeeper needs Node.js 22.12 or later, or 20 from 20.19, and this is ${process.versions.node}.`)
}

function install() {
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    // npm would empty the folder at the other end, which belongs to another checkout.
    console.error('node_modules does not match package-lock.json, but it is a link, so it is left as it is.')
    return
  }
  console.error('Installing what Veilkeeper needs…')
  // The flags undo what may be inherited: NODE_ENV=production, and the silence of `npm start --silent`.
  const flags = ['--include=dev', '--loglevel=error', '--ignore-scripts', '--no-audit', '--no-fund']
  if (!run('npm', ['ci', ...flags])) fail('The install failed. Check the connection and try again.')
}

/** Two commands started together must not install or build over each other. */
async function inTurn(work) {
  mkdirSync(join(ROOT, 'out'), { recursive: true })
  while (!takeTurn()) await sleep(200)
  try {
    work()
  } finally {
    rmSync(TURN_FILE, { force: true })
  }
}

function takeTurn() {
  try {
    writeFileSync(TURN_FILE, String(process.pid), { flag: 'wx' })
    return true
  } catch (error) {
    if (error.code !== 'EEXIST') throw error
  }
  try {
    const holder = Number(readFileSync(TURN_FILE, 'utf8'))
    if (holder > 0 && holder !== process.pid && process.kill(holder, 0)) return false
  } catch {
    // The holder has finished or died.
  }
  rmSync(TURN_FILE, { force: true })
  return false
}
