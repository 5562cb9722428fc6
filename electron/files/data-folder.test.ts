import { chmodSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../testing/folders'
import { openDataFolder, prepareDataFolder } from './data-folder'

test('preparing a folder leaves nothing in it', () => {
  const folder = join(temporaryFolder(), 'new', 'data')
  prepareDataFolder(folder)
  expect(readdirSync(folder)).toEqual([])
})

test('names a data folder that cannot be made, and the cause', async () => {
  const file = join(temporaryFolder(), 'data')
  writeFileSync(file, '')
  await expect(openDataFolder(file)).rejects.toThrow(
    `The data folder ${file} cannot be written to. A file stands where the folder should be.`,
  )
})

// Permissions bind neither root nor, when set this way, Windows.
test.skipIf(!process.getuid?.())('names a read-only data folder', async () => {
  const folder = temporaryFolder()
  chmodSync(folder, 0o500)
  await expect(openDataFolder(folder)).rejects.toThrow('cannot be written to. Veilkeeper is not allowed')
})
