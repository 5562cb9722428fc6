import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../testing/folders'
import { realDisk } from './disk'
import { writeWhole } from './write'

function oldFile(name = 'campaign.veil', mode?: number) {
  const folder = temporaryFolder()
  const path = join(folder, name)
  fs.writeFileSync(path, 'the old campaign', { mode })
  return { folder, path }
}

test.each([
  ['fills up part of the way through', 'Disk full', () => Promise.reject(new Error('Disk full'))],
  ['keeps only a part, and reports nothing', 'did not keep', () => undefined],
])('a disk that %s leaves the old file whole', async (_what, message, outcome) => {
  const { folder, path } = oldFile()
  const disk = {
    ...realDisk,
    write: (file, bytes) => realDisk.write(file, bytes.subarray(0, 4)).then(outcome),
  }

  await expect(writeWhole(path, Buffer.from('the new campaign'), { disk })).rejects.toThrow(message)
  expect(fs.readFileSync(path, 'utf8')).toBe('the old campaign')
  expect(fs.readdirSync(folder)).toEqual(['campaign.veil'])
})

test('several writes at once to a file with the longest name leave one of them whole', async () => {
  const { path } = oldFile('狐'.repeat(85))
  const contents = ['a', 'bb', 'ccc']
  await Promise.all(contents.map((content) => writeWhole(path, content)))
  expect(contents).toContain(fs.readFileSync(path, 'utf8'))
})

test.skipIf(process.platform === 'win32')(
  'writes through a link, and keeps a private file private',
  async () => {
    const { folder, path } = oldFile('campaign.veil', 0o600)
    fs.symlinkSync(path, join(folder, 'link'))
    await writeWhole(join(folder, 'link'), 'the new campaign')
    expect([fs.readFileSync(path, 'utf8'), fs.statSync(path).mode & 0o777]).toEqual([
      'the new campaign',
      0o600,
    ])
  },
)
