import { expect, it } from 'vitest'
import { repeatingDebts } from './repeating-debts'

it.each([
  [{ kind: 'pact', due: 75, every: 10 }, 105],
  [{ kind: 'pact', due: 100, every: 10 }, 110],
  [{ kind: 'pact', due: 130, every: 10 }, 130],
  [{ kind: 'pact', due: 75, every: null }, 75],
  [{ kind: 'disease', system: 'mythras', due: 75, every: 10 }, 75],
])('at minute 100, keeps the date that was shown for %o', (bond, due) => {
  expect(repeatingDebts({ settings: [{ clock: 100 }], bonds: [bond] }).bonds).toEqual([{ ...bond, due }])
})
