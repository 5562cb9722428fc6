import { describe, expect, it } from 'vitest'
import { oddsOf } from '@shared/play'
import { Game } from '@shared/play/testing/game'
import { overrule, rounded, waitBothWays } from '../testing/play'
import { sampleRoll, systemFrom } from '.'
import { bogle, HEDGE } from './testing/hedge'

function table(fields = {}) {
  const game = Object.assign(new Game('veil'), { system: systemFrom(HEDGE) })
  game.edit((draft) => draft.put('systems', HEDGE))
  game.spirit('Bogle', bogle(fields).fields)
  return game
}

describe('a defined system at the Table', () => {
  it('rolls against a number that the GM gives', () => {
    const game = table()
    expect(game.act('Bogle', 'Strike', 12, 22)).toEqual(['Strike: rolled 22 on 1d20+3 → Triumph'])
    // The faces are 1–4, 5–8, 9–18 and 19–20.
    expect(rounded(game.odds())).toEqual({ Disaster: 0.2, Failure: 0.2, Success: 0.5, Triumph: 0.1 })
  })

  it('rolls under the item that is chosen', () => {
    const game = table({
      skills: [
        { name: 'Hide', amount: 42 },
        { name: 'Swim', amount: 10 },
      ],
    })
    expect(game.act('Bogle', 'Skill', 'Hide', 42)).toEqual(['Skill: Hide: rolled 42 on d% → Success'])
    expect(rounded(game.odds())).toEqual({ Fine: 0.08, Success: 0.34, Failure: 0.58 })
  })

  it('counts successes', () => {
    const game = table()
    expect(game.act('Bogle', 'Surge', [5, 4, 6])[0]).toMatch(/→ 2 successes$/)
    const ways = {
      'No successes': 8 / 27,
      '1 success': 12 / 27,
      '2 successes': 6 / 27,
      '3 successes': 1 / 27,
    }
    expect(rounded(game.odds())).toEqual(rounded(ways))
    expect(oddsOf(sampleRoll(HEDGE, 'spirit', 'surge', bogle()).value).map(({ chance }) => chance)).toEqual(
      Object.values(game.odds()),
    )
  })

  it('names the field that a roll waits for', () => {
    expect(() => table({ might: null }).act('Bogle', 'Strike')).toThrow('Bogle needs a value for Might.')
  })

  it('ends a pool’s working with its formula', () => {
    const game = table()
    const [vigour, doom] = game.system.play.status(game.context, game.being('Bogle'))
    expect(vigour.steps.map(({ label, value }) => [label, value])).toEqual([
      ['Might', 10],
      ['When full: Might * 2', 20],
    ])
    expect(doom.steps).toEqual([])
  })

  it('tracks pools, and refills at dawn only those that do', () => {
    const game = table()
    game.mortal('Ann', { luck: 5 })
    overrule(game, 'Bogle', 'Vigour', 4)
    overrule(game, 'Bogle', 'Doom', 2)
    overrule(game, 'Ann', 'Luck', 1)
    expect(game.status('Bogle')).toEqual({ Vigour: 4, Doom: 2, Might: 10 })
    waitBothWays(game, 1440)
    expect([game.status('Bogle'), game.status('Ann')]).toEqual([
      { Vigour: 20, Doom: 2, Might: 10 },
      { Luck: 1 },
    ])
  })
})
