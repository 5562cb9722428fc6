import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { FORMAT_VERSION } from '.'
import { fixturePath, readFixture } from './testing/fixtures'
import { isReshaped } from './testing/reshaped'
import { schemaSnapshots } from './testing/schemas'

/** Each released format, with the SHA-256 of its schemas. A release adds a line. */
const RELEASED = [{ format: 1, sha256: '19faafcf16953ae785db46590ebec8fb9902eb5466e93273bf43514e124b6942' }]

const snapshots = schemaSnapshots()

it.each(Object.keys(snapshots))('stores just what the present format’s %s says', async (file) => {
  await expect(
    snapshots[file],
    'The stored format has changed. Give the change a migration, as docs/extending.md says, and then run `npm run schemas`',
  ).toMatchFileSnapshot(fixturePath(FORMAT_VERSION, `schemas/${file}`))
})

describe.each(RELEASED)('released format $format', ({ format, sha256 }) => {
  const released = readdirSync(fixturePath(format, 'schemas'))
    .sort()
    .map((file) => readFixture(format, `schemas/${file}`).toString())
    .join('')

  it('never changes', () => {
    expect(
      createHash('sha256').update(released).digest('hex'),
      `Format ${format} is released. Put its schemas back, and raise FORMAT_VERSION`,
    ).toBe(sha256)
  })

  it('allowed nothing that is now dropped, refused or given another default, but for what is migrated', () => {
    const [before, now] = [released, Object.values(snapshots).join('')].map((text) => text.split('\n'))
    const isRequirement = (line) => line.endsWith(': required')
    const pathOf = (line) => line.slice(0, line.indexOf(': '))
    const wasInReleasedObject = (line) => before.includes(`${pathOf(line).replace(/\.\w+$/, '')}: object`)
    const lost = before.filter((line) => !isRequirement(line) && !now.includes(line))
    const demanded = now.filter(
      (line) => isRequirement(line) && !before.includes(line) && wasInReleasedObject(line),
    )
    expect(
      [...lost, ...demanded].filter((line) => !isReshaped(pathOf(line))),
      'Migrate what was stored at these paths, and list them in shared/archive/testing/reshaped.ts',
    ).toEqual([])
  })
})
