import { createHmac, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { InputError } from '@shared/base/errors'
import { httpTransport, SECRET_FRAGMENT } from '@shared/host/http'
import { hostOver } from '@shared/host/messages'
import { addressFile, keptValue } from '../files/data-folder'
import { codeOf, ifPresent } from '../files/errors'
import { writeWhole } from '../files/write'
import type { Pages } from '../host/pages'
import { startServices, type RunningServices } from '../host/services'
import { routes } from './routes'

export interface BrowserHost extends RunningServices {
  /** Opens the app. It holds the secret. */
  address: string
}

interface Options {
  dataFolder: string
  port: number
  pages: Pages
}

export async function startBrowserHost({ dataFolder, port, pages }: Options): Promise<BrowserHost> {
  const { services, stop: stopServices } = await startServices({ kind: 'browser', dataFolder })
  const server = createServer()

  async function stop(): Promise<void> {
    server.close()
    server.closeAllConnections()
    await stopServices()
  }

  try {
    const secret = await secretOf(dataFolder)
    const origin = await listen(server, port)
    server.on('request', getRequestListener(routes({ origin, secret, services, pages }).fetch))
    const address = `${origin}/${SECRET_FRAGMENT}${secret}`
    await writeWhole(addressFile(dataFolder), address, { mode: 0o600 })
    return { address, services, stop }
  } catch (error) {
    await stop()
    throw error
  }
}

/** A copy of the folder has another secret, so that a tab left open on the original cannot write to it. */
async function secretOf(dataFolder: string): Promise<string> {
  const key = await keptValue(join(dataFolder, 'secret'), () => randomBytes(24).toString('base64url'))
  return createHmac('sha256', key).update(dataFolder).digest('base64url').slice(0, 32)
}

/** Reaches the browser host of another process, which holds the folder. Nothing if Electron holds it. */
export async function joinBrowserHost(dataFolder: string): Promise<Omit<BrowserHost, 'stop'> | undefined> {
  const address = await ifPresent(readFile(addressFile(dataFolder), 'utf8'))
  if (!address) return undefined
  const { origin, hash } = new URL(address)
  return { address, services: hostOver(httpTransport(origin, hash.slice(SECRET_FRAGMENT.length), fetch)) }
}

/** IndexedDB belongs to the origin, so moving to a free port would show the GM an empty database. */
async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') throw error
    throw new InputError(
      `Port ${port} is in use. Close the program that has it, or choose another with --port.`,
    )
  }
  return new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`).origin
}
