import { expect, it } from 'vitest'
import { advance, type Lineage } from '@shared/archive/lineage'
import { describeLag } from './wording'

it('counts the edits since a backup, across windows, unless it has a history of its own', () => {
  const backup: Lineage = [{ writer: 'first', number: 4 }]
  const now = advance(advance(backup, 'first'), 'second')
  expect(describeLag(now, now)).toBe('Same as now')
  expect(describeLag(backup, now)).toBe('2 edits ago')
  expect(describeLag(advance(backup, 'elsewhere'), now)).toBe('Other work')
})
