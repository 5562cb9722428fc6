import { expect, it } from 'vitest'
import { DAY } from '@shared/calendar'
import type { BondKind } from '@shared/campaign'
import { meeting } from '@shared/systems/mythras/testing/cast'
import { enterBond, recastBond, settleBond } from '.'
import { Game } from './testing/game'

const only = (game: Game) => [...game.campaign.bonds.values()][0]!

function entered(kind: BondKind, game = meeting()) {
  game.edit((draft) => enterBond(draft, { kind, spiritId: 'Wisp', mortalId: 'Asha' }))
  return game
}

it.each([
  ['fetish', 'fetish'],
  ['binding', 'place'],
] as const)('a %s entered by hand is the same to Mythras as one made in play', (kind, vessel) => {
  const played = meeting()
  played.act('Asha', 'Bind', vessel)
  const game = entered(kind)
  expect(game.status('Wisp')['Bound by Asha']).toBe(`In a ${vessel}`)
  for (const name of ['Asha', 'Wisp']) expect(game.status(name)).toEqual(played.status(name))
  const labels = (each: Game) => each.system.table!.actions(each.table).map(({ label }) => label)
  expect(labels(game)).toEqual(labels(played))
})

it('goes to the rules in which its parties have sheets', () => {
  const game = new Game('runequest')
  game.edit((draft) => draft.updateSettings({ systems: ['mythras', 'runequest'] }))
  game.mortal('Asha', { pow: 14 })
  game.spirit('Wisp', { pow: 10 })
  expect(entered('binding', game).status('Asha')['Has bound']).toBe('Wisp')
})

it('is story only when no rules in use act on its kind', () => {
  expect(only(entered('hosting')).system).toBeNull()
})

it('changes hands between rules when its kind changes, and leaves its figures behind', () => {
  const game = entered('fetish')
  game.edit((draft) => recastBond(draft, only(game), { kind: 'oppression' }))
  expect([only(game).system, only(game).state]).toEqual(['veil', {}])
  game.edit((draft) => recastBond(draft, only(game), { system: null }))
  expect(only(game).system).toBeNull()
})

it.each([
  [null, null],
  [7 * DAY, 8 * DAY],
])('once honoured, with a period of %s, is next due at %s', (every, next) => {
  const game = entered('pact')
  game.edit((draft) => settleBond(draft, draft.update('bonds', only(game).id, { due: DAY, every })))
  expect(only(game).due).toBe(next)
})
