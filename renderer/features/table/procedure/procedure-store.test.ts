import { createPinia, setActivePinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { useClock } from '@renderer/features/clock/useClock'
import { useCampaign } from '@renderer/core/storage'
import { toasts } from '@renderer/core/ui/overlays/toasts'
import { DAY } from '@shared/world/calendar'
import { fromDocument, toDocument } from '@shared/campaign'
import { Game } from '@shared/play/testing/game'
import { useProcedure } from './procedure-store'

const windowStorage = vi.hoisted(() => ({ underway: {} }))
vi.mock('@renderer/core/commands', () => ({}))
vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/features/dice', () => ({ useDice: () => ({ random: { int: () => 1 } }) }))
vi.mock('@vueuse/core', async (original) => ({
  ...(await original()),
  defaultWindow: {
    localStorage: {
      getItem: (key) => (key === 'veilkeeper.underway' ? JSON.stringify(windowStorage.underway) : null),
      setItem: () => {},
    },
  },
}))

const game = new Game('veil', { base: 10 })
game.spirit('Ghost', { hd: '4' })
game.mortal('Asha', {})

function openWindow(campaign = game.campaign, underway = {}) {
  windowStorage.underway = underway
  setActivePinia(createPinia())
  const store = useCampaign()
  store.show('test', campaign)
  const procedure = useProcedure()
  function play(label: string, ...totals: number[]) {
    procedure.act(game.system, game.being('Ghost'), game.action('Ghost', label))
    for (const total of totals) procedure.answer([total])
  }
  return { store, procedure, play }
}

const offered = (label: string) => toasts.findLast(({ action }) => action?.label === label).action

it('saves an unfinished action with the campaign, and undoes it whole once it is finished', () => {
  const first = openWindow()
  first.play('Oppress', 17)
  expect(first.store.undoLabel).toBeUndefined()
  const { store, procedure } = openWindow(fromDocument(toDocument(first.store.campaign)))
  expect(procedure.standing.lines[0]).toContain('rolled 17')
  procedure.answer([1])
  expect([store.campaign.bonds.size, procedure.underway]).toEqual([1, null])
  store.undo()
  expect(store.campaign).toEqual(game.campaign)
})

it('takes in the unfinished action that format 1 kept in the window', () => {
  const replies = [{ answer: [17], asked: 'roll|Veil Check|1d20' }]
  const test = { systemId: 'veil', source: 'action', id: 'Ghost/Oppress', title: '', seed: '1', replies }
  const { store, procedure } = openWindow(game.campaign, { test })
  expect([procedure.standing.prompt.label, store.campaign.unfinished.size]).toEqual(['Asha’s Will save', 1])
})

it('withdraws Take it back after another step of the same name', () => {
  const { store, procedure, play } = openWindow()
  play('Veil Check', 10)
  const clock = useClock()
  clock.moveTo(clock.now.value + DAY)
  const { takeBack } = procedure.result
  expect(takeBack.available()).toBe(true)
  clock.moveTo(clock.now.value + 10)
  const { campaign } = store
  takeBack.run()
  expect([takeBack.available(), store.campaign === campaign]).toEqual([false, true])
})

it.each([
  ['the clock has moved', ({ clock }) => clock.moveTo(clock.now.value - 1)],
  ['the move is undone', ({ store }) => store.undo()],
  ['the campaign is opened again', ({ store }) => store.show('test', store.campaign)],
])('withdraws Carry on once %s', (_, change) => {
  const { store, procedure, play } = openWindow()
  play('Possess')
  procedure.overrule()
  for (const total of [20, 1]) procedure.answer([total])
  const clock = useClock()
  clock.moveTo(clock.now.value + 7 * DAY)
  expect(offered('Carry on').available()).toBe(true)
  change({ store, clock })
  expect(offered('Carry on').available()).toBe(false)
})

it('withdraws Resume once the action has been done with other dice', () => {
  const { procedure, play } = openWindow()
  play('Oppress', 17)
  procedure.cancel()
  play('Veil Check', 1)
  expect(offered('Resume').available()).toBe(true)
  play('Oppress', 1)
  expect(offered('Resume').available()).toBe(false)
})
