import { expect, it } from 'vitest'
import { endedFromTags } from './ended'

it('ends only a destroyed spirit and a dead mortal, and keeps every other tag', () => {
  const beings = [{ tags: ['fen', 'Destroyed'] }, { tags: ['dead'] }, { tags: 7 }]
  expect(endedFromTags({ spirits: beings, mortals: beings })).toEqual({
    spirits: [{ tags: ['fen'], ended: true }, { tags: ['dead'] }, { tags: 7 }],
    mortals: [{ tags: ['fen', 'Destroyed'] }, { tags: [], ended: true }, { tags: 7 }],
  })
})
