import { describe, expect, it } from 'vitest'
import { named } from '../../../testing/sheets'
import { bound, meeting, said, WISP } from '../../testing/cast'

/** The first POW of an Intensity. */
const at = (intensity) => ({ pow: 6 * intensity + 1 })

function cursed(curse, intensity = 2, form = 'Passive') {
  const game = meeting({
    kind: 'curse',
    powers: ['Puppeteer'],
    spirit: { ...at(intensity), curses: named(curse) },
  })
  game.act('Wisp', 'Possess', form)
  return game
}

function blessed(blessing, intensity = 2, { vessel = 'fetish', mortal = {} } = {}) {
  const game = bound({ powers: [`Bless (${blessing})`], spirit: at(intensity), mortal }, vessel)
  game.act('Asha', 'Command Wisp', 30)
  return game
}

/** Asha's chance of success with a skill. */
function chance(game, skill, grade = 'Standard') {
  game.act('Asha', 'Roll a skill', skill, grade, 50)
  const { Success, Critical = 0 } = game.odds()
  return Math.round(100 * (Success + Critical))
}

function fight(game, option = 'magic') {
  game.spirit('Foe', WISP)
  return (...answers) => game.act(null, /choosing sides/, ['Asha'], ['Foe'], option, ...answers)
}

describe('a curse', () => {
  it.each([
    [1, 60],
    [2, 40],
    [3, 40],
    [4, 30],
    [6, 6],
  ])('of Intensity %i leaves a 60%% skill at %i%%', (intensity, left) => {
    expect(chance(cursed('Trance', intensity), 'trance')).toBe(left)
  })

  it('adds its grades to those of the task, and spares other skills', () => {
    const game = cursed('Trance')
    expect([
      chance(game, 'trance', 'Hard'),
      chance(game, 'trance', 'Easy'),
      chance(game, 'endurance'),
    ]).toEqual([30, 60, 60])
  })

  it('makes a Hopeless skill fail even on 01', () => {
    const game = cursed('Trance', 8)
    expect(game.act('Asha', 'Sense spirits', 1)).toContain('Nothing is felt.')
    expect(Object.keys(game.odds())).toEqual(['Failure'])
  })

  it('weakens spirit combat but not its damage, until the spirit leaves', () => {
    const game = cursed('Binding')
    expect(game.status('Asha')).toMatchObject({ 'Spirit combat': '47%', 'Spirit Damage': '1d8' })
    game.act('Wisp', 'Leave its host')
    expect(game.status('Asha')['Spirit combat']).toBe('70%')
  })

  it('does nothing in a dominant possession', () => {
    const game = cursed('Trance', 2, 'Dominant')
    expect([chance(game, 'trance'), game.status('Asha')['Possessed by Wisp']]).toEqual([60, 'Dominant'])
  })

  it('slows initiative', () => {
    const game = cursed('Initiative Bonus')
    fight(game)([5, 5])
    expect(said(game)).toContain('Order: Foe 16, Asha 13.')
  })

  it('takes Action Points, and with the last leaves its victim helpless', () => {
    const slowed = cursed('Action Points', 3)
    fight(slowed)([10, 1])
    expect(slowed.status('Asha')['Action Points']).toBe(1)
    expect(fight(cursed('Action Points', 6))([10, 1], 'Ignored')).toContain('Asha is defeated.')
  })

  it('makes a light blow a serious wound', () => {
    const game = cursed('Hit Points')
    fight(game, 'physical')([1, 10])
    // 6 less 3 of psychic armour, to a head of 5 − 2.
    expect(game.act('Foe', 'Attack', [40, 90], 'None', 6, 20, 1)).toContain(
      'Asha takes 3 to the head: a serious wound.',
    )
  })
})

describe('a blessing', () => {
  it('eases a skill only while its spirit is called', () => {
    const game = blessed('Trance')
    expect(chance(game, 'trance')).toBe(90)
    game.act('Asha', 'Recall Wisp', 30)
    expect(chance(game, 'trance')).toBe(60)
  })

  it('stays with the body of a creature that holds the spirit', () => {
    expect(chance(blessed('Trance', 2, { vessel: 'creature' }), 'trance')).toBe(60)
  })

  it('at most doubles a skill or an attribute', () => {
    const master = { mortal: { binding: 200, trance: 30 } }
    expect(chance(blessed('Trance', 8, master), 'trance')).toBe(60)
    const game = blessed('Initiative Bonus', 8, master)
    fight(game)([1, 1])
    expect(said(game)).toContain('Order: Asha 25, Foe 12.')
  })

  it('counts once when two spirits give it', () => {
    const game = blessed('Trance', 2, { mortal: { trance: 40 } })
    game.spirit('Mote', { ...WISP, powers: named('Bless (Trance)') })
    game.act('Asha', 'Bind', 'fetish')
    game.act('Asha', 'Command Mote', 30)
    expect(chance(game, 'trance')).toBe(60)
  })
})
