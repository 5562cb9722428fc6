import { expect, it } from 'vitest'
import { meeting, points } from '@shared/systems/mythras/testing/cast'
import { overrule } from '@shared/systems/testing/play'
import {
  addCopies,
  beginEncounter,
  chanceToManifest,
  encounterOf,
  rollEncounter,
  spiritsNear,
  updateScene,
} from '..'
import { Game } from '../testing/game'

/** At DC 15, 10 HD get through on 10 or more (55%), and 1 HD on 15 or more (30%). */
function haunted() {
  const game = new Game('veil', { base: 15 })
  game.mortal('Asha', {})
  game.spirit('Strong', { hd: '10' }, { locationId: 'Here' })
  game.spirit('Weak', { hd: '1' }, { locationId: 'Here' })
  game.spirit('Gone', { hd: '5' }, { locationId: 'Here', ended: true })
  game.spirit('Bound', { hd: '5' }, { locationId: 'Here' })
  game.spirit('Far', { hd: '5' })
  game.spirit('Present', { hd: '5' }, { locationId: 'Here' })
  game.edit((draft) => {
    draft.put('bonds', { kind: 'fetish', spiritId: 'Bound', mortalId: 'Asha', since: 0 })
    updateScene(draft, { spiritIds: ['Present'] })
  })
  return game
}

const meet = ({ campaign, system }: Game, seed: string) =>
  encounterOf(campaign, rollEncounter(campaign, system, seed))

it.each([
  ['is destroyed', (draft) => draft.update('spirits', 'Strong', { ended: true })],
  ['is deleted', (draft) => draft.remove('spirits', ['Strong'])],
  ['has come in', (draft) => updateScene(draft, { spiritIds: ['Strong'] })],
  ['is left behind', (draft) => updateScene(draft, { locationId: null })],
])('offers nothing once the spirit %s', (_, change) => {
  const game = haunted()
  const roll = { systemId: 'veil', seed: '1', locationId: 'Here', spiritId: 'Strong' }
  expect(encounterOf(game.campaign, roll).why).toBe('Found at Here')
  game.edit(change)
  expect(encounterOf(game.campaign, roll)).toBeNull()
})

it('draws free local spirits by their chance of getting through, against 50% for a newcomer', () => {
  const game = haunted()
  expect(spiritsNear(game.campaign).map(({ name }) => name)).toEqual(['Strong', 'Weak'])
  const met = Array.from({ length: 1500 }, (_, seed) => meet(game, `${seed}`))
  const share = (name: string) => met.filter(({ spirit }) => spirit.id === name).length / met.length
  expect(Math.abs(share('Strong') - 0.55 / 1.35)).toBeLessThan(0.04)
  expect(Math.abs(share('Weak') - 0.3 / 1.35)).toBeLessThan(0.04)
  expect(met.filter(({ spirit, signs }) => signs.length < 40 || signs.includes(spirit.name))).toEqual([])
})

it('reads out a spirit’s own sign, without its secret parts, and marks a name that is still hidden', () => {
  const game = haunted()
  game.edit((draft) =>
    draft.update('spirits', 'Strong', { sign: '*Frost* climbs [[Here]]. %%It is bait.%%' }),
  )
  const roll = { systemId: 'veil', seed: '1', locationId: 'Here', spiritId: 'Strong' }
  expect(encounterOf(game.campaign, roll).signs).toBe('Frost climbs %%Here%%.')
  game.edit((draft) => draft.update('locations', 'Here', { revealed: true }))
  expect(encounterOf(game.campaign, roll).signs).toBe('Frost climbs Here.')
})

it('gives no chance on holy ground', () => {
  const game = haunted()
  game.edit((draft) => draft.update('locations', 'Here', { holy: true }))
  expect(chanceToManifest(game.campaign, game.campaign.spirits.get('Strong')!)).toBe(0)
})

it('adds a newcomer to the roster, the scene and the log only when it is brought in', () => {
  const game = new Game('mythras')
  const encounter = meet(game, 'fen')
  game.edit((draft) => beginEncounter(draft, encounter, 3))
  const { name } = encounter.spirit
  expect(game.context.spirits.map((each) => [each.name, each.locationId])).toEqual(
    [name, `${name} 2`, `${name} 3`].map((each) => [each, 'Here']),
  )
  expect([...game.campaign.log.values()]).toMatchObject([{ lines: [encounter.signs] }])
})

it('gives copies their own Magic Points, and numbers that are not taken', () => {
  const game = meeting()
  overrule(game, 'Wisp', 'Magic Points', 3)
  game.edit((draft) => addCopies(draft, game.context.spirits[0]!, 2))
  game.edit((draft) => addCopies(draft, game.context.spirits[1]!, 1))
  overrule(game, game.context.spirits[2]!.id, 'Magic Points', 9)
  expect(game.context.spirits.map(({ id, name }) => [name, points(game, id)])).toEqual([
    ['Wisp', 3],
    ['Wisp 2', 14],
    ['Wisp 3', 9],
    ['Wisp 4', 14],
  ])
})
