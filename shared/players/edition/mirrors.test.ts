import { expect, test } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { reflectionOf } from '@shared/world/terrain'
import { mapForPlayers, playerEdition } from '.'

const CLEAR = { revealed: true, fog: { lifted: true } }
const PARTLY = { revealed: true, fog: { strokes: [{ lifts: true, radius: 9, path: [[5, 5]] }] } }

function seen(state, open = false) {
  const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) => {
    const fen = draft.put('maps', { id: 'fen', name: 'Fen', background: { kind: 'terrain', seed: 'MARKER' } })
    const background = {
      kind: 'terrain',
      seed: 'deep',
      style: 'mirror',
      original: { ...reflectionOf(fen), open },
    }
    draft.put('maps', { id: 'mirror', name: 'Mirror', background, ...CLEAR })
    if (state) draft.update('maps', 'fen', state)
    else draft.remove('maps', ['fen'])
  })
  const { map, glimpse } = mapForPlayers(campaign, campaign.maps.get('mirror'))
  const shows = (record) => JSON.stringify(record).includes('MARKER')
  return {
    file: shows(playerEdition(campaign).maps.get('mirror')),
    painted: shows(map),
    through: glimpse?.original.id,
  }
}

test.each([
  ['hidden', { fog: { lifted: true } }, false, undefined],
  ['partly fogged', PARTLY, false, 'fen'],
  ['partly fogged, with a new picture', { ...PARTLY, background: null }, false, undefined],
  ['revealed and clear', CLEAR, true, undefined],
  ['revealed and clear, with a new picture', { ...CLEAR, background: null }, false, undefined],
  ['deleted', null, false, undefined],
])('a mirror whose original is %s shows no more than that does', (_, state, whole, through) =>
  expect(seen(state)).toEqual({ file: whole, painted: whole, through }),
)

test.each([[{}], [PARTLY], [null]])(
  'a mirror that the GM has opened shows all, whatever its original',
  (state) => expect(seen(state, true)).toEqual({ file: true, painted: true, through: undefined }),
)
