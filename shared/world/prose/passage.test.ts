import { expect, it } from 'vitest'
import { emptyCampaign } from '@shared/campaign'
import { bareWords, namesOf } from '.'

it('drops the marks of emphasis, but not an underscore inside a word', () => {
  const names = namesOf(emptyCampaign({ name: 'Fen' }))
  expect(bareWords('**Bring** _salt_, __épée__ and old_map', names)).toBe('Bring salt, épée and old_map')
})
