import { describe, expect, it } from 'vitest'
import { applyDiff, fromDocument, toDocument } from '@shared/campaign'
import { FARMER, meeting } from '@shared/systems/mythras/testing/cast'
import {
  allOngoing,
  ending,
  inTimeOrder,
  keepGoing,
  lapsedIn,
  perform,
  sendOut,
  setScenePlace,
  updateScene,
} from '..'
import { Game } from '../testing/game'

const offers = ({ campaign }: Pick<Game, 'campaign'>) =>
  lapsedIn(campaign).map(({ name, because }) => [name, because])

function end(game: Game) {
  const { diff } = perform(game.campaign, ending(lapsedIn(game.campaign)[0]), [])
  game.campaign = applyDiff(game.campaign, diff)
}

const leave = (game: Game) =>
  game.edit((draft) => setScenePlace(draft, draft.put('locations', { name: 'There' }).id))

function mythrasFight() {
  const game = meeting()
  game.act(null, 'Start spirit combat', [10, 1])
  return game
}

function trance() {
  const game = meeting()
  game.act('Asha', 'Enter a trance', 'Project self', 30)
  return game
}

function runeQuestFight() {
  const game = new Game('runequest')
  game.spirit('Shade', { pow: 10, cha: 5 })
  game.mortal('Vasa', { pow: 10, cha: 10, skill: 60 })
  game.act('Shade', 'Spirit combat', [90, 90])
  return game
}

describe.each([
  ['the spirit combat', mythrasFight, 'The combat ends after 1 round.'],
  ['Asha’s trance', trance, 'Awake and in the body: Asha.'],
  ['the spirit combat between Shade and Vasa', runeQuestFight, 'Shade and Vasa break off.'],
])('the offer to end %s', (name, begin, line) => {
  it('comes when time passes, outlasts a reload, and goes if the clock is put back', () => {
    const game = begin()
    expect(offers(game)).toEqual([])
    game.wait(10)
    const campaign = fromDocument(JSON.parse(JSON.stringify(toDocument(game.campaign))))
    expect(offers({ campaign })).toEqual([[name, 'time']])
    game.wait(-10)
    expect(offers(game)).toEqual([])
  })

  it('comes when the scene moves, and goes when it moves back', () => {
    const game = begin()
    leave(game)
    expect(offers(game)).toEqual([[name, 'place']])
    game.edit((draft) => setScenePlace(draft, 'Here'))
    expect(offers(game)).toEqual([])
  })

  it('does not come of deleting the place', () => {
    const game = begin()
    game.edit((draft) => draft.remove('locations', ['Here']))
    expect(offers(game)).toEqual([])
  })

  it('ends it at once, and says so in the log', () => {
    const game = begin()
    const { reached } = game.wait(10)
    end(game)
    expect(allOngoing(game.campaign)).toEqual([])
    expect(game.campaign.settings).toMatchObject({ clock: reached, scene: { lastPlayed: [] } })
    expect(inTimeOrder(game.campaign.log).at(-1)).toMatchObject({ title: `End ${name}`, lines: [line] })
  })

  it('can be put off until more time passes', () => {
    const game = begin()
    game.wait(10)
    game.edit((draft) => keepGoing(draft, lapsedIn(game.campaign)[0]))
    expect(offers(game)).toEqual([])
    game.wait(1)
    expect(offers(game)).toEqual([[name, 'time']])
  })

  it('is made for one that was saved with no note of when it was played', () => {
    const game = begin()
    game.edit((draft) => updateScene(draft, { lastPlayed: [] }))
    expect(offers(game)).toEqual([[name, null]])
  })
})

it('goes for a fight that is played on, but stays for a trance beside it', () => {
  const game = trance()
  game.act(null, 'Start spirit combat', [10, 1])
  game.wait(10)
  expect(offers(game)).toHaveLength(2)
  game.act('Asha', 'Hold to parry')
  expect(offers(game)).toEqual([['Asha’s trance', 'time']])
})

it('does not count the time that an action takes', () => {
  const game = trance()
  const { diff, passage } = perform(
    game.campaign,
    { system: game.system, title: 'Rite', seed: '', run: (play) => play.spend(60) },
    [],
  )
  expect(passage.reached).toBe(game.campaign.settings.clock + 60)
  expect(offers({ campaign: applyDiff(game.campaign, diff) })).toEqual([])
})

it('brings home the souls that a trance took along, though they have left the scene', () => {
  const game = meeting({ mortal: { rank: 'High Shaman' } })
  game.mortal('Bram', FARMER)
  game.act('Asha', 'Drag souls along', 30, 'No')
  expect(game.status('Bram').State).toBe('Discorporate')
  game.edit((draft) => sendOut(draft, [game.being('Asha'), game.being('Bram')]))
  leave(game)
  end(game)
  expect(['Asha', 'Bram'].map((name) => game.status(name).State)).toEqual([undefined, undefined])
})
