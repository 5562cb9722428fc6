import { describe, expect, it } from 'vitest'
import { DAY, HOUR, NOON } from '@shared/world/calendar'
import { setPresent } from '@shared/play'
import { bondsIn, firstPrompt, overrule } from '../../../testing/play'
import { bound, FARMER, meeting, offered, points, said, SHAMAN, WISP } from '../../testing/cast'

const elapsed = (game) => game.campaign.settings.clock - NOON

describe('a trance', () => {
  it.each([
    [6, 1, 'Discorporate'],
    [60, HOUR, 'Discorporate'],
    [61, HOUR, undefined],
  ])('to project on a roll of %i takes %i minutes', (roll, minutes, state) => {
    const game = meeting()
    overrule(game, 'Asha', 'Magic Points', 5)
    game.act('Asha', 'Enter a trance', 'Project self', roll)
    expect([elapsed(game), game.status('Asha').State, points(game, 'Asha')]).toEqual([minutes, state, 4])
  })

  it('is limited by rank, and needs a Magic Point', () => {
    const game = meeting({ mortal: { rank: 'Spirit Worshipper' } })
    game.act('Asha', 'Enter a trance', 'Observe spirits', 30)
    expect(offered(game)).toEqual(['Observe spirits', 'Converse with spirits'])
    expect(game.action('Asha', 'Draw out a spirit')).toBeUndefined()
    game.act('Asha', 'End the trance')
    overrule(game, 'Asha', 'Magic Points', 0)
    expect(() => game.act('Asha', 'Enter a trance', 'Observe spirits')).toThrow(
      'Asha has 0 Magic Points, and this costs 1.',
    )
  })

  it('that is fumbled bars the animist for a day', () => {
    const game = meeting()
    game.act('Asha', 'Enter a trance', 'Project self', 99)
    game.wait(DAY - 1)
    expect(game.action('Asha', 'Enter a trance')!.barred).toMatch(/shut Asha out/)
    game.wait(1)
    expect(game.action('Asha', 'Enter a trance')!.barred).toBeUndefined()
  })

  it('is not needed to sense spirits', () => {
    const game = meeting()
    expect(game.act('Asha', 'Sense spirits', 60)).toContain('Something is within 12 m.')
    expect(game.act('Asha', 'Sense spirits', 61)).toContain('Nothing is felt.')
    expect(points(game, 'Asha')).toBe(12)
  })

  it('draws a spirit through for POW minutes', () => {
    const game = meeting()
    game.act('Asha', 'Draw out a spirit', 50, 'yes', 49)
    game.wait(11)
    expect(game.status('Wisp').State).toBe('Manifested')
    game.wait(1)
    expect(game.status('Wisp').State).toBeUndefined()
  })

  it('cannot touch one who has resisted within the day', () => {
    const game = meeting()
    game.act('Asha', 'Draw out a spirit', 50, 'yes', 51)
    game.act('Asha', 'Draw out a spirit', 50, 'yes')
    expect([said(game).includes('cannot be affected'), game.status('Wisp').State]).toEqual([true, undefined])
  })

  it('pushes a possessor out only for a while', () => {
    const game = meeting({ powers: ['Passion'] })
    game.mortal('Bran', FARMER)
    game.act('Wisp', 'Possess', 'Bran')
    game.act('Asha', 'Draw out a spirit', 50, 'no')
    expect(game.wait(12).happened.map(({ label }) => label)).toEqual(['Wisp slips back into its host'])
    expect(bondsIn(game)).toHaveLength(1)
  })

  it('drags souls at a Magic Point each, and brings them back', () => {
    const game = meeting({ mortal: { rank: 'High Shaman' } })
    game.mortal('Bran', FARMER)
    game.mortal('Cade', FARMER)
    game.act('Asha', 'Drag souls along', ['Bran', 'Cade'], 30, 'no', 'yes', 40)
    const states = () => ['Asha', 'Bran', 'Cade'].map((name) => game.status(name).State)
    expect([points(game, 'Asha'), ...states()]).toEqual([9, 'Discorporate', 'Discorporate', undefined])
    game.act('Asha', 'Return to the body')
    expect(states()).toEqual([undefined, undefined, undefined])
  })
})

describe('discorporation', () => {
  it('is resisted for a day, and is closed to a bound spirit', () => {
    const game = meeting({ powers: ['Discorporate'] })
    game.act('Wisp', 'Discorporate', 'yes', [90, 90])
    expect(game.action('Wisp', 'Discorporate')!.barred).toBeUndefined()
    game.act('Wisp', 'Discorporate', 'yes', [30, 40])
    expect(game.action('Wisp', 'Discorporate')!.barred).toMatch(/within the day/)
    expect(bound({ powers: ['Discorporate'] }).action('Wisp', 'Discorporate')!.barred).toMatch(/bound/)
  })

  it('strands a layman until an animist comes', () => {
    const game = meeting({ powers: ['Discorporate'] })
    game.mortal('Bran', FARMER)
    game.act('Wisp', 'Discorporate', 'Bran', 'yes', [74, 40])
    expect(game.action('Bran', 'Return to the body')!.barred).toMatch(/rescued/)
    game.act('Asha', 'Enter a trance', 'Project self', 30)
    game.act('Asha', 'Rescue a soul')
    expect(game.status('Bran').State).toBeUndefined()
  })
})

