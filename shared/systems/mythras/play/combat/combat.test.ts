import { describe, expect, it } from 'vitest'
import { DAY } from '@shared/world/calendar'
import { fromDocument, toDocument } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { sendOut, setPresent } from '@shared/play'
import { bondsIn, overrule, setHouse } from '../../../testing/play'
import { deadly } from '../../house'
import { bound, FARMER, meeting, offered, points, said, SHAMAN, WISP } from '../../testing/cast'

const [ASHA_FIRST, WISP_FIRST] = [
  [10, 1],
  [1, 10],
]
const CHOOSING = /choosing sides/

function duel(options: Parameters<typeof meeting>[0] = {}, initiative = ASHA_FIRST) {
  const game = meeting(options)
  game.act(null, 'Start spirit combat', initiative)
  return game
}

/** Wisp drags Asha out of her body, and attacks first. */
function spiritDuel({ powers = [] as string[], ...options } = {}, initiative = WISP_FIRST) {
  const game = meeting({ ...options, powers: ['Discorporate', ...powers] })
  game.act('Wisp', 'Discorporate', 'no')
  game.act(null, 'Start spirit combat', initiative)
  return game
}

/** A hit that takes the last Magic Point. */
function finish(game, victor, loser, ...answers) {
  overrule(game, loser, 'Magic Points', 1)
  game.act(victor, 'Attack', [40, 90], 'None', 1, ...answers)
  return game
}

const fighters = (game) =>
  game.system.play.combatants(game.context).map(({ name, side, out }) => [name, side, out])

describe('a fighter whose points the GM takes away', () => {
  it('is out, which ends a duel', () => {
    const game = duel()
    overrule(game, 'Wisp', 'Magic Points', 0)
    expect([fighters(game), game.action('Wisp', 'Attack')]).toEqual([[], undefined])
    expect([...game.campaign.log.values()].at(-1).lines).toEqual([
      'Wisp has no points left, and is out of the fight.',
      'The combat ends after 1 round.',
    ])
  })

  it('passes the turn on, if others still stand', () => {
    const game = meeting()
    game.mortal('Bran', FARMER)
    game.act(null, 'Start spirit combat', [10, 1, 5])
    overrule(game, 'Asha', 'Magic Points', 0)
    expect([game.status(null).Turn, game.action('Asha', 'Attack')]).toEqual(['Wisp', undefined])
  })
})

describe('joining a fight', () => {
  it('takes a place by initiative, and leaves the turn where it was', () => {
    const game = duel({}, [3, 5])
    game.mortal('Bran', FARMER)
    game.act('Bran', 'Join the combat', 'Beside Asha', 10)
    expect(said(game)).toContain('Order: Bran 20, Wisp 16, Asha 15.')
    expect([fighters(game)[0], game.status(null).Turn]).toEqual([['Bran', 0, false], 'Wisp'])
    expect(game.status('Bran')['Action Points']).toBe(2)
  })

  it('is open to a bound spirit once it is commanded, usually beside its master', () => {
    const game = bound()
    game.spirit('Foe', WISP)
    game.act(null, 'Start spirit combat', ASHA_FIRST)
    expect(game.action('Wisp', 'Join the combat').barred).toMatch(/first be commanded/)
    game.act('Asha', 'Command Wisp', 40)
    expect(game.action('Wisp', 'Join the combat').barred).toBeUndefined()
    game.act('Wisp', 'Join the combat', 'Beside Asha', 5)
    expect([game.prompts[0].usual, fighters(game)[1]]).toEqual(['0', ['Wisp', 0, false]])
  })
})

it('starts without a dead mortal who is in the scene', () => {
  const game = meeting()
  game.mortal('Bran', FARMER, { ended: true })
  game.act(null, 'Start spirit combat', ASHA_FIRST)
  expect(fighters(game).map(([name]) => name)).toEqual(['Asha', 'Wisp'])
})

