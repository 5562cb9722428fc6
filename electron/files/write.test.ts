import fs from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { temporaryFolder } from '../testing/folders'

test('a disk that fills up part of the way through leaves the old file whole', async () => {
  const path = join(temporaryFolder(), 'campaign.veil')
  fs.writeFileSync(path, 'the old campaign')
  const write = fs.write
  // As the system does it: first a short write with no error, and only then ENOSPC.
  const full = vi
    .spyOn(fs, 'write')
    .mockImplementation((...args) => args.at(-1)(Object.assign(new Error('Disk full'), { code: 'ENOSPC' })))
    .mockImplementationOnce((fd, bytes, offset, _length, position, done) =>
      write(fd, bytes, offset, 4, position, done),
    )
  onTestFinished(() => full.mockRestore())
  const { writeWhole } = await import('./write')

  await expect(writeWhole(path, Buffer.from('the new campaign'))).rejects.toThrow('Disk full')
  expect(fs.readFileSync(path, 'utf8')).toBe('the old campaign')
})