describe('a summoning', () => {
  function calling(attitude = '') {
    const game = meeting({ attitude })
    game.edit((draft) => setPresent(draft, game.being('Wisp'), false))
    return game
  }

  it.each([
    ['friendly', 30, 'rest of the scenario', 1],
    ['friendly', 60, 'parts as a friend', 1],
    ['neutral', 30, 'serves once.', 1],
    ['neutral', 60, 'departs', 0],
    ['hostile', 30, 'twist the command', 1],
    ['hostile', 60, 'turns on its summoner', 1],
  ])('of a %s spirit that rolls %i against 50: %s', (attitude, roll, answer, present) => {
    const game = calling(attitude)
    game.act('Asha', 'Summon', 50, 4, roll)
    expect(said(game)).toContain(answer)
    expect([points(game, 'Asha'), elapsed(game), game.context.spirits.length]).toEqual([10, 4, present])
  })

  const padlock = (game) => firstPrompt(game, 'Asha', 'Summon').options[0].barred

  it('needs a trance, and comes in rounds on a critical', () => {
    const game = calling()
    expect(game.action('Asha', 'Summon')!.barred).toMatch(/first enter a trance/)
    game.act('Asha', 'Enter a trance', 'Observe spirits', 30)
    expect(game.action('Asha', 'Summon')!.barred).toBeUndefined()
    game.act('Asha', 'Summon', 7, 3, 60)
    expect([said(game).includes('arrives in 3 rounds'), elapsed(game)]).toEqual([true, 0])
  })

  it('that fails waits a day, and that is fumbled waits for amends', () => {
    const game = calling()
    game.act('Asha', 'Summon', 71)
    expect(padlock(game)).toMatch(/until a day has passed/)
    game.wait(DAY)
    game.act('Asha', 'Summon', 100)
    game.wait(9 * DAY)
    expect(padlock(game)).toBe('Wisp is waiting for amends.')
    game.act('Asha', 'Make amends')
    game.act('Asha', 'Summon', 50, 1, 30)
    expect(game.context.spirits).toHaveLength(1)
  })

  it('carries only as many kilometres as Binding', () => {
    const game = calling()
    game.edit((draft) => {
      draft.put('maps', { id: 'map', name: 'Map', scale: { metresPerUnit: 1000, unit: 'km' } })
      draft.update('locations', 'Here', { pin: { mapId: 'map', at: [0, 0] } })
      draft.put('locations', { id: 'far', name: 'Far', pin: { mapId: 'map', at: [45, 60] } })
      draft.update('spirits', 'Wisp', { locationId: 'far' })
    })
    expect(padlock(game)).toBe('Wisp is 75 km away, and the call carries 70 km.')
  })

  it.each(['mythras', null])('is barred for a spirit that is in a fetish under the rules %s', (system) => {
    const game = calling()
    game.edit((draft) =>
      draft.put('bonds', { kind: 'fetish', spiritId: 'Wisp', mortalId: 'Asha', since: 0, system }),
    )
    expect(padlock(game)).toBe('Wisp is bound in a fetish by Asha.')
    expect(game.act('Asha', 'Summon', 'Wisp', 71)[0]).toBe(
      'The GM overrules: Wisp is bound in a fetish by Asha.',
    )
  })

  it.each([
    [{ kind: 'elemental', spirit: { aspect: 'Water' } }, 'rest of the scenario'],
    [{ kind: 'elemental', spirit: { aspect: 'Fire' } }, 'twist the command'],
    [{ kind: 'elemental', spirit: { aspect: 'Air' } }, 'serves once.'],
    [{ spirit: { tradition: 'otter lodge' } }, 'rest of the scenario'],
    [{ kind: 'medicine', spirit: { tradition: 'ash walkers' } }, 'twist the command'],
    [{ kind: 'sickness', attitude: 'Friendly' }, 'rest of the scenario'],
  ])('takes a blank attitude from the tradition: %j', (options, answer) => {
    const game = meeting({ ...options, mortal: { tradition: 'otter lodge' } })
    expect(game.act('Asha', 'Summon', 50, 1, 30).join()).toContain(answer)
  })
})

