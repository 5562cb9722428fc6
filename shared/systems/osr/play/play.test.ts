import { describe, expect, it } from 'vitest'
import { DAY, HOUR } from '@shared/world/calendar'
import { setPresent, updateScene } from '@shared/play'
import { Game } from '@shared/play/testing/game'
import {
  bondsIn,
  firstPrompt,
  overrule,
  rounded,
  setHouse,
  waitBothWays,
  renameThenDelete,
} from '../../testing/play'
import { named } from '../../testing/sheets'
import { circleRules } from '../house'

function seance(spirit = {}, extra = {}) {
  const game = new Game('osr')
  game.mortal('Jon', { level: 4, con: 12 })
  game.spirit('Jarvis', { rank: 'Knight', ...spirit }, extra)
  return game
}

function away(extra = {}) {
  const game = seance({}, extra)
  game.edit((draft) => setPresent(draft, game.being('Jarvis'), false))
  return game
}

function hosting(spirit = {}) {
  const game = seance(spirit)
  game.act('Jon', 'Host a spirit')
  return game
}

const present = (game) => game.context.spirits.map(({ name }) => name)
const con = (game) => game.status('Jon').CON

describe('summoning', () => {
  it('with no name draws a new spirit five times in six', () => {
    const game = away()
    game.act('Jon', 'Empty summoning', 6)
    expect([present(game), rounded(game.odds())['A spirit comes']]).toEqual([[], 0.8333])
    game.act('Jon', 'Empty summoning', 5)
    expect(game.context.spirits).toMatchObject([
      { sheets: { osr: { fields: { rank: expect.any(String) } } } },
    ])
  })

  it.each([
    ['neutral', 3],
    ['Friendly', 5],
  ])('by name brings a %s spirit on %i or less', (attitude, most) => {
    const game = away({ attitude })
    game.act('Jon', 'Named summoning', most + 1)
    expect(present(game)).toEqual([])
    game.act('Jon', 'Named summoning', most)
    expect(present(game)).toEqual(['Jarvis'])
    expect(() => game.act('Jon', 'Named summoning')).toThrow('no spirit elsewhere')
  })

  it('asks for the name in a large roster, and knows true names', () => {
    const game = away({ trueName: 'Éska' })
    game.edit((draft) =>
      Array.from({ length: 40 }, (_, index) => draft.put('spirits', { name: `Eskar ${index}` })),
    )
    expect(() => game.act('Jon', 'Named summoning', 'Oberon')).toThrow('named “oberon”')
    game.act('Jon', 'Named summoning', 'eska', 1)
    expect(present(game)).toEqual(['Jarvis'])
  })

  it('can end in a pact that falls due', () => {
    const game = seance()
    game.act('Jon', 'Make a pact', 'Rain', 'A bullock', 30)
    game.act('Jon', 'Make a pact', 'Gold', 'A song', 0)
    expect(bondsIn(game)).toMatchObject([{ spiritOwes: 'Rain', mortalOwes: 'A bullock' }, { due: null }])
    expect(game.wait(60 * DAY).happened).toHaveLength(2)
  })
})

