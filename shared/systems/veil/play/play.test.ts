import { describe, expect, it } from 'vitest'
import { DAY, HOUR } from '@shared/world/calendar'
import { seeded } from '@shared/base/dice'
import { enterBond } from '@shared/play'
import { Game } from '@shared/play/testing/game'
import { DEFAULT_RULES } from '@shared/rules'
import { bondsIn, overrule, rounded, setHouse, waitBothWays } from '../../testing/play'
import { named } from '../../testing/sheets'
import { checkRulings } from '../house'
import { drawSigns } from '../signs'

const UNTIL_DAWN = 18 * HOUR

/** A 5 HD ghost (+2) at DC 15, so 13 passes; and a mortal whose Will save needs 15. */
function haunting(fields = {}, place = {}, extra = {}) {
  const game = new Game('veil', { base: 15, ...place })
  game.spirit('Ghost', { hd: '5', ...fields }, extra)
  game.mortal('Ann', { hd: '2', ac: '7 [12]', hp: 8, attacks: 'dagger (1d4)', sensitive: true })
  return game
}

function oppressed(fields = {}) {
  const game = haunting(fields)
  for (let level = 0; level < 3; level++) game.act('Ghost', 'Oppress', 13, 1)
  return game
}

function possessed(save = 17, fields = {}) {
  const game = oppressed(fields)
  game.act('Ghost', 'Possess', 13, save)
  return game
}

describe('a Veil Check', () => {
  it.each([
    [12, 'In the Liminal'],
    [13, 'Presence'],
    [17, 'Presence'],
    [18, 'Apparition'],
  ])('on a %i leaves it: %s', (face, state) => {
    const game = haunting()
    game.act('Ghost', 'Veil Check', face)
    expect(game.status('Ghost').State).toMatch(state)
    expect(rounded(game.odds())).toEqual({ Fails: 0.6, Presence: 0.25, Apparition: 0.15 })
  })

  it('adds resonance, and any modifier that the GM types', () => {
    const game = haunting()
    game.act('Ghost', 'Gain resonance')
    expect(game.status('Ghost')).toMatchObject({ 'Check bonus': 6, 'Chance to cross': '60%' })
    game.act('Ghost', 'Veil Check', 19)
    expect(rounded(game.odds())).toEqual({ Fails: 0.4, Presence: 0.25, Apparition: 0.25, Manifestation: 0.1 })
    expect(game.status('Ghost').State).toMatch(/^Manifestation/)
    overrule(game, 'Ghost', 'Check bonus', 7)
    game.act('Ghost', 'Lose resonance')
    expect(game.status('Ghost')['Check bonus']).toBe(3)
  })

  it('is against the DC at this hour', () => {
    const game = haunting()
    game.wait(15 * HOUR + 30)
    game.act('Ghost', 'Veil Check', 11)
    expect(game.lines).toContain('Total 13, against DC 13. Makes it exactly.')
  })

  it('refuses a 23 on a d20, and a spirit with no Hit Dice', () => {
    expect(() => haunting().act('Ghost', 'Veil Check', 23)).toThrow('23 is not possible on 1d20')
    expect(() => haunting({ hd: null }).act('Ghost', 'Veil Check')).toThrow('needs Hit Dice')
  })

  it('uses converted Hit Dice', () => {
    const game = haunting({}, {}, { sheets: { runequest: { fields: { pow: 26 } } } })
    expect(game.status('Ghost')).toMatchObject({ 'Check bonus': 4, 'Checks left': 8 })
  })

  it('is barred on holy ground, unless the spirit is exempt', () => {
    expect(haunting({}, { holy: true }).action('Ghost', 'Oppress').barred).toMatch(/holy/)
    expect(
      haunting({}, { holy: true }, { holyExempt: true }).action('Ghost', 'Veil Check').barred,
    ).toBeUndefined()
  })

  it('can be made once a day for each Hit Die, counted from dawn', () => {
    const game = haunting({ hd: '2' })
    game.act('Ghost', 'Veil Check', 1)
    expect(game.action('Ghost', 'Veil Check').barred).toBeUndefined()
    game.act('Ghost', 'Use a power', 1)
    game.wait(UNTIL_DAWN - 1)
    expect(game.action('Ghost', 'Veil Check').barred).toMatch(/2 Veil Checks/)
    game.wait(1)
    expect(game.status('Ghost')['Checks left']).toBe(2)
    expect(game.being('Ghost').state).toEqual({})
    overrule(game, 'Ghost', 'Checks left', 0)
    expect(game.action('Ghost', 'Veil Check').barred).toBeDefined()
  })
})

