import { expect, it } from 'vitest'
import { openContainer } from './container'
import { decodeTables } from './tables'
import { readFixture, releasedSchemas } from './testing/fixtures'
import { unfilledPaths } from './testing/unfilled'

it('froze format 2 with a value in every table and every field', async () => {
  const documents = await Promise.all(
    ['full', 'sample', 'earth'].map(async (name) =>
      decodeTables((await openContainer(readFixture(2, `${name}.veil`))).entries),
    ),
  )
  const lines = releasedSchemas(2).split('\n')
  expect(unfilledPaths(lines, documents)).toEqual([])
  expect(unfilledPaths(lines, documents.slice(2))).toContain('plots.name')
})
