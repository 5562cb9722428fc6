import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { strToU8, zipSync } from 'fflate'
import { expect, onTestFinished, test, vi } from 'vitest'
import { temporaryFolder } from '../testing/folders'
import { electronBinary } from './electron-binary'

const PROGRAMS = ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron']
const ZIP = zipSync(Object.fromEntries(PROGRAMS.map((name) => [name, strToU8('a stand-in')])))

/** Electron's real installer and downloader, in a folder of their own, pointed at a local server. */
async function setUp(serve) {
  const folder = temporaryFolder()
  const electron = join(folder, 'node_modules', 'electron')
  mkdirSync(electron, { recursive: true })
  cpSync('node_modules/electron/install.js', join(electron, 'install.js'))
  symlinkSync(resolve('node_modules'), join(electron, 'node_modules'), 'junction')
  writeFileSync(join(electron, 'package.json'), '{ "version": "45.0.0" }')
  const name = `electron-v45.0.0-${process.platform}-${process.arch}.zip`
  const checksums = { [name]: createHash('sha256').update(ZIP).digest('hex') }
  writeFileSync(join(electron, 'checksums.json'), JSON.stringify(checksums))

  const requests = vi.fn((_request, response) => serve(response))
  const server = createServer(requests).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const mirror = `http://127.0.0.1:${server.address().port}/`
  // This spelling outranks the others, so a developer's own mirror is never asked.
  vi.stubEnv('npm_config_electron_mirror', mirror)
  vi.stubEnv('electron_config_cache', join(folder, 'cache'))
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined)
  onTestFinished(() => {
    vi.unstubAllEnvs()
    server.close().closeAllConnections()
  })
  const progress = []
  const get = (stallSeconds = 30) =>
    electronBinary(folder, { stallSeconds, onProgress: (done) => progress.push(done) })
  return { get, progress, requests, server }
}

test('downloads Electron once, with progress, however slowly it keeps coming', async () => {
  const { get, progress, requests } = await setUp(async (response) => {
    response.setHeader('Content-Length', ZIP.length)
    const step = Math.ceil(ZIP.length / 25)
    for (let at = 0; at < ZIP.length; at += step)
      await sleep(100, response.write(ZIP.subarray(at, at + step)))
    response.end()
  })
  const binary = await get(2)
  expect(readFileSync(binary, 'utf8')).toBe('a stand-in')
  expect(progress[0]).toBeLessThan(1)
  expect(progress.at(-1)).toBe(1)
  expect(await get()).toBe(binary)
  expect(requests).toHaveBeenCalledOnce()
})

test.each([
  ['before it begins', () => {}],
  ['half-way', (response) => response.write(ZIP.subarray(0, 100))],
])('gives up on a download that stalls %s', async (_when, serve) => {
  const { get } = await setUp(serve)
  await expect(get(0.3)).rejects.toThrow('Electron’s download stalled for 0.3 seconds')
})

test.each([
  [/failed \(Response code 404/, (response) => response.writeHead(404).end()],
  [/failed \(.*checksum/, (response) => response.end('a login page')],
])('says in one line why a download %s', async (reason, serve) => {
  const { message } = await (await setUp(serve)).get().catch((error) => error)
  expect(message).toMatch(reason)
  expect(message).not.toContain('\n')
})

test('names the cause when there is no connection', async () => {
  const { get, server } = await setUp(() => {})
  await once(server.close(), 'close')
  await expect(get()).rejects.toThrow(/failed \(connect ECONNREFUSED/)
})
