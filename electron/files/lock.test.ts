import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../testing/folders'
import { FolderInUse, lockFolder, socketAddress } from './lock'

const onWindows = process.platform === 'win32'

test.each(onWindows ? ['win32'] : [...new Set([process.platform, 'darwin'])])(
  'a folder has one holder at a time, by whatever path (%s)',
  async (platform) => {
    const [folder, other] = [temporaryFolder(), temporaryFolder()]
    symlinkSync(folder, join(other, 'link'), 'junction')
    const release = await lockFolder(folder, platform)

    await expect(lockFolder(folder, platform)).rejects.toThrow(FolderInUse)
    await expect(lockFolder(join(other, 'link'), platform)).rejects.toThrow(FolderInUse)
    const releaseOther = await lockFolder(other, platform)
    await Promise.all([release(), releaseOther()])
    await expect(lockFolder(folder, platform).then((again) => again())).resolves.toBeUndefined()
  },
)

test.skipIf(onWindows)('on macOS, the socket file of a killed holder does not keep the folder', async () => {
  const folder = temporaryFolder()
  const socket = `/tmp/veilkeeper-${createHash('sha256').update(folder).digest('hex').slice(0, 32)}.sock`
  const holder = spawn(process.execPath, [
    '-e',
    `net.createServer().listen('${socket}', () => console.log())`,
  ])
  await once(holder.stdout, 'data')
  await expect(lockFolder(folder, 'darwin')).rejects.toThrow(FolderInUse)

  holder.kill('SIGKILL')
  await once(holder, 'exit')
  expect(existsSync(socket)).toBe(true)
  const release = await lockFolder(folder, 'darwin')
  await release()
  expect(existsSync(socket)).toBe(false)
})

test('on Linux, the socket’s name fills its address, so that every version of Node binds the same one', () => {
  expect(socketAddress('/data', 'linux')).toMatch(/^\0veilkeeper-[0-9a-f]{32}\0{64}$/)
})
