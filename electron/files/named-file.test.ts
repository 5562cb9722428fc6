import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../testing/folders'
import { readNamedFile } from './named-file'

test('gives the name and the bytes, and not the path', async () => {
  const path = join(temporaryFolder(), 'Sídhe.csv')
  writeFileSync(path, 'name')
  expect(await readNamedFile(path)).toEqual({ name: 'Sídhe.csv', bytes: Buffer.from('name') })
})

test('names a missing file, a folder and a file past the limit', async () => {
  const folder = temporaryFolder()
  const huge = join(folder, 'huge.veil')
  await expect(readNamedFile(huge)).rejects.toThrow(`There is no file at ${huge}.`)
  await expect(readNamedFile(folder)).rejects.toThrow(`${folder} is not a file.`)
  writeFileSync(huge, '')
  truncateSync(huge, 500 * 2 ** 20 + 1)
  await expect(readNamedFile(huge)).rejects.toThrow('huge.veil is larger than the limit of 500 MB.')
})