describe('a bargain', () => {
  it('gives each spirit’s own reason for refusing', () => {
    const game = meeting()
    game.spirit('Grudge', { ins: 10, pow: 14, cha: 11 }, { attitude: 'hostile' })
    const { barred } = game.action('Asha', 'Bargain')!
    expect(barred).toContain('or Wisp must be manifest')
    expect(barred).toContain('Grudge is hostile')
  })

  it('needs a willing spirit that can be spoken with', () => {
    expect(meeting({ attitude: 'hostile' }).action('Asha', 'Bargain')!.barred).toMatch(/hostile/)
    const game = meeting()
    game.act('Asha', 'Enter a trance', 'Observe spirits', 30)
    expect(game.action('Asha', 'Bargain')!.barred).toMatch(/converse/)
    game.act('Asha', 'Enter a trance', 'Converse with spirits', 30)
    expect(game.action('Asha', 'Bargain')!.barred).toBeUndefined()
  })

  it('wins a service, or an ally with a yearly due', () => {
    const game = meeting()
    game.act('Asha', 'Bargain', 'service', [50, 40])
    game.act('Asha', 'Bargain', 'pact', [50, 90])
    expect(bondsIn(game)).toMatchObject([
      { kind: 'service', due: null },
      {
        kind: 'pact',
        mortalOwes: 'A duty worth 2 Experience Rolls a year',
        due: NOON + 360 * DAY,
        every: { months: 12 },
      },
    ])
    expect(game.act('Asha', 'Summon', 50, 1, 30).join()).toContain('rest of the scenario')
  })

  it('comes to nothing on a loss, and may anger on a fumble', () => {
    const game = meeting()
    game.act('Asha', 'Bargain', 'service', [40, 50])
    game.act('Asha', 'Bargain', 'service', [99, 50], 'yes')
    expect([bondsIn(game), game.being('Wisp')]).toMatchObject([[], { attitude: 'hostile' }])
  })

  it('with an ancestor is paid in Magic Points', () => {
    const game = meeting({ kind: 'ancestor' })
    expect(game.act('Asha', 'Petition an ancestor', 'answer', 50)).toContain('Wisp answers.')
    expect(game.act('Asha', 'Petition an ancestor', 'answer', 51)).toContain('Wisp keeps silent.')
    game.act('Asha', 'Petition an ancestor', 'aid')
    expect([points(game, 'Asha'), bondsIn(game)[0].every]).toEqual([8, { months: 12 }])
  })
})

describe('a binding', () => {
  it('needs a defeated spirit within the animist’s control', () => {
    const barred = (pow, left) => {
      const game = meeting({ spirit: { pow } })
      overrule(game, 'Wisp', 'Magic Points', left)
      return game.action('Asha', 'Bind')!.barred
    }
    expect([barred(21, 1), barred(21, 0), barred(22, 0)]).toEqual([
      expect.stringMatching(/first be defeated/),
      undefined,
      expect.stringMatching(/beyond the POW 21/),
    ])
  })

  it('costs Intensity in Experience Rolls, and takes a corpse only with Animate', () => {
    const game = bound({}, 'place')
    expect(offered(game)).toEqual(['A fetish', 'A place', 'A creature'])
    expect(said(game)).toContain('Held at Here, within 140 m. It costs Asha 2 Experience Rolls.')
    expect(game.being('Wisp').locationId).toBe('Here')
    expect(bound({ kind: 'undeath' }, 'corpse').status('Wisp')['Bound by Asha']).toBe('In a corpse')
  })

  it('is reused for the same type at the difference in cost', () => {
    const game = bound({ kind: 'guardian' })
    game.spirit('Elder', { ...WISP, pow: 19 }, { sheetKind: 'guardian' })
    game.act('Asha', 'Bind', 'In place of Wisp')
    expect([said(game).includes('1 Experience Roll.'), bondsIn(game)]).toMatchObject([
      true,
      [{ spiritId: 'Elder' }],
    ])
  })

  it('past the limit frees the strongest, which attacks if hostile', () => {
    const game = bound({ mortal: { rank: 'Follower', cha: 4 }, attitude: 'hostile' })
    game.spirit('Mote', { ...WISP, pow: 8 })
    game.act('Asha', 'Bind', 'fetish')
    expect(bondsIn(game)).toMatchObject([{ spiritId: 'Mote' }])
    expect(said(game)).toContain('Wisp is free, and turns on Asha.')
  })

  it('by ritual takes a week and rolls its spirit', () => {
    const game = meeting()
    game.act('Asha', /binding ritual/, 'Guardian', '3', 'fetish')
    const { kind, fields } = game.being(bondsIn(game)[0].spiritId).sheets.mythras
    expect([elapsed(game), kind, Math.ceil(Number(fields.pow) / 6)]).toEqual([7 * DAY, 'guardian', 4])
  })

  it.each([
    [7, 12, 'Out of its fetish'],
    [70, 11, 'Out of its fetish'],
    [71, 11, 'In a fetish'],
    [99, 11, undefined],
  ])('is commanded on a roll of %i', (roll, left, state) => {
    const game = bound()
    game.act('Asha', 'Command Wisp', roll)
    expect([points(game, 'Asha'), game.status('Wisp')['Bound by Asha']]).toEqual([left, state])
  })

  it('that is too strong is neither commanded nor released', () => {
    const game = bound({ spirit: { pow: 22 } })
    expect(game.act('Asha', 'Command Wisp').join()).toContain('beyond the POW 21')
    expect(game.action('Asha', 'Release Wisp')!.barred).toMatch(/beyond/)
    game.act('Asha', 'Break the binding of Wisp')
    expect(bondsIn(game)).toEqual([])
  })

  it('blesses while called, and is recalled freely only if friendly', () => {
    const game = bound({ powers: ['Bless (Movement Rate)'] })
    game.act('Asha', 'Command Wisp', 30)
    game.act('Asha', 'Recall Wisp', 71)
    expect(game.status('Asha').Blessings).toBe('Movement Rate +2')
    game.act('Asha', 'Recall Wisp', 70)
    expect(game.status('Asha').Blessings).toBeUndefined()
    const friendly = bound({ attitude: 'friendly' })
    friendly.act('Asha', 'Command Wisp', 30)
    expect(friendly.act('Asha', 'Recall Wisp')).toEqual(['Wisp returns to its fetish.'])
  })

  it('is commanded in a fight for an Action', () => {
    const game = bound()
    game.spirit('Mote', WISP)
    game.act(null, 'Start spirit combat', [10, 1])
    game.act('Asha', 'Command Wisp', 30)
    expect([game.status(null).Turn, game.status('Asha')]).toMatchObject([
      'Mote',
      { 'Action Points': 1, 'Magic Points': 11 },
    ])
  })

  it('goes to whoever wins a contest of Binding', () => {
    const game = bound()
    game.mortal('Oren', SHAMAN)
    game.act('Oren', /Contest/, [30, 30])
    expect(bondsIn(game)[0].mortalId).toBe('Asha')
    game.act('Oren', /Contest/, [31, 30])
    expect(bondsIn(game)[0].mortalId).toBe('Oren')
  })
})

