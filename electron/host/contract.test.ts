import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { encode } from '@msgpack/msgpack'
import { describe, expect, onTestFinished, test } from 'vitest'
import { reactive } from 'vue'
import { InputError } from '@shared/base/errors'
import { bridgeTransport, exchangeWith } from '@shared/host/bridge'
import { httpTransport } from '@shared/host/http'
import { answerCall, hostOver } from '@shared/host/messages'
import { startBrowserHost } from '../browser/server'
import { temporaryFolder } from '../testing/folders'
import { startServices } from './services'

const ABC = new TextEncoder().encode('abc')
/** The example in the SHA-256 standard. */
const ABC_HASH = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'

const TRANSPORTS = {
  async browser(dataFolder) {
    const { address, stop } = await startBrowserHost({
      dataFolder,
      port: 0,
      pages: async () => new Response(),
    })
    return { transport: httpTransport(new URL(address).origin, address.split('=')[1], fetch), stop }
  },
  async electron(dataFolder) {
    const { services, stop } = await startServices({ kind: 'electron', dataFolder })
    const exchange = exchangeWith((request) => answerCall(services, request))
    // Electron's IPC copies its messages by structured cloning.
    const overIpc = async (piece) => structuredClone(await exchange(structuredClone(piece)))
    return { transport: bridgeTransport(overIpc), stop }
  },
}

describe.each(Object.keys(TRANSPORTS))('the %s host', (kind) => {
  async function start(dataFolder = temporaryFolder()) {
    const running = await TRANSPORTS[kind](dataFolder)
    let stopped
    const stop = () => (stopped ??= running.stop())
    onTestFinished(stop)
    const images = join(dataFolder, 'images')
    return { host: hostOver(running.transport), transport: running.transport, dataFolder, images, stop }
  }

  test('keeps an id for each data folder, and holds the folder while it runs', async () => {
    const { host, dataFolder, stop } = await start()
    const info = await host.info()
    expect(info).toMatchObject({ kind, dataFolder })
    for (const other of Object.values(TRANSPORTS))
      await expect(other(dataFolder)).rejects.toThrow('already running')

    await stop()
    expect(await (await start(dataFolder)).host.info()).toEqual(info)
    expect((await (await start()).host.info()).folderId).not.toBe(info.folderId)
  })

  test('stores an image once, under its hash', async () => {
    const { host, images } = await start()
    expect(await Promise.all([host.putAsset(ABC), host.putAsset(ABC)])).toEqual([ABC_HASH, ABC_HASH])
    expect(readdirSync(images)).toEqual([ABC_HASH])
    expect(await host.getAsset(ABC_HASH)).toEqual(ABC)
  })

  test('names a damaged or missing image, and mends it when it is stored again', async () => {
    const { host, images } = await start()
    await host.putAsset(ABC)
    writeFileSync(join(images, ABC_HASH), 'abd')
    await expect(host.getAsset(ABC_HASH)).rejects.toThrow(new InputError(`An image in ${images} is damaged.`))
    await host.putAsset(ABC)
    expect(await host.getAsset(ABC_HASH)).toEqual(ABC)

    rmSync(images, { recursive: true })
    await expect(host.getAsset(ABC_HASH)).rejects.toThrow(InputError)
    await host.putAsset(ABC)
    expect(await host.getAsset(ABC_HASH)).toEqual(ABC)
  })

  test('carries 70 MB each way, with small calls in between', async () => {
    const { host } = await start()
    const bytes = Buffer.alloc(70 * 2 ** 20, 'a pattern of odd length')
    const [, hash] = await Promise.all([host.queueFile({ name: 'big', bytes }), host.putAsset(ABC)])
    const [[file], small] = await Promise.all([host.takeQueuedFiles(), host.getAsset(hash)])
    expect(bytes.equals(file.bytes)).toBe(true)
    expect(small).toEqual(ABC)
  })

  test('hands over a queued file once, even one that came from a Vue proxy', async () => {
    const { host } = await start()
    await host.queueFile(reactive({ name: 'Sídhe 👻.csv', bytes: ABC }))
    expect(await host.takeQueuedFiles()).toEqual([{ name: 'Sídhe 👻.csv', bytes: ABC }])
    expect(await host.takeQueuedFiles()).toEqual([])
  })

  test.skipIf(process.platform === 'win32')('passes on the code of a system error', async () => {
    const { host, images } = await start()
    writeFileSync(images, '')
    await expect(host.putAsset(ABC)).rejects.toMatchObject({ name: 'HostError', code: 'ENOTDIR' })
  })

  test('refuses a call that is not in the table, and carries on', async () => {
    const { host, transport } = await start()
    const sending = (request) => hostOver(() => transport(request)).info()
    const calls = [
      host.getAsset('../../id'),
      host.putAsset('text'),
      host.info('one too many'),
      sending(encode({ method: 'constructor', args: [] })),
      sending(ABC),
    ]
    const outcomes = await Promise.allSettled(calls)
    expect(outcomes.map(({ reason }) => reason?.code)).toEqual(calls.map(() => 'bad-call'))
    expect(await host.putAsset(ABC)).toBe(ABC_HASH)
  })
})