it('ends when one side has left the scene, and does not resume on its return', () => {
  const game = duel()
  game.edit((draft) => sendOut(draft, [game.being('Wisp')]))
  game.edit((draft) => setPresent(draft, game.being('Wisp'), true))
  expect(fighters(game)).toEqual([])
})

describe('turns', () => {
  it('go by initiative, with an Action Point for each attack and parry', () => {
    const game = duel({}, [3, 5])
    expect(said(game)).toContain('Order: Wisp 16, Asha 15.')
    expect(game.action('Asha', 'Attack')!.barred).toBe('It is Wisp’s turn.')
    game.act('Wisp', 'Attack', [40, 40])
    expect([game.status(null), game.status('Asha')['Action Points']]).toEqual([{ Round: 1, Turn: 'Asha' }, 1])
    game.act('Asha', 'Attack', [90, 90])
    expect([game.status(null), game.status('Asha')['Action Points']]).toEqual([{ Round: 2, Turn: 'Wisp' }, 2])
    expect([points(game, 'Asha'), points(game, 'Wisp')]).toEqual([12, 14])
  })

  it('use the body’s attributes for a mortal in the flesh, and the soul’s otherwise', () => {
    expect(duel({ mortal: { dex: 18 } }).status('Asha')['Action Points']).toBe(3)
    expect(spiritDuel({ mortal: { dex: 18 } }).status('Asha')['Action Points']).toBe(2)
  })

  it('leave a defender with no Action Points open', () => {
    const game = duel()
    overrule(game, 'Wisp', 'Action Points', 0)
    game.act('Asha', 'Attack', 70, 'None', 5)
    expect(points(game, 'Wisp')).toBe(9)
    expect(game.odds()['Miss']).toBeCloseTo(0.3)
  })

  it('can be held for parries, spent otherwise, or taken out of order', () => {
    const game = duel()
    game.act('Wisp', 'Attack, with no parry', 90)
    expect([game.status(null).Turn, game.status('Asha')['Action Points']]).toEqual(['Asha', 2])
    game.act('Asha', 'Hold to parry')
    expect(game.status('Asha')).toMatchObject({ 'Action Points': 2, 'In this fight': 'Holding to parry' })
    game.act('Wisp', /Cast a spell/)
    expect(game.status(null)).toEqual({ Round: 2, Turn: 'Asha' })
  })

  it('survive a save and load, and the loss of whoever was to act', () => {
    const game = meeting()
    game.mortal('Bran', FARMER)
    game.act(null, 'Start spirit combat', [10, 5, 1])
    game.campaign = fromDocument(JSON.parse(JSON.stringify(toDocument(game.campaign))))
    expect(game.status(null).Turn).toBe('Asha')
    game.edit((draft) => setPresent(draft, game.being('Asha'), false))
    expect(game.status(null).Turn).toBe('Bran')
    game.act(null, 'End spirit combat')
    expect(game.status(null)).toEqual({})
  })

  it('are not started for a sheet with blanks, and end at once for the helpless', () => {
    expect(() => duel({ spirit: { cha: null } })).toThrow('Wisp needs CHA on the Mythras sheet.')
    const game = meeting()
    overrule(game, 'Wisp', 'Magic Points', 0)
    game.act(null, 'Start spirit combat', ASHA_FIRST, 'Ignored')
    expect(game.status(null)).toEqual({})
  })

  it('leave out a friendly spirit when there is another to fight', () => {
    const game = meeting()
    game.spirit('Balm', WISP, { attitude: 'friendly' })
    expect(game.act(null, 'Start spirit combat', ASHA_FIRST)[0]).toBe('Asha against Wisp.')
  })

  it('take five seconds to the round', () => {
    const game = duel()
    for (let round = 1; round < 12; round++)
      for (const name of ['Asha', 'Wisp']) game.act(name, 'Hold to parry')
    const before = game.context.now
    game.act(null, 'End spirit combat')
    expect(game.context.now - before).toBe(1)
  })

  it('show exact odds', () => {
    const game = duel({ spirit: { pow: 5, cha: 5 } })
    game.act('Asha', 'Attack', [90, 90])
    const gaining = Object.entries(game.odds()).filter(([outcome]) => outcome.includes('attacker'))
    expect(gaining.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(0.3178, 10)
  })
})

describe('the Special Effects offered', () => {
  const MORTALS = ['Restrain', 'Suppress Ability']
  it.each([
    [
      'a mortal’s hit',
      ASHA_FIRST,
      [40, 90],
      ['Compel Bargain', 'Drive Off', 'Psychic Stun', 'Restrain', 'Spirit Lance', 'Suppress Ability'],
      [1],
    ],
    [
      'a parried critical',
      ASHA_FIRST,
      [7, 40],
      ['Bleed Essence', 'Compel Bargain', 'Drive Off', 'Psychic Stun', ...MORTALS],
      [],
    ],
    [
      'a spirit’s hit',
      WISP_FIRST,
      [40, 90],
      ['Compel Bargain', 'Possess', 'Psychic Stun', 'Spirit Lance'],
      [1],
    ],
    [
      'a spirit’s critical',
      WISP_FIRST,
      [8, 90],
      ['Bleed Essence', 'Compel Bargain', 'Leech Strength', 'Possess', 'Psychic Stun', 'Spirit Lance'],
      [1],
    ],
    ['a spirit’s parry', ASHA_FIRST, [90, 40], ['Psychic Stun', 'Turn Back', 'Withdraw'], []],
    [
      'a mortal’s critical parry',
      WISP_FIRST,
      [40, 7],
      ['Bleed Essence', 'Obscure', 'Psychic Stun', ...MORTALS, 'Turn Back', 'Withdraw'],
      [],
    ],
  ])('for %s are only the legal ones', (_case, initiative, rolls, legal, damage) => {
    const game = duel({ powers: ['Puppeteer'] }, initiative)
    game.act(String(game.status(null).Turn), 'Attack', rolls, 'None', ...damage)
    expect(offered(game)).toEqual([...legal, 'None'])
  })

  it('number one for each level won, and never repeat', () => {
    const game = duel()
    game.act('Asha', 'Attack', [1, 100], 'Spirit Lance', 'Psychic Stun', 'Restrain', [2, 6])
    expect(offered(game, 2)).not.toContain('Spirit Lance')
    expect(offered(game)).not.toContain('Sunder Binding')
    expect(points(game, 'Wisp')).toBe(8)
  })
})

describe('a Special Effect', () => {
  it('bleeds a point each cycle, to the point of defeat', () => {
    const game = duel()
    game.act('Asha', 'Attack', [7, 40], 'Bleed Essence')
    expect(points(game, 'Wisp')).toBe(14)
    game.act('Wisp', 'Attack', [90, 90])
    expect(points(game, 'Wisp')).toBe(13)
    overrule(game, 'Wisp', 'Magic Points', 1)
    game.act('Asha', 'Hold to parry')
    game.act('Wisp', 'Hold to parry', 'Ignored')
    expect(said(game)).toContain('Wisp is defeated.')
  })

  it('compels a bargain or a binding, if Influence wins', () => {
    const game = duel()
    game.act('Asha', 'Attack', [40, 90], 'Compel Bargain', 1, [40, 60])
    expect(game.status(null).Turn).toBe('Wisp')
    game.act('Asha', 'Attack', [40, 90], 'Compel Bargain', 1, [40, 30], 'Obligation')
    expect(offered(game, 1)).toEqual(['Bound', 'Obligation'])
    expect([bondsIn(game)[0].spiritOwes, game.status(null)]).toEqual(['One service', {}])
  })

  it.each([
    [39, undefined],
    [40, 'Manifested'],
    [41, 'Manifested'],
    [79, undefined],
  ])('drives off a spirit that loses to the attack roll of 40 (it rolls %i)', (roll, state) => {
    const game = duel()
    game.act('Asha', 'Attack', [40, 90], 'Drive Off', 1, roll)
    expect(game.status('Wisp').State).toBe(state)
  })

  it('leeches what the foe loses, up to the full total', () => {
    const game = duel()
    overrule(game, 'Asha', 'Magic Points', 8)
    game.act('Asha', 'Attack', [7, 90], 'Leech Strength', 'None', 6)
    expect([points(game, 'Asha'), points(game, 'Wisp')]).toEqual([12, 8])
  })

  it('obscures the defender until it strikes back', () => {
    const game = duel()
    game.act('Asha', 'Attack', [40, 8], 'Obscure')
    expect(game.status('Asha')['In this fight']).toBe('Cannot perceive Wisp')
    game.act('Wisp', 'Attack', [90, 90])
    expect(game.action('Asha', 'Attack')!.barred).toBeUndefined()
  })

  it('possesses a mortal who fails to resist', () => {
    const game = duel({ powers: ['Puppeteer'] }, WISP_FIRST)
    game.act('Wisp', 'Attack', [40, 90], 'Possess', 1, 45)
    expect(bondsIn(game)).toEqual([])
    game.act('Wisp', 'Attack', [40, 90], 'Possess', 1, 51, 'Dominant')
    expect(game.status('Asha')['Possessed by Wisp']).toBe('Dominant')
  })

  it('stuns for one turn', () => {
    const game = duel()
    game.act('Asha', 'Attack', [40, 90], 'Psychic Stun', 1)
    expect([said(game).includes('Wisp is stunned'), game.status(null).Turn]).toEqual([true, 'Asha'])
  })

  it('restrains a spirit from fleeing or choosing another foe', () => {
    const game = meeting()
    game.mortal('Bran', FARMER)
    game.act(null, 'Start spirit combat', [10, 1, 5])
    game.act('Asha', 'Attack', [40, 90], 'Restrain', 1)
    expect(game.action('Wisp', 'Flee')!.barred).toBe('Wisp is restrained by Asha.')
    game.act('Wisp', 'Attack', [90, 90])
    expect(said(game)).toContain('Wisp attacks Asha')
  })

  it('sunders the binding of a spirit that fumbles', () => {
    const game = bound()
    game.mortal('Bran', FARMER)
    game.act(null, CHOOSING, ['Wisp'], ['Bran'], 'magic', [10, 1])
    game.act('Wisp', 'Attack', [99, 40], 'Sunder Binding', 'None')
    expect(bondsIn(game)).toEqual([])
  })

  it('suppresses an ability for the rest of the fight', () => {
    const game = duel({ powers: ['Puppeteer', 'Mana'] })
    game.act('Asha', 'Attack', [40, 90], 'Suppress Ability', 1, 'Puppeteer')
    game.act('Wisp', 'Attack', [40, 90], 'None', 1)
    expect(offered(game)).not.toContain('Possess')
  })

  it('turns damage back, or withdraws', () => {
    const game = duel()
    game.act('Asha', 'Attack', [100, 40], 'Withdraw', 'Turn Back', 5)
    expect([points(game, 'Asha'), game.status('Wisp').State, game.status(null)]).toEqual([7, undefined, {}])
  })
})

describe('abilities in a fight', () => {
  it('feed a cannibal on souls, but not on the living', () => {
    for (const [game, after] of [
      [spiritDuel({ kind: 'bane' }), 9],
      [duel({ kind: 'bane' }, WISP_FIRST), 5],
    ] as const) {
      overrule(game, 'Wisp', 'Magic Points', 5)
      game.act('Wisp', 'Attack', [40, 90], 'None', 4)
      expect(points(game, 'Wisp')).toBe(after)
    }
  })

  it('take a skill’s excess over 100% off the parry', () => {
    const game = duel({ spirit: { pow: 40, cha: 30 } }, WISP_FIRST)
    expect(game.act('Wisp', 'Attack', [40, 50])[0]).toMatch(/Parried$/)
    expect(game.act('Wisp', 'Attack', [40, 51], 'None', 2)[0]).toMatch(/Hit, attacker gains 1 effect$/)
  })

  it('infect once, and only with a level of success', () => {
    const game = duel({ kind: 'sickness' }, WISP_FIRST)
    game.act('Wisp', 'Attack', [40, 40])
    expect(bondsIn(game)).toEqual([])
    game.act('Wisp', 'Attack', [8, 40], 'None', 30)
    game.act('Wisp', 'Attack', [8, 40], 'None')
    expect(game.status('Asha').Disease).toBe('Acute')
  })
})

describe('fleeing', () => {
  it('from the Spirit World sets Trance against every foe', () => {
    const game = meeting()
    game.spirit('Mote', WISP)
    game.act('Asha', 'Enter a trance', 'Project self', 30)
    game.act(null, 'Start spirit combat', [10, 1, 1])
    game.act('Asha', 'Flee', [50, 40, 55])
    expect(game.status('Asha').State).toBe('Discorporate')
    // A critical beats 92 rolls and the lower criticals. A success beats 25 failures and the lower successes.
    let ways = 0
    for (let own = 1; own <= 60; own++) ways += (own <= 6 ? 92 + own - 1 : 25 + Math.max(0, own - 9)) ** 2
    expect(game.odds().Escapes).toBeCloseTo(ways / 1e6, 10)
    game.act('Wisp', 'Flee')
    game.act('Asha', 'Flee', [50, 40])
    expect([game.status('Asha').State, game.status(null)]).toEqual([undefined, {}])
  })

  it('is impossible for a soul without Trance, which is freed by winning', () => {
    const game = spiritDuel({ mortal: { rank: null, trance: null, binding: null } }, ASHA_FIRST)
    expect(game.action('Asha', 'Flee')!.barred).toMatch(/Without Trance/)
    finish(game, 'Asha', 'Wisp', 'Ignored')
    expect(game.status('Asha').State).toBeUndefined()
  })

  it('on foot needs no roll', () => {
    const game = duel()
    game.act('Asha', 'Flee')
    expect(game.status(null)).toEqual({})
  })
})

describe('a defeat', () => {
  it('ends in a binding', () => {
    const game = finish(duel(), 'Asha', 'Wisp', 'Bound', 'fetish')
    expect(offered(game, 1)).toEqual(['Bound', 'Dissipated', 'Obligation', 'Ignored'])
    expect(bondsIn(game)).toMatchObject([{ kind: 'fetish', spiritId: 'Wisp', mortalId: 'Asha' }])
  })

  it('binds a spirit too great for one animist only when there are several', () => {
    expect(offered(finish(duel({ spirit: { pow: 22 } }), 'Asha', 'Wisp', 'Ignored'), 1)).not.toContain(
      'Bound',
    )
    const game = meeting({ spirit: { pow: 22 } })
    game.mortal('Oren', SHAMAN)
    game.act(null, 'Start spirit combat', [10, 1, 1])
    finish(game, 'Asha', 'Wisp', 'Bound', 'Oren', 'place')
    expect(said(game)).toContain('beyond the POW 21 that Oren can control')
  })

  it('leads to possession, and then to exorcism by another', () => {
    const game = finish(duel({ kind: 'curse' }, WISP_FIRST), 'Wisp', 'Asha', 'Possessed', 'Covert')
    expect([offered(game, 1), offered(game, 2)]).toEqual([
      ['Possessed', 'Obligation', 'Ignored'],
      ['Passive', 'Covert'],
    ])
    game.mortal('Oren', SHAMAN)
    game.act(null, CHOOSING, ['Oren'], ['Wisp'], 'magic', [10, 1])
    finish(game, 'Oren', 'Wisp', 'Exorcised')
    expect([bondsIn(game), game.status('Wisp').State]).toEqual([[], undefined])
  })

  it('leaves a mortal owing a service, or expelled', () => {
    expect(bondsIn(finish(spiritDuel(), 'Wisp', 'Asha', 'Obligation'))).toMatchObject([
      { mortalOwes: 'One service' },
    ])
    expect(finish(spiritDuel(), 'Wisp', 'Asha', 'Expelled').status('Asha').State).toBeUndefined()
  })

  it('by a Deadly spirit dissipates or sunders a soul', () => {
    const dissipated = finish(spiritDuel({ powers: ['Deadly'] }), 'Wisp', 'Asha', 'Dissipated')
    expect(offered(dissipated, 1)).toEqual(['Dissipated', 'Obligation', 'Expelled', 'Ignored', 'Sundered'])
    expect([dissipated.being('Asha').ended, dissipated.campaign.spirits.size]).toEqual([true, 1])
    const sundered = finish(duel({ kind: 'death' }, WISP_FIRST), 'Wisp', 'Asha', 'Sundered')
    expect([...sundered.campaign.spirits.values()][1]).toMatchObject({
      name: 'Asha',
      sheets: { mythras: { fields: { pow: 12 } } },
    })
    expect([sundered.being('Asha').ended, sundered.context.mortals]).toEqual([true, []])
  })

  it('is undone in a day for the Eternal, unless a bane ate it or it was a wraith at home', () => {
    const eaten = meeting({ kind: 'ancestor' })
    eaten.spirit('Maw', WISP, { sheetKind: 'bane' })
    eaten.act(null, CHOOSING, ['Maw'], ['Wisp'], 'magic', [10, 1])
    const games = [
      finish(duel({ kind: 'ancestor' }), 'Asha', 'Wisp', 'Dissipated'),
      finish(duel(), 'Asha', 'Wisp', 'Dissipated'),
      finish(eaten, 'Maw', 'Wisp', 'Dissipated'),
      finish(spiritDuel({ kind: 'wraith' }, ASHA_FIRST), 'Asha', 'Wisp', 'Dissipated'),
    ]
    for (const game of games) game.wait(DAY)
    expect(points(games[0], 'Wisp')).toBe(14)
    expect(games.map((game) => game.being('Wisp').ended)).toEqual([false, true, true, true])
  })

  it('offers only what the house lets Deadly do', () => {
    const game = spiritDuel({ powers: ['Deadly'] })
    setHouse(game, deadly, { dissipates: false, sunders: false })
    expect(offered(finish(game, 'Wisp', 'Asha', 'Ignored'), 1)).toEqual(['Obligation', 'Expelled', 'Ignored'])
  })

  it('frees a spirit’s vassals, without giving back their Magic Points', () => {
    const game = duel({ powers: ['Subjugate'], spirit: { vassals: [{ name: 'Mote', amount: 1 }] } })
    finish(game, 'Asha', 'Wisp', 'Ignored')
    expect([game.being('Wisp').sheets.mythras!.fields.vassals, points(game, 'Wisp')]).toEqual([[], 0])
  })

  it('drives a manifest wraith away for 24 hours', () => {
    const game = finish(duel({ kind: 'wraith' }), 'Asha', 'Wisp', 'Ignored')
    game.wait(DAY - 1)
    expect(points(game, 'Wisp')).toBe(0)
    game.wait(1)
    expect(points(game, 'Wisp')).toBe(14)
  })
})

describe('the options', () => {
  it('Tenacity spares Magic Points, and returns whole after a day', () => {
    const game = meeting()
    game.act(null, CHOOSING, ['Asha'], 'Tenacity', WISP_FIRST)
    game.act('Wisp', 'Attack', [40, 90], 'None', 8)
    game.act(null, 'End spirit combat')
    game.wait(DAY - 1)
    expect(game.status('Asha')).toMatchObject({ 'Magic Points': 12, Tenacity: 4 })
    game.wait(1)
    expect(game.status('Asha').Tenacity).toBe(12)
  })

  it('physical damage passes psychic armour, then reels, then fells', () => {
    const game = meeting()
    game.act(null, CHOOSING, ['Asha'], 'Physical damage', WISP_FIRST)
    const hit = (...answers) => game.act('Wisp', 'Attack, with no parry', 40, 'None', ...answers)
    hit(3)
    hit(7, 20)
    expect(game.status('Asha')).toMatchObject({ 'Magic Points': 12, 'Damage to the head': 4 })
    hit(4, 19, 2)
    expect(game.action('Asha', 'Attack')!.barred).toMatch(/serious wound/)
    hit(8, 20, 'Ignored')
    expect(said(game)).toMatch(/major wound.\nAsha is defeated/)
  })
})

describe('a simulation', () => {
  function shares(game, sides, fights = 2000) {
    const simulation = game.system.play.simulate(
      game.context,
      sides.map((side) => side.map((name) => game.being(name))),
    )
    const [random, counts] = [seeded('fair'), {} as Record<string, number>]
    for (let fight = 0; fight < fights; fight++) {
      const ending = simulation.fight(random)
      counts[ending] = (counts[ending] ?? 0) + 1
    }
    return Object.fromEntries(Object.entries(counts).map(([ending, count]) => [ending, count / fights]))
  }

  it('matches the exact chance of a sudden-death duel', () => {
    // Each has 1 Magic Point, 1 Action Point and 60%; the first always attacks and the second always parries.
    const game = meeting({ spirit: { ins: 11, pow: 1, cha: 9 } })
    game.spirit('Mote', { ins: 1, pow: 1, cha: 9 })
    game.edit((draft) =>
      draft.update('spirits', 'Wisp', {
        sheets: { mythras: { ...game.being('Wisp').sheets.mythras, overrides: { initiative: 50 } } },
      }),
    )
    // The attacker wins on a hit, or on a critical that is parried (it bleeds the foe). Any parry that wins a level turns it back.
    const [wins, loses] = [0.6 * 0.4 + 0.06 * 0.54, 0.4 * 0.6 + 0.54 * 0.06]
    expect(
      Math.abs(shares(game, [['Wisp'], ['Mote']])['Victory for Wisp'] - wins / (wins + loses)),
    ).toBeLessThan(0.035)
  })

  it('is repeatable, counts possession, and favours numbers', () => {
    const game = meeting({ powers: ['Puppeteer'] })
    game.mortal('Oren', SHAMAN)
    const alone = shares(game, [['Asha'], ['Wisp']], 300)
    expect(shares(game, [['Asha'], ['Wisp']], 300)).toEqual(alone)
    expect(alone['Victory for Wisp, by possession']).toBeGreaterThan(0.3)
    expect(shares(game, [['Asha', 'Oren'], ['Wisp']], 300)['Victory for Asha and Oren']).toBeGreaterThan(
      alone['Victory for Asha'] + 0.2,
    )
  })
})

const lastOptions = (game, label) => game.prompts.findLast((prompt) => prompt.label === label).options
const hosts = (game) =>
  bondsIn(game)
    .filter(({ kind }) => kind === 'possession')
    .map(({ mortalId }) => mortalId)

describe('a spirit that already has a host', () => {
  /** Wisp has just possessed Asha, and is about to attack Bran. */
  function besideBran(kind = 'curse') {
    const game = meeting({ kind })
    game.mortal('Bran', FARMER)
    game.act('Wisp', 'Possess', 'Asha', 'Passive')
    game.act(null, CHOOSING, ['Bran'], ['Wisp'], 'magic', WISP_FIRST)
    return game
  }

  it('is barred from a second, and says whom it leaves if the GM insists', () => {
    const game = finish(besideBran(), 'Wisp', 'Bran', 'Possessed', 'Passive')
    expect(offered(game, 1)).toEqual(['Obligation', 'Ignored'])
    expect(said(game)).toMatch(
      /overrules: Wisp already possesses Asha.*\nWisp leaves Asha.\nWisp possesses Bran/,
    )
    expect(hosts(game)).toEqual(['Bran'])
  })

  it.each([
    [['stays'], ['Asha']],
    [['moves', 'Passive'], ['Bran']],
  ])('may stay or move after the Possess effect: %s', (answers, expected) => {
    const game = besideBran()
    game.act('Wisp', 'Attack', [40, 90], 'Possess', 1, 90, ...answers)
    expect(hosts(game)).toEqual(expected)
  })

  it('need not move into a victim who fumbles against its disease', () => {
    const game = besideBran('sickness')
    game.act('Wisp', 'Attack', [40, 90], 'None', 1, 100, 'stays')
    expect(hosts(game)).toEqual(['Asha'])
  })

  it('is said to leave it on being bound', () => {
    const game = besideBran()
    expect(game.act('Asha', 'Bind', 'fetish')).toContain('Wisp leaves Asha.')
  })
})

describe('the helpless', () => {
  it('can be possessed by a haunt only if the GM overrules', () => {
    const game = finish(duel({ kind: 'haunt' }, WISP_FIRST), 'Wisp', 'Asha', 'Possessed')
    expect(lastOptions(game, 'What becomes of Asha?').at(-1)).toMatchObject({
      label: 'Possessed',
      barred: expect.stringContaining('Only an ancestor'),
    })
    expect(hosts(game)).toEqual(['Asha'])
  })

  it('are marked, lose their buttons, and give one to a spirit that can possess', () => {
    const game = meeting({ kind: 'curse' })
    overrule(game, 'Asha', 'Magic Points', 0)
    expect(game.status('Asha').Defeated).toBe('Helpless')
    expect(game.action('Asha', 'Enter a trance')).toMatchObject({
      common: false,
      barred: 'Asha is helpless.',
    })
    expect(game.action('Wisp', 'Possess')).toMatchObject({ common: true, barred: undefined })
  })

  it('bar a new combat, or sit it out if their side has anyone else', () => {
    const game = meeting()
    overrule(game, 'Asha', 'Magic Points', 0)
    expect(game.action(null, 'Start spirit combat')!.barred).toMatch('Asha would be defeated at once')
    game.mortal('Bran', FARMER)
    expect(game.act(null, 'Start spirit combat', ASHA_FIRST).slice(0, 2)).toEqual([
      'Asha is helpless, and takes no part.',
      'Bran against Wisp.',
    ])
  })
})

it('lists fighters and targets with what they have left', () => {
  const game = meeting()
  game.mortal('Bran', FARMER)
  game.act(null, 'Start spirit combat', [1, 5, 10])
  game.act('Wisp', 'Attack', 'Bran', [40, 90], 'None', 3)
  expect(lastOptions(game, 'Attack whom?').map(({ hint }) => hint)).toEqual([
    '10/10 MP, 2 AP',
    '12/12 MP, 2 AP',
  ])
  expect(game.system.play!.combatants!(game.context)).toMatchObject([
    { name: 'Wisp', left: '14/14 MP, 1 AP', acting: false },
    { name: 'Bran', left: '7/10 MP, 1 AP', acting: true },
    { name: 'Asha', left: '12/12 MP, 2 AP', acting: false },
  ])
})

it.each([
  [{ spirit: { ins: null, cha: null } }, 'Wisp needs INT and CHA on'],
  [{ spirit: { pow: null } }, 'Wisp needs POW on'],
  [{ mortal: { pow: null, rank: null, binding: null, willpower: null } }, 'Asha needs POW on'],
])('names the characteristics that a fight lacks: %j', (options, message) => {
  expect(() => duel(options)).toThrow(message)
})