describe('a manifested spirit', () => {
  it('has no daily limit, and fades after ten minutes for each Hit Die', () => {
    const game = haunting({ hd: '1' })
    game.act('Ghost', 'Veil Check', 15)
    expect(game.action('Ghost', 'Use a power').barred).toBeUndefined()
    game.act('Ghost', 'Use a power', 1)
    expect(game.wait(9).happened).toEqual([])
    expect(game.wait(1).happened).toMatchObject([{ label: 'Ghost’s Presence ends' }])
    expect(game.being('Ghost').state.veil.checksUsed).toBe(1)
  })

  it('gives signs to read aloud as a Presence, and only then', () => {
    const game = haunting()
    expect(game.status('Ghost')).not.toHaveProperty('Signs')
    game.act('Ghost', 'Veil Check', 13)
    expect(game.status('Ghost').Signs).toMatch(/\. .*\.$/)
    expect(game.status('Ann')).toHaveProperty('Sensitive')
    const signs = Array.from({ length: 20 }, (_, seed) => drawSigns('djinn', seeded(seed), DEFAULT_RULES))
    expect(new Set(signs).size).toBeGreaterThan(15)
    expect(signs.every((text) => /oven|Dust/.test(text))).toBe(true)
  })

  it('has +4 as an Apparition to act, but not to renew', () => {
    const game = haunting({ powers: named('Chill') })
    game.act('Ghost', 'Veil Check', 18)
    expect(game.act('Ghost', 'Use a power', 'Chill', 9)).toContain('Chill: it takes effect.')
    expect(game.act('Ghost', 'Use a power', 'Chill', 8)).toContain('Chill: nothing comes through.')
    game.act('Ghost', 'Renew', 12)
    expect(rounded(game.odds())).toEqual({ Fails: 0.6, Apparition: 0.4 })
    expect(game.status('Ghost').State).toBe('In the Liminal')
  })

  it('acts without a check when fully here, unless the power demands one', () => {
    const game = haunting({ powers: named('Chill', 'Ride a Dream') }, { base: 5 })
    game.act('Ghost', 'Veil Check', 13)
    expect(game.act('Ghost', 'Use a power', 'Chill')).toContain('Chill: it takes effect.')
    expect(game.act('Ghost', 'Use a power', 'Ride a Dream', 2)).toContain(
      'Ride a Dream: nothing comes through.',
    )
    game.act('Ghost', 'Oppress', 1)
    expect(game.status('Ann')['Oppression by Ghost']).toBe(1)
    game.act('Ghost', 'Withdraw')
    expect(game.status('Ghost').State).toBe('In the Liminal')
  })

  it('stops the clock to roll, when it means to stay', () => {
    const game = haunting()
    game.act('Ghost', 'Veil Check', 13)
    game.act('Ghost', 'Roll to stay when time is up')
    expect(game.wait(DAY)).toMatchObject({ reached: 12 * HOUR + 50, stoppedFor: 'Ghost rolls to stay' })
    game.resolveDue(18)
    expect(game.status('Ghost').State).toMatch(/^Apparition.*13:40/)
    game.act('Ghost', 'Let it fade when time is up')
    expect(game.wait(HOUR).stoppedFor).toBeNull()
  })

  it('that is a Chimera crosses wholly, stays, and must roll to go back', () => {
    const game = haunting({}, {}, { sheetKind: 'fae' })
    game.act('Ghost', 'Veil Check', 13)
    game.wait(7 * DAY)
    expect(game.action('Ghost', 'Withdraw').barred).toMatch(/Chimera/)
    game.act('Ghost', 'Cross back', 12)
    expect(game.status('Ghost').State).toBe('Manifestation, until it crosses back')
    game.act('Ghost', 'Cross back', 13)
    expect(game.status('Ghost').State).toBe('In the Liminal')
  })
})

