import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { FORMAT_VERSION } from '.'
import { fixturePath, RELEASED, releasedSchemas } from './testing/fixtures'
import { isReshaped } from './testing/reshaped'
import { schemaSnapshots } from './testing/schemas'

const snapshots = schemaSnapshots()

it.each(Object.keys(snapshots))('stores just what the present format’s %s says', async (file) => {
  await expect(
    snapshots[file],
    'The stored format has changed. Give the change a migration, as docs/extending.md says, and then run `npm run schemas`',
  ).toMatchFileSnapshot(fixturePath(FORMAT_VERSION, `schemas/${file}`))
})

describe.each(RELEASED)('released format $format', ({ format, sha256 }) => {
  const released = releasedSchemas(format)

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
      [...lost, ...demanded].filter((line) => !isReshaped(pathOf(line), format)),
      'Migrate what was stored at these paths, and list them in shared/archive/testing/reshaped.ts',
    ).toEqual([])
  })
})
