import { expect, it } from 'vitest'
import { RecoveringPool } from '.'

function poolWith(rules = {}) {
  const play = { now: 0, loss: { lost: 0, since: null } }
  const pool = new RecoveringPool({
    read: () => play.loss,
    write: (_play, _owner, loss) => (play.loss = loss),
    restNeeded: () => 60,
    ...rules,
  })
  const setAt = (now, lost) => pool.setLost(Object.assign(play, { now }), null, lost)
  const seen = () => [pool.lost(play, null), pool.recoversAt(play, null)]
  return { play, pool, setAt, seen }
}

it('keeps a rest going through a further loss, and starts the next when its timer fires', () => {
  const { play, pool, setAt, seen } = poolWith()
  setAt(0, 2)
  setAt(45, 3)
  expect(seen()).toEqual([3, 60])
  pool.timers(play, null, { id: 'rest', label: 'Rests', run: () => setAt(60, 2) })[0].run(play)
  expect(seen()).toEqual([2, 120])
  setAt(70, -1)
  expect(seen()).toEqual([0, null])
})

it('counts what has trickled back, and starts the rest again at a change', () => {
  const { play, setAt, seen } = poolWith({ trickle: (_play, _owner, rested) => Math.floor(rested / 10) })
  setAt(0, 6)
  play.now = 25
  expect(seen()).toEqual([4, 60])
  setAt(25, 5)
  expect(seen()).toEqual([5, 85])
})

it('has no timer while it cannot recover', () => {
  const { play, pool, setAt } = poolWith({ canRecover: (_play, _owner, lost) => lost < 5 })
  setAt(0, 5)
  expect(pool.timers(play, null, { id: 'rest', label: 'Rests', run() {} })).toEqual([])
})