describe('Oppression', () => {
  it('needs the Veil Check first', () => {
    const game = haunting()
    game.act('Ghost', 'Oppress', 12)
    expect(bondsIn(game)).toEqual([])
  })

  it('makes each later save harder', () => {
    const game = haunting()
    game.act('Ghost', 'Oppress', 13, 14)
    expect(rounded(game.odds(1))).toEqual({ Oppressed: 0.7, Resists: 0.3 })
    game.act('Ghost', 'Oppress', 13, 15)
    expect(game.status('Ann')).toMatchObject({ 'Oppression by Ghost': 2, Penalty: '−2' })
  })

  it('cannot be tried again until dawn on one who resisted that spirit', () => {
    const game = haunting()
    game.spirit('Imp', { hd: '1' })
    game.act('Ghost', 'Oppress', 13, 15)
    expect(game.action('Ghost', 'Oppress').barred).toMatch(/immune until dawn/)
    expect(game.action('Imp', 'Oppress').barred).toBeUndefined()
    game.wait(UNTIL_DAWN)
    expect(game.action('Ghost', 'Oppress').barred).toBeUndefined()
  })

  it('fades by a level for each whole untroubled day', () => {
    const game = oppressed()
    game.wait(UNTIL_DAWN + DAY - 1)
    expect(game.status('Ann')['Oppression by Ghost']).toBe(3)
    game.wait(1)
    expect(game.status('Ann')['Oppression by Ghost']).toBe(2)
    expect(waitBothWays(game, 7 * DAY).happened).toHaveLength(2)
    expect(bondsIn(game)).toEqual([])
  })
})

