import { beforeEach, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { usePreference } from './preferences'

const { stored, listeners } = vi.hoisted(() => ({ stored: new Map(), listeners: [] }))
vi.mock('@vueuse/core', () => ({
  defaultWindow: {
    localStorage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, text) => stored.set(key, text),
    },
  },
  useEventListener: (_name, listener) => listeners.push(listener),
}))
beforeEach(() => stored.clear())

const useLayout = () => usePreference('layout', z.enum(['list', 'cards']), 'list')
const useOrder = () => usePreference('order', z.object({ key: z.string() }), { key: 'name' })

test('reads what the released version stored: bare text, and JSON for the rest', () => {
  stored
    .set('veilkeeper.layout', 'cards')
    .set('veilkeeper.order', '{"key":"kind"}')
    .set('veilkeeper.open', 'false')
  expect(useLayout().value).toBe('cards')
  expect(useOrder().value).toEqual({ key: 'kind' })
  expect(usePreference('open', z.boolean(), true).value).toBe(false)
})

test.each(['', 'null', '{"key":', '{"key":3}', 'grid'])('ignores a stored %j', (text) => {
  stored.set('veilkeeper.layout', text).set('veilkeeper.order', text)
  expect([useLayout().value, useOrder().value]).toEqual(['list', { key: 'name' }])
})

test('stores the last of several quick changes', () => {
  const order = useOrder()
  for (const key of ['kind', 'place', 'attitude']) order.value = { key }
  expect(useOrder().value).toEqual({ key: 'attitude' })
})

test('follows what another window stores', () => {
  const layout = useLayout()
  stored.set('veilkeeper.layout', 'cards')
  listeners.at(-1)({ key: 'veilkeeper.layout' })
  expect(layout.value).toBe('cards')
})
