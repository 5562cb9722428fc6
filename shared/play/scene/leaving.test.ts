import { expect, it } from 'vitest'
import { addCopies, allTimers, cardsFor, inTimeOrder, setEnded, setPresent, spiritsNear } from '..'
import { Game } from '../testing/game'

function haunting(tags: string[] = []) {
  const game = new Game('veil', { base: 10 })
  game.spirit('Ghost', { hd: '4' }, { locationId: 'Here', tags })
  game.mortal('Asha', {}, { tags })
  return game
}

const end = (game: Game, name: string, ended = true) =>
  game.edit((draft) => setEnded(draft, [game.being(name)], ended))

const nearby = (game: Game) => spiritsNear(game.campaign).map(({ name }) => name)

it('gives tags no meaning', () => {
  const game = haunting(['dead', 'destroyed'])
  game.act('Ghost', 'Veil Check', 20)
  game.edit((draft) => setPresent(draft, game.being('Ghost'), false))
  expect(nearby(game)).toEqual(['Ghost'])
  expect(allTimers(game.campaign)).not.toEqual([])
})

it('ends a possession but not a pact when the GM marks a death, and logs it', () => {
  const game = haunting()
  game.act('Ghost', 'Possess', 20, 1)
  game.edit((draft) => draft.put('bonds', { kind: 'pact', spiritId: 'Ghost', mortalId: 'Asha', since: 0 }))
  end(game, 'Asha')
  expect([...game.campaign.bonds.values()].map(({ kind }) => kind)).toEqual(['pact'])
  expect(game.context.mortals).toEqual([])
  expect(inTimeOrder(game.campaign.log).at(-1)).toMatchObject({
    title: 'Asha is dead',
    lines: ['The possession between Ghost and Asha ends.'],
  })
})

it('keeps a destroyed spirit away until the GM brings it back', () => {
  const game = haunting()
  end(game, 'Ghost')
  expect(nearby(game)).toEqual([])
  end(game, 'Ghost', false)
  expect(nearby(game)).toEqual(['Ghost'])
})

it('bars all that a destroyed spirit does, if it is brought into the scene', () => {
  const game = haunting()
  end(game, 'Ghost')
  game.edit((draft) => setPresent(draft, game.being('Ghost'), true))
  const { actions } = cardsFor(game.campaign, [game.system])[1].parts[0]
  expect(new Set(actions.map(({ barred }) => barred))).toEqual(new Set(['Ghost is destroyed.']))
})

it('is not inherited by a copy', () => {
  const game = haunting()
  end(game, 'Ghost')
  game.edit((draft) => addCopies(draft, game.being('Ghost'), 1))
  expect(game.context.spirits).toMatchObject([{ name: 'Ghost 2', ended: false }])
})