describe('a circle', () => {
  function trapped() {
    const game = away()
    game.act('Jon', 'Build a circle', 'Minor', 6)
    game.act('Jon', 'Named summoning', 1)
    return game
  }

  it('is built on d20 + level against its DC, which the GM raises for a Master circle', () => {
    const game = seance()
    game.act('Jon', 'Build a circle', 'Major', 10)
    expect([game.status(null), rounded(game.odds())]).toEqual([{}, { Flawed: 0.5, Built: 0.5 }])
    game.act('Jon', 'Build a circle', 'Master', 3, 13)
    expect(game.status(null)).toEqual({})
    game.act('Jon', 'Build a circle', 'Master', 3, 14)
    expect(game.status(null).Circle).toBe('Master: +6 to trap, +12 against magic across it')
  })

  it('holds what is summoned into it, wins ties, and is gone once broken', () => {
    const game = trapped()
    expect(game.action('Jon', 'Host a spirit').barred).toMatch('shut in the circle')
    game.act('Jarvis', 'Break the circle', [12, 10])
    // HD 4 against level 4 and +2: it must win by 3, which 153 of 400 pairs do.
    expect(rounded(game.odds())['The circle breaks']).toBe(153 / 400)
    expect(game.status('Jarvis')).toHaveProperty('Trapped')
    game.act('Jarvis', 'Break the circle', [13, 10])
    expect([game.status(null), game.action('Jarvis', 'Break the circle')]).toEqual([{}, undefined])
  })

  it('is as strong as whoever stands at its locus', () => {
    const game = trapped()
    game.mortal('Magus', { level: 9 })
    game.act('Magus', 'Take the locus')
    expect(game.act('Jarvis', 'Break the circle', [17, 10]).at(-1)).toMatch('stays trapped')
    game.edit((draft) => setPresent(draft, game.being('Magus'), false))
    expect(game.act('Jarvis', 'Break the circle', [9, 10]).at(-1)).toMatch('is free')
  })

  it('can be opened, closed and rubbed out, and stays where it was drawn', () => {
    const game = trapped()
    game.act(null, 'Release Jarvis')
    expect(game.status('Jarvis')).not.toHaveProperty('Trapped')
    game.act(null, 'Close the circle on a spirit')
    game.edit((draft) => updateScene(draft, { locationId: null }))
    expect(game.status(null)).toEqual({})
    game.edit((draft) => updateScene(draft, { locationId: 'Here' }))
    expect(game.status('Jarvis')).toHaveProperty('Trapped')
    game.act(null, 'Rub out the circle')
    expect(game.status(null)).toEqual({})
  })
})

describe('hosting', () => {
  it.each([
    ['Knight', 70, 1],
    ['Uncommon', 130, 1],
    ['Lower Nobility', 10, 2],
  ])('a %s first costs a level 4 medium after %i minutes', (rank, minutes, loss) => {
    const game = hosting({ rank })
    game.wait(minutes - 1)
    expect(con(game)).toBe(12)
    game.wait(1)
    expect(con(game)).toBe(12 - loss)
    game.wait(29)
    expect(con(game)).toBe(12 - 3 * loss)
  })

  it('gives CON back at a point a day', () => {
    const game = hosting()
    game.wait(90)
    game.act('Jon', 'End the hosting')
    game.wait(DAY)
    expect(con(game)).toBe(10)
    waitBothWays(game, 7 * DAY)
    expect([con(game), game.being('Jon').state]).toEqual([12, {}])
  })

  it('stops the clock before the loss that would kill', () => {
    const game = hosting()
    expect(waitBothWays(game, 7 * DAY).reached).toBe(15 * HOUR)
    const brink = game.campaign
    game.resolveDue('leaves')
    expect([con(game), bondsIn(game)]).toEqual([1, []])
    game.campaign = brink
    game.resolveDue('stays')
    game.wait(7 * DAY)
    expect([con(game), game.being('Jon').ended, bondsIn(game)]).toEqual([0, true, []])
  })

  it('lends as many powers as the spirit’s rank, to one medium at a time', () => {
    const game = seance({ powers: named('Smite', 'Shape', 'Sense', 'Quell'), boons: named('Hardened Form') })
    game.mortal('Eve', { level: 1 })
    expect(() => game.act('Jon', 'Host a spirit', ['0', '1', '2', '3'])).toThrow('0 to 3')
    game.act('Jon', 'Host a spirit', ['0', '2', '3'])
    expect(game.status('Jon')).toMatchObject({
      'Lent powers': 'Smite, Sense, Quell',
      'Hardened Form': 'Damage Threshold 3.',
    })
    expect(game.action('Eve', 'Host a spirit').barred).toMatch('already has a medium')
  })

  it('is shortened by ten minutes for each die of Regeneration, and past the safe time that costs CON at once', () => {
    const game = hosting({ boons: named('Regeneration') })
    expect(game.act('Jon', 'Use Regeneration', 2, 9)).toContain('Jon recovers 9 hit points.')
    expect(game.status('Jon').Hosting).toMatch('safe for 40 minutes')
    game.act('Jon', 'Use Regeneration', 6, 21)
    expect([con(game), game.context.now]).toEqual([10, 12 * HOUR])
  })

  it('leaves a shapeshifter in their last shape', () => {
    const game = hosting({ boons: named('Shapeshifting') })
    game.act('Jon', 'Use Shapeshifting', 'a heron')
    expect(game.status('Jon').Hosting).toMatch('safe for 50 minutes')
    game.act('Jon', 'End the hosting')
    expect(game.status('Jon')['In the shape of']).toBe('a heron')
    game.act('Jon', 'Host a spirit')
    game.act('Jon', 'Use Shapeshifting', '')
    expect(game.status('Jon')).not.toHaveProperty('In the shape of')
  })

  it('lets the GM set CON, and names a missing level', () => {
    const game = seance()
    overrule(game, 'Jon', 'CON', 11)
    expect(game.wait(2 * DAY).happened).toMatchObject([{ label: 'Jon regains 1 CON' }])
    game.mortal('Eve', {})
    expect(() => game.act('Eve', 'Host a spirit')).toThrow('Eve needs a level')
  })
})

