import { describe, expect, it } from 'vitest'
import { generateSpirits } from './generate'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { sheetIn, BUILT_IN_SYSTEMS, tierTable, veilProfileOf } from '.'
import { named, printed, sheet, spiritWith } from './testing/sheets'
import { veilOdds } from '@shared/world/veil'
import { builtIn } from './testing/built-in'

const converted = (sheets, to, house = rules) => sheetIn(spiritWith(sheets), builtIn(to), house)
const statsIn = (sheets, to, house = rules) => builtIn(to).spirit.stats(converted(sheets, to, house), house)

describe('conversion', () => {
  it.each([
    [-3, 1],
    [2.5, 4],
  ])('takes an Intensity overridden to %d as a whole tier', (intensity, hd) => {
    expect(statsIn({ mythras: sheet({}, '', { intensity }) }, 'veil').hd).toBe(hd)
  })

  it.each([
    [0, [1, 6], 4, 1, 'Common', 1],
    [1, [7, 12], 10, 2, 'Uncommon', 1],
    [2, [13, 18], 16, 4, 'Knight', 2],
    [3, [19, 24], 22, 6, 'Lower Nobility', 3],
    [4, [25, 30], 28, 8, 'Higher Nobility', 4],
    [5, [31, 36], 34, 10, 'Royal', 4],
    [9, [55, 60], 58, 18, 'Royal', 4],
  ])('reads across tier %i', (tier, pows, pow, hd, rank, powerLevel) => {
    for (const from of ['mythras', 'runequest'])
      for (const given of pows) {
        const sheets = { [from]: sheet({ pow: given }) }
        expect(statsIn(sheets, 'veil').hd).toBe(hd)
        expect(statsIn(sheets, 'osr').rank).toBe(rank)
        expect(statsIn(sheets, 'rip').powerLevel).toBe(powerLevel)
      }
    for (const to of ['mythras', 'runequest'])
      for (const given of [2 * tier, 2 * tier + 1])
        expect(statsIn({ veil: sheet({ hd: `${given}+1` }) }, to)).toMatchObject({ pow, int: 10, cha: 10 })
  })

  it('takes a rank to its tier, and a power level to the same number', () => {
    const pows = [1, 2, 3, 4, 5, 6].map((rank) => statsIn({ osr: sheet({ rank }) }, 'runequest').pow)
    expect(pows).toEqual([4, 10, 16, 22, 28, 34])
    expect([1, 4].map((powerLevel) => statsIn({ rip: sheet({ powerLevel }) }, 'veil').hd)).toEqual([2, 8])
    expect(statsIn({ osr: sheet({ hd: '7' }) }, 'veil').hd).toBe(6)
  })

  it('shares POW, INT and CHA between Mythras and RuneQuest as they are', () => {
    const figures = { pow: 14, int: 7, cha: 11 }
    expect(statsIn({ mythras: sheet(figures) }, 'runequest')).toMatchObject(figures)
    expect(statsIn({ runequest: sheet(figures) }, 'mythras')).toMatchObject(figures)
  })

  it.each(BUILT_IN_SYSTEMS.map(({ id }) => id))(
    'keeps kind and powers from %s, and invents no strength',
    (from) => {
      for (const to of BUILT_IN_SYSTEMS.filter(({ id }) => id !== from)) {
        const made = converted({ [from]: sheet({ powers: named('Turns milk blue') }, 'Boggart') }, to.id)
        expect(made).toMatchObject({ kind: 'Boggart', convertedFrom: from })
        expect(made.fields.powers).toMatchObject(named('Turns milk blue'))
        expect(to.spirit.toEssence(made, rules).tier).toBeNull()
      }
    },
  )

  it('carries the description of a power that the new system lacks', () => {
    const powers = [{ name: 'Mantle', detail: 'Cats' }, ...named('Servant')]
    expect(converted({ osr: sheet({ powers }) }, 'veil').fields.powers).toMatchObject([
      { name: 'Mantle', detail: expect.stringMatching(/^Cats: Wears it/) },
      { name: 'Servant', detail: expect.stringMatching(/^Forms a 1 HD helper/) },
    ])
    const known = converted({ rip: sheet({ powers: named('Curse') }) }, 'runequest').fields.powers
    expect(known).toMatchObject([{ entryId: 'curse', detail: '' }])
  })

  it.each([
    ['mythras', 'veil', 'Wither', /^Deals its Spirit Damage/],
    ['mythras', 'veil', 'Glamour', /^Puts illusions/],
    ['veil', 'mythras', 'Wither', /^Food spoils/],
    ['runequest', 'mythras', 'Curse', /^Brings one particular/],
  ])('keeps the effect of a power of %s whose name means another in %s: %s', (from, to, name, effect) => {
    const made = converted({ [from]: sheet({ powers: named(name) }) }, to)
    expect(printed(builtIn(to).spirit, made)[name]).toMatch(effect)
  })

  it.each(BUILT_IN_SYSTEMS.filter(({ id }) => id !== 'osr'))(
    'makes legal Mediums spirits of $name ones, and loses no power',
    (system) => {
      const osr = builtIn('osr').spirit
      for (const { sheets } of generateSpirits({ seed: 'legal', system }, 200, rules)) {
        const made = converted(sheets, 'osr')
        expect(osr.problems(made, rules)).toEqual([])
        const names = system.spirit.toEssence(sheets[system.id], rules).powers.map(({ name }) => name)
        expect(Object.keys(printed(osr, made)).map((name) => name.replace(/ \(.*/, ''))).toEqual(
          expect.arrayContaining(names),
        )
      }
    },
  )

  it('brings the formulas of a kind that both systems know', () => {
    expect(statsIn({ veil: sheet({ hd: '4' }, 'ghost') }, 'runequest').spiritCombat).toBe(70)
  })

  it('gives a valid sheet from the mightiest that can be entered', () => {
    for (const sheets of [
      { veil: sheet({ hd: '9999' }) },
      { runequest: sheet({ pow: 9999, cha: 9999, int: 0 }) },
    ])
      for (const to of BUILT_IN_SYSTEMS)
        expect(to.spirit.schema.safeParse(converted(sheets, to.id).fields).error).toBeUndefined()
  })

  it('prefers its own sheet, then an original to a conversion', () => {
    const sheets = { osr: { ...sheet({ rank: 'Royal' }), convertedFrom: 'veil' }, veil: sheet({ hd: '18' }) }
    expect(converted(sheets, 'veil').convertedFrom).toBeNull()
    expect(statsIn(sheets, 'runequest').pow).toBe(58)
    expect(converted({}, 'veil')).toBeNull()
  })

  it('follows the house table', () => {
    const house = { [tierTable.id]: tierTable.defaults.map((row) => ({ ...row, hd: row.hd + 1 })) }
    expect(statsIn({ runequest: sheet({ pow: 16 }) }, 'veil', { ...rules, house }).hd).toBe(5)
  })
})

it('lets any spirit make a Veil Check with its converted HD', () => {
  const profile = veilProfileOf(spiritWith({ mythras: sheet({ pow: 26 }) }), rules)
  expect(veilOdds(profile, 9, rules)).toEqual({
    fails: 0.2,
    presence: 0.25,
    apparition: 0.25,
    manifestation: 0.3,
  })
  expect(veilProfileOf(spiritWith({}), rules)).toBeNull()
})
