import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../electron/testing/folders'

const lockFile = (version) =>
  JSON.stringify({
    packages: { '': {}, 'node_modules/electron-vite': { version }, 'node_modules/rare': { optional: true } },
  })

const FAKE_NPM = `#!/bin/sh
echo "npm ran"
mkdir -p node_modules/electron-vite/bin
cp builder.js node_modules/electron-vite/bin/electron-vite.js
cp package-lock.json node_modules/.package-lock.json
`

const FAKE_BUILDER = `import fs from 'node:fs'
console.log('builder ran')
if (fs.existsSync('shared/broken.ts')) process.exit(1)
for (const folder of ['main', 'preload', 'renderer']) fs.mkdirSync('out/' + folder, { recursive: true })
for (const file of ['main/main.js', 'preload/index.cjs', 'renderer/index.html']) fs.writeFileSync('out/' + file, '')
fs.writeFileSync('out/main/cli.js', 'console.log(process.cwd(), ...process.argv.slice(2))')
`

/** A fresh clone with the real launcher, and stand-ins for npm and the build that say when they run. */
function checkout() {
  const root = temporaryFolder()
  const write = (name, content = '') => {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), content, { mode: 0o755 })
  }
  cpSync('launcher', join(root, 'launcher'), { recursive: true })
  for (const folder of ['electron', 'renderer', 'resources', 'shared']) write(`${folder}/a.ts`)
  write('package.json', '{ "type": "module" }')
  write('package-lock.json', lockFile('1.0.0'))
  write('bin/npm', FAKE_NPM)
  write('builder.js', FAKE_BUILDER)

  const env = { PATH: join(root, 'bin') + delimiter + process.env.PATH, INIT_CWD: join(root, 'shared') }
  const launch = (script, ...args) =>
    new Promise((resolve) => {
      execFile(
        process.execPath,
        [`launcher/${script}.js`, ...args],
        { cwd: root, env },
        (error, stdout, stderr) =>
          resolve({ code: error?.code ?? 0, stdout, stderr, ran: stderr.match(/\w+(?= ran)/g) ?? [] }),
      )
    })
  return { root, write, launch, start: (...args) => launch('start', ...args) }
}

describe.skipIf(process.platform === 'win32')('npm start', () => {
  test('installs and builds once, keeps stdout for the command, and runs it where the GM is', async () => {
    const { root, start } = checkout()
    const stdout = `${join(root, 'shared')} veil places.csv\n`
    expect(await start('veil', 'places.csv')).toMatchObject({ code: 0, stdout, ran: ['npm', 'builder'] })
    expect(await start('veil', 'places.csv')).toMatchObject({ code: 0, stdout, stderr: '' })
  })

  test('redoes only what has gone stale', async () => {
    const { root, write, start } = checkout()
    await start()
    const changes = [
      [() => write('shared/a.test.ts'), []],
      [() => write('renderer/a.ts', 'edited'), ['builder']],
      [() => rmSync(join(root, 'resources/a.ts')), ['builder']],
      [() => rmSync(join(root, 'out/renderer'), { recursive: true }), ['builder']],
      [() => rmSync(join(root, 'node_modules/electron-vite'), { recursive: true }), ['npm']],
      [() => write('package-lock.json', lockFile('2.0.0')), ['npm', 'builder']],
    ]
    for (const [change, ran] of changes) {
      change()
      expect(await start(), String(change)).toMatchObject({ code: 0, ran })
    }
  })

  test('its build is packed as it is, unless it has gone stale', async () => {
    const { write, launch, start } = checkout()
    await start()
    expect(await launch('prepare')).toMatchObject({ code: 0, ran: [] })
    write('renderer/a.ts', 'edited')
    expect(await launch('prepare')).toMatchObject({ code: 0, ran: ['builder'] })
  })

  test('never runs an old build after a failed one, and recovers', async () => {
    const { root, write, start } = checkout()
    await start()
    write('shared/broken.ts')
    expect(await start()).toMatchObject({ code: 1, stdout: '' })
    rmSync(join(root, 'shared/broken.ts'))
    expect(await start()).toMatchObject({ code: 0, ran: ['builder'] })
  })

  test('never installs through a linked node_modules', async () => {
    const { root, write, start } = checkout()
    await start()
    renameSync(join(root, 'node_modules'), join(root, 'elsewhere'))
    symlinkSync(join(root, 'elsewhere'), join(root, 'node_modules'))
    write('package-lock.json', lockFile('2.0.0'))
    expect(await start()).toMatchObject({
      code: 0,
      ran: ['builder'],
      stderr: expect.stringContaining('it is a link'),
    })
  })

  test('commands started together share one install and one build', async () => {
    const { start } = checkout()
    const results = await Promise.all([start(), start(), start()])
    expect(results.map(({ code }) => code)).toEqual([0, 0, 0])
    expect(results.flatMap(({ ran }) => ran).sort()).toEqual(['builder', 'npm'])
  })
})