describe('embodying', () => {
  function embodied(kind, aspect) {
    const game = bound({ kind, spirit: { aspect } })
    game.act('Asha', 'Embody a spirit', 71)
    expect(game.status('Asha').Embodies).toBeUndefined()
    game.act('Asha', 'Embody a spirit', 70)
    return game
  }

  it('an elemental shares 23 damage as 4 to each location', () => {
    const game = embodied('elemental', 'Fire')
    expect(said(game)).toContain('elemental of 4 m³, and takes double damage from water')
    overrule(game, 'Asha', 'Damage in this form', 23)
    game.act('Asha', 'Expel Wisp', 61)
    game.act('Asha', 'Expel Wisp', 60, 40)
    expect(game.status('Asha')).toMatchObject({
      'Magic Points': 8,
      'Damage to the head': 4,
      'Damage to the left leg': 4,
    })
    expect(said(game)).toMatch(/Hard Endurance[^]*withstands/)
  })

  it.each([
    [21, [], /themselves again, and takes 3 to every location.$/],
    [50, [31], /Formidable Endurance[^]*suffers/],
  ])('an elemental that took %i calls for the right Endurance roll', (damage, answers, outcome) => {
    const game = embodied('elemental', 'Air')
    overrule(game, 'Asha', 'Damage in this form', damage)
    game.act('Asha', 'Expel Wisp', 60, ...answers)
    expect(said(game)).toMatch(outcome)
  })

  it.each([
    [[0], /themselves again.$/],
    [[2, 30], /Formidable roll[^]*withstands/],
    [[4], /hopeless[^]*suffers/],
  ])('a shape-shifter is expelled with Binding, with injuries %j', (answers, outcome) => {
    const game = embodied('shape-shifting', 'Boar')
    game.act('Asha', 'Expel Wisp', 70, ...answers)
    expect(said(game)).toMatch(outcome)
  })

  it('a summoned spirit that is fumbled goes free', () => {
    const game = meeting({ kind: 'elemental' })
    game.act('Asha', 'Summon', 50, 1, 30)
    game.act('Asha', 'Embody a spirit', 99)
    expect([game.status('Wisp').State, game.status('Asha').Embodies]).toEqual([undefined, undefined])
  })

  it('traps an animist with no Magic Points, until the binding breaks', () => {
    const game = embodied('shape-shifting', 'Boar')
    overrule(game, 'Asha', 'Magic Points', 0)
    expect(game.action('Asha', 'Expel Wisp')!.barred).toMatch(/trapped/)
    game.act('Asha', 'Break the binding of Wisp')
    expect(game.status('Asha').Embodies).toBeUndefined()
  })
})
