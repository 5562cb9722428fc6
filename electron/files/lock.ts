import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { realpath, rm } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { InputError } from '@shared/base/errors'
import { onCodes } from './errors'

export class FolderInUse extends InputError {
  constructor(folder: string) {
    super(`Veilkeeper is already running on the data folder ${folder}. Close it first.`)
  }
}

/**
 * Takes a folder for this process, and returns the function that gives it up. The lock is a listening
 * socket that carries nothing. Unlike a file with a process id, it ends with its process, however that dies.
 */
export async function lockFolder(folder: string, platform = process.platform): Promise<() => Promise<void>> {
  const address = socketAddress(await realpath(folder), platform)
  let server = await listen(address)
  if (!server && address.startsWith('/') && !(await answers(address))) {
    await rm(address, { force: true })
    server = await listen(address)
  }
  if (!server) throw new FolderInUse(folder)
  return () => new Promise((resolve) => server.close(() => resolve()))
}

/** The size of a Linux socket's address. Node 20 pads a name to it and Node 24 does not, so they would never meet. */
const ADDRESS_BYTES = 108

export function socketAddress(folder: string, platform: NodeJS.Platform): string {
  const name = `veilkeeper-${createHash('sha256').update(folder).digest('hex').slice(0, 32)}`
  if (platform === 'win32') return `\\\\.\\pipe\\${name}`
  // Only Linux has sockets without a file. Elsewhere a crash leaves the file, which then refuses callers.
  return platform === 'linux' ? `\0${name}`.padEnd(ADDRESS_BYTES, '\0') : `/tmp/${name}.sock`
}

function listen(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref()
  return once(server.listen(address), 'listening').then(() => server, onCodes(['EADDRINUSE'], undefined))
}

function answers(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    connect(address, () => resolve(true)).on('error', () => resolve(false))
  })
}
