import { describe, expect, it } from 'vitest'
import { seeded } from '@shared/base/dice'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { derivedBy, named, printed, sheet, withHomebrew, withNumbers } from '../testing/sheets'
import { veil } from '.'
import { veilProfile } from './sheet'
import { oppressionRules } from './house'
import { chanceOfAtLeast, margins, veilOdds } from '@shared/world/veil'
import { hitPointDice, monsterSaves, monsterThac0 } from '../d20-kit/monster'

describe('Hit Dice', () => {
  it.each([
    ['3+1', 3, 1, 3, 30],
    ['3 − 1', 3, 1, 3, 30],
    ['4**', 4, 2, 4, 40],
    ['6+3*', 6, 3, 6, 60],
    ['5d8+2', 5, 2, 5, 50],
    ['2 HD', 2, 1, 2, 20],
    ['1', 1, 0, 1, 10],
    ['1/2', 0.5, 0, 1, 10],
    ['½', 0.5, 0, 1, 10],
    ['0.5', 0.5, 0, 1, 10],
    ['0', 0, 0, 1, 10],
  ])('reads %s', (hitDice, hd, veilBonus, checksPerDay, manifestMinutes) => {
    expect(veil.spirit.stats(sheet({ hd: hitDice }), rules)).toMatchObject({
      hitDice,
      hd,
      veilBonus,
      checksPerDay,
      manifestMinutes,
    })
  })

  it.each(['strong', '-2', '3+', '1/0', '3 4', '100000', '*'])('refuses %s in plain words', (hd) => {
    expect(veil.spirit.schema.safeParse({ hd }).error?.issues[0].message).toMatch(/such as 3, 3\+1/)
  })

  it('leaves blank whatever depends on blank Hit Dice', () => {
    expect(veil.spirit.stats(sheet({ hd: ' ' }), rules)).toMatchObject({
      hd: null,
      hitDice: null,
      veilBonus: null,
      checksPerDay: null,
      manifestMinutes: null,
    })
    expect(veilProfile(sheet(), rules)).toBeNull()
  })
})

describe('the odds of a Veil Check', () => {
  const odds = (ofSheet, dc, resonant = false, house = rules) =>
    Object.values(veilOdds(veilProfile(ofSheet, house), dc, house, resonant))

  it.each([
    ['5', 15, false, [0.6, 0.25, 0.15, 0]],
    ['5', 15, true, [0.4, 0.25, 0.25, 0.1]],
    ['8', 9, false, [0.2, 0.25, 0.25, 0.3]],
    ['1', 21, false, [1, 0, 0, 0]],
    ['8', 5, false, [0, 0.25, 0.25, 0.5]],
  ])('%s HD against DC %i, resonant: %s', (hd, dc, resonant, expected) => {
    expect(odds(sheet({ hd }), dc, resonant)).toEqual(expected)
  })

  it('manifests a Chimera on any success, whether by its kind or its flag', () => {
    expect(odds(sheet({ hd: '5' }, 'FAE'), 15)).toEqual([0.6, 0, 0, 0.4])
    expect(odds(sheet({ hd: '5', chimera: true }), 15)).toEqual([0.6, 0, 0, 0.4])
  })

  it('follows overrides and the house margins', () => {
    expect(odds(sheet({ hd: '1' }, '', { veilBonus: 6 }), 15)).toEqual([0.4, 0.25, 0.25, 0.1])
    const lenient = withNumbers(margins, { apparition: 2, manifestation: 4 })
    expect(odds(sheet({ hd: '5' }), 15, false, lenient)).toEqual([0.6, 0.1, 0.1, 0.2])
  })

  it('adds up the chance of a level or better', () => {
    const chances = veilOdds(veilProfile(sheet({ hd: '5' }), rules), 15, rules, true)
    expect(chanceOfAtLeast(chances, 'presence')).toBe(0.6)
    expect(chanceOfAtLeast(chances, 'apparition')).toBe(0.35)
  })
})

describe('the sheet', () => {
  it('prints the old-school line and movement in the Liminal', () => {
    const wraith = sheet({
      hd: '4**',
      ac: '3 [16]',
      movement: "120' (40')",
      resonance: 'a riot',
      threshold: 2,
      powers: named('chill', 'Energy drain'),
    })
    expect(printed(veil.spirit, wraith)).toMatchObject({
      AC: '3 [16]',
      'Veil bonus': '+2',
      'Manifests for': '40 minutes',
      'Oppression to possess': '2',
      'Through solid things': '60 ft',
      'Hovers up to': '30 ft',
      Resonance: 'A riot: +4 to Veil Checks.',
      Chill: expect.stringContaining('Frost'),
      'Energy drain': '',
    })
    expect(derivedBy(veil.spirit, sheet({ flight: '240' }))).not.toHaveProperty('hover')
  })

  it('points out more hit points than the dice can give', () => {
    expect(veil.spirit.problems(sheet({ hd: '3+1', hp: 25 }), rules)).toEqual([])
    expect(veil.spirit.problems(sheet({ hd: '3+1', hp: 26 }), rules)).toHaveLength(1)
  })

  it('knows the usual old-school figures', () => {
    expect(
      ['1', '1+1', '4', '7', '7+1', '9', '10', '11', '11+2', '15', '20', '30'].map(monsterThac0),
    ).toEqual([19, 18, 16, 13, 12, 12, 11, 11, 10, 9, 6, 5])
    expect([3, 4, 22].map((hd) => monsterSaves(hd)[4])).toEqual([16, 14, 2])
    expect(['3+1*', '1-1', '1/2'].map(hitPointDice)).toEqual(['3d8+1', '1d8-1', '1d4'])
  })

  it('rolls the rest of a spirit to fit locked Hit Dice', () => {
    const request = { kind: 'ghost', strength: 12, locked: { hd: '1/2', morale: 2 } }
    const { fields } = veil.spirit.generate(request, seeded(1), rules)
    expect(fields).toMatchObject({ hd: '1/2', morale: 2, thac0: 19 })
    expect(fields.hp).toBeLessThanOrEqual(4)
  })

  it('generates a homebrew kind', () => {
    const brewed = withHomebrew({
      id: 'k',
      catalogue: 'veil.kinds',
      name: 'Huldra',
      fields: { chimera: true, resonance: 'charcoal smoke' },
    })
    const { fields } = veil.spirit.generate({ kind: 'k', strength: 3, locked: {} }, seeded(1), brewed)
    expect(fields).toMatchObject({ chimera: true, resonance: 'charcoal smoke' })
  })

  it('gives a mortal the house Will target unless the sheet has its own', () => {
    expect(derivedBy(veil.mortal, sheet()).willSave).toBe(15)
    expect(derivedBy(veil.mortal, sheet(), withNumbers(oppressionRules, { willTarget: 12 })).willSave).toBe(
      12,
    )
    expect(derivedBy(veil.mortal, sheet({ willTarget: 9 })).willSave).toBe(9)
  })
})
