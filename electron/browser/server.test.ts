import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { encode } from '@msgpack/msgpack'
import { expect, onTestFinished, test } from 'vitest'
import { rendererPages } from '../host/pages'
import { temporaryFolder } from '../testing/folders'
import { joinBrowserHost, startBrowserHost } from './server'

const QUEUE_A_FILE = encode({ method: 'queueFile', args: [{ name: 'a.csv', bytes: new Uint8Array(1) }] })

async function start() {
  const folder = temporaryFolder()
  const dataFolder = join(folder, 'data')
  mkdirSync(join(folder, 'out', 'renderer'), { recursive: true })
  writeFileSync(join(folder, 'out', 'renderer', 'index.html'), 'the page')
  writeFileSync(join(folder, 'out', 'renderer', 'app.js'), 'the script')
  writeFileSync(join(folder, 'out', 'renderer-notes.txt'), 'not for serving')
  const host = await startBrowserHost({ dataFolder, port: 0, pages: rendererPages(folder) })
  onTestFinished(host.stop)
  const { port, origin, hash } = new URL(host.address)
  const secret = hash.replace('#secret=', '')

  /** Unlike fetch, this sends the path and the headers as given, and always to this test's own server. */
  const send = (path, headers = {}, body?) =>
    new Promise((resolve, reject) => {
      const options = { host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET', agent: false }
      request(options, async (response) => {
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) })
      })
        .on('error', reject)
        .end(body)
    })
  return { host, dataFolder, port, origin, secret, send, withSecret: { 'X-Veilkeeper-Secret': secret } }
}

test('serves the pages on the loopback address, under a strict policy', async () => {
  const { send, origin, port } = await start()
  expect(origin).toBe(`http://127.0.0.1:${port}`)
  const page = await send('/')
  expect(page).toMatchObject({ status: 200, body: 'the page' })
  expect(page.headers['content-security-policy'].split('; ')).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
  )
  expect(page.headers['content-security-policy']).not.toMatch(/http|\*|eval/)
  expect((await send('/app.js')).headers['content-type']).toMatch(/^text\/javascript/)
})

test('runs a call only with the secret in its header, from its own origin', async () => {
  const { host, send, origin, port, secret, withSecret } = await start()
  const refusals = [
    [401, {}],
    [401, { 'X-Veilkeeper-Secret': secret.slice(0, -1) }],
    [401, { Cookie: `secret=${secret}` }],
    [403, { ...withSecret, Origin: 'https://example.test' }],
    [403, { ...withSecret, Origin: 'null' }],
    [403, { ...withSecret, Origin: `${origin}0` }],
    [403, { ...withSecret, Host: `example.test:${port}` }],
    [403, { ...withSecret, Host: `localhost:${port}` }],
  ]
  for (const [status, headers] of refusals) {
    const response = await send('/host', headers, QUEUE_A_FILE)
    expect(response.status, JSON.stringify(headers)).toBe(status)
    expect(response.headers['access-control-allow-origin']).toBeUndefined()
  }
  expect((await send('/', { Host: `example.test:${port}` })).status).toBe(403)
  expect(await host.services.takeQueuedFiles()).toEqual([])

  expect((await send('/host', { ...withSecret, Origin: origin }, QUEUE_A_FILE)).status).toBe(200)
  expect(await host.services.takeQueuedFiles()).toHaveLength(1)
})

test.each([
  '/../../data/secret',
  '/..%2f..%2fdata%2fsecret',
  '/%2e%2e%5c%2e%2e%5cdata%5csecret',
  '/..%2frenderer-notes.txt',
  '/index.html%00',
  '/%E0%A4',
])('serves nothing at %s', async (path) => {
  const { send } = await start()
  expect(await send(path)).toMatchObject({ status: 404, body: 'Not found' })
})

test('refuses a call past the size limit before its body arrives', async () => {
  const { send, withSecret } = await start()
  const response = await send('/host', { ...withSecret, 'Content-Length': 2 ** 31 }, QUEUE_A_FILE)
  expect(response).toMatchObject({ status: 413, body: 'That is larger than the limit of 500 MB.' })
})

test.skipIf(process.platform === 'win32')('keeps the secret from other users of the computer', async () => {
  const { dataFolder } = await start()
  const mode = (name) => statSync(join(dataFolder, name)).mode & 0o777
  expect(['.', 'secret', 'address'].map(mode)).toEqual([0o700, 0o600, 0o600])
})

test('never moves to another port, and lets go of the folder when its own is taken', async () => {
  const { port } = await start()
  const options = { dataFolder: temporaryFolder(), pages: async () => new Response() }
  await expect(startBrowserHost({ ...options, port: Number(port) })).rejects.toThrow(
    `Port ${port} is in use.`,
  )
  await (await startBrowserHost({ ...options, port: 0 })).stop()

  // The address of a host that has stopped is not left for a later command to send the secret to.
  await expect(startBrowserHost({ ...options, port: Number(port) })).rejects.toThrow()
  expect(await joinBrowserHost(options.dataFolder)).toBeUndefined()
})