describe('possession', () => {
  it('needs three levels, or the spirit’s own threshold', () => {
    const game = oppressed()
    expect(game.action('Ghost', 'Possess').barred).toBeUndefined()
    overrule(game, 'Ann', 'Oppression by Ghost', 2)
    expect(game.action('Ghost', 'Possess').barred).toMatch('2 of the 3 levels')
    expect(haunting({ threshold: 0 }).action('Ghost', 'Possess').barred).toBeUndefined()
  })

  it('can be retried after a failed check, but not that day after a save', () => {
    const game = oppressed({ hd: '6' })
    game.act('Ghost', 'Possess', 11)
    expect(game.action('Ghost', 'Possess').barred).toBeUndefined()
    game.act('Ghost', 'Possess', 12, 18)
    expect(game.action('Ghost', 'Possess').barred).toMatch(/safe until dawn/)
    expect(possessed(18, { persistent: true }).action('Ghost', 'Possess').barred).toBeUndefined()
  })

  it.each([
    [17, 10],
    [14, 10],
    [13, HOUR],
    [9, HOUR],
    [8, DAY],
  ])('after a save of %i at −3 lasts %i minutes', (save, minutes) => {
    const game = possessed(save)
    expect(rounded(game.odds(1))).toEqual({
      'Possessed for 1 day': 0.4,
      'Possessed for 1 hour': 0.25,
      'Possessed for 10 minutes': 0.2,
      Resists: 0.15,
    })
    expect(waitBothWays(game, 7 * DAY)).toMatchObject({
      reached: 12 * HOUR + minutes,
      stoppedFor: 'Ann saves to repel Ghost',
    })
  })

  it('ends for the day when the host repels it', () => {
    const game = possessed()
    game.wait(10)
    game.resolveDue(18)
    expect(bondsIn(game).map(({ kind }) => kind)).toEqual(['oppression'])
    expect(game.action('Ghost', 'Possess').barred).toMatch(/safe until dawn/)
  })

  it('is anchored by three failures to repel, and then only force ends it', () => {
    const game = possessed()
    for (let failure = 0; failure < 3; failure++) {
      expect(game.status('Ann')['Possessed by']).toMatch(/next save/)
      expect(game.wait(DAY).reached).toBe(12 * HOUR + 10 * (failure + 1))
      game.resolveDue(17)
    }
    expect(game.wait(30 * DAY).stoppedFor).toBeNull()
    expect(game.status('Ann')).toMatchObject({ 'Possessed by': 'Ghost, anchored', 'Oppression by Ghost': 3 })
    game.act('Ann', 'Force the spirit out')
    expect(game.status('Ann')).not.toHaveProperty('Possessed by')
  })

  it('can be given up, and tried again', () => {
    const game = possessed()
    game.act('Ghost', 'Leave the host')
    expect(game.action('Ghost', 'Possess').barred).toBeUndefined()
  })

  it('lends the host’s figures, while effects on the spirit meet its own', () => {
    const game = possessed(17, { saves: 'D9 W9 P9 B9 S11' })
    expect(game.status('Ghost')['Fights as its host']).toBe('HD 2; AC 7 [12]; dagger (1d4)')
    expect(game.act('Ann', 'Target the spirit inside', 'hd')[0]).toMatch('5 HD')
    expect(game.act('Ann', 'Target the spirit inside', 'spell', 11)).toContain('The spirit shrugs it off.')
    expect(game.act('Ann', 'Target the spirit inside', 'spell', 10).at(-1)).toMatch('falls on the spirit')
  })

  it('lets wounds fall on the host alone, whose death expels the spirit or ends it', () => {
    const game = possessed()
    game.act('Ann', 'Wound the host', 7)
    expect(game.status('Ann')['Hit points']).toBe(1)
    game.act('Ann', 'Wound the host', 1)
    expect([game.being('Ann').ended, game.being('Ghost').ended, bondsIn(game)]).toEqual([true, false, []])

    const frail = possessed(17, { diesWithHost: true })
    frail.act('Ann', 'Kill the host')
    expect([frail.being('Ghost').ended, frail.context.spirits]).toEqual([true, []])
  })
})

describe('the GM’s own rulings', () => {
  it('can open holy ground to every spirit', () => {
    const game = haunting({}, { holy: true })
    expect(game.action('Ghost', 'Veil Check').barred).toBe('This is holy ground.')
    game.edit((draft) =>
      draft.updateSettings({ house: { 'veil.ground': [{ key: 'bars', label: '', value: false }] } }),
    )
    expect([game.action('Ghost', 'Veil Check').barred, game.status('Ghost')['Chance to cross']]).toEqual([
      undefined,
      '40%',
    ])
  })

  it('can start the day at midnight', () => {
    const game = haunting()
    setHouse(game, checkRulings, { dawn: false })
    game.act('Ghost', 'Veil Check', 1)
    game.wait(12 * HOUR - 1)
    expect(game.status('Ghost')['Checks left']).toBe(4)
    game.wait(1)
    expect(game.status('Ghost')['Checks left']).toBe(5)
  })

  it('can count every check, and let an Apparition renew at +4', () => {
    const game = haunting()
    setHouse(game, checkRulings, { freeWhileManifested: false, apparitionRenews: true })
    game.act('Ghost', 'Veil Check', 18)
    game.act('Ghost', 'Renew', 8)
    expect([rounded(game.odds()).Fails, game.status('Ghost')['Checks left']]).toEqual([0.4, 3])
  })
})

it('makes up no Hit Dice for a possessor that has none', () => {
  const game = haunting({ hd: null })
  game.edit((draft) => enterBond(draft, { kind: 'possession', spiritId: 'Ghost', mortalId: 'Ann' }))
  expect(() => game.act('Ann', 'Target the spirit inside', 'hd')).toThrow('Ghost needs Hit Dice')
})