it('rolls a boon on the d12, once', () => {
  const game = seance()
  for (const face of [8, 12, 8]) game.act('Jarvis', 'Roll for a boon', face)
  expect(game.being('Jarvis').sheets.osr.fields.boons).toMatchObject(named('Regeneration', 'Shapeshifting'))
})

it('makes up a medium’s powers to the spirit’s rank', () => {
  expect(hosting({ powers: named('Smite', 'Shape') }).status('Jon')['Lent powers']).toBe(
    'Smite, Shape, 1 power from its Authority',
  )
})

it('bars calling a spirit that is bound in a fetish, though it is the only one', () => {
  const game = away()
  game.edit((draft) => draft.put('bonds', { kind: 'fetish', spiritId: 'Jarvis', mortalId: 'Jon', since: 0 }))
  expect(firstPrompt(game, 'Jon', 'Named summoning').options).toMatchObject([
    { label: 'Jarvis', barred: 'Jarvis is bound in a fetish by Jon.' },
  ])
})

it('cannot summon a spirit that has been destroyed', () => {
  expect(() => away({ ended: true }).act('Jon', 'Named summoning', 1)).toThrow('no spirit elsewhere')
})

it('builds and breaks a circle by the GM’s own rulings', () => {
  const game = seance()
  setHouse(game, circleRules, {
    builderLevel: false,
    captiveHd: false,
    keeperLevel: false,
    keeperTies: false,
  })
  game.act('Jon', 'Build a circle', 'Simple', 5)
  expect(rounded(game.odds()).Built).toBe(0.8)
  game.act(null, 'Close the circle on a spirit')
  expect(game.act('Jarvis', 'Break the circle', [11, 10])).toContain('Jarvis is free.')
  // A d20 beats another by 1 or more in 190 of 400 rolls.
  expect(rounded(game.odds())['The circle breaks']).toBe(0.475)
})

it('lists lent powers by name alone', () => {
  const powers = [{ name: 'Eternal', detail: 'It comes back (in time).' }, ...named('Smite', 'Shape')]
  expect(hosting({ powers }).status('Jon')['Lent powers']).toBe('Eternal, Smite, Shape')
})

it('calls a homebrew circle by its present name', () => {
  const game = seance()
  game.edit((draft) => draft.put('homebrew', { id: 'own', catalogue: 'osr.circles', name: 'Salt' }))
  game.act('Jon', 'Build a circle', 'Salt', 10)
  const name = () => game.status(null).Circle.split(':')[0]
  expect(renameThenDelete(game, 'own', 'Chalk', name)).toEqual(['Chalk', 'Chalk'])
})
