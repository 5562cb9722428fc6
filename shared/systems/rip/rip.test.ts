import { describe, expect, it } from 'vitest'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { derivedBy, named, printed, sheet, withHomebrew } from '../testing/sheets'
import { rip } from '.'
import { manaAt } from './mana'
import { paths as magicPaths } from './paths'
import { terrainMana } from './mana'
import { oddRules, powerLabel, spells, spellTimes } from './spells'

const { spirit, mortal } = rip
const skilled = (skills) => Object.entries(skills).map(([name, amount]) => ({ name, amount }))

describe('the spells', () => {
  it('last as long as the GM rules, and the rest as before', () => {
    const own = { ...rules, house: { [spellTimes.id]: [{ spell: 'Animal Form', minutes: 45 }] } }
    const minutes = ['Animal Form', 'Wall of Ice', 'Fireball'].map((name) => spells.find(own, name).minutes)
    expect(minutes).toEqual([45, 15, null])
  })

  // Each is r(itual) or i(nvocation) and its power level, in the book's order: basic / advanced / master.
  it.each([
    ['primal', 'flowing', 'i1 i1 r1+ / r2 i1+ i2 r1+ / r2 i2'],
    ['sorcery', 'flowing', 'i1–2 i2+ i2 i2 i1 / i2+ i2 r2 i2 i2 / r2+ r4 i3'],
    ['illusionism', 'flowing', 'i1 i1 i2 i1 i2 i1 / i1 i2 i2 r2 r2 / r2 i2+ r3'],
    ['druidic', 'druidic', 'i1 i1 i2 i2 i2 i2 r1 r0+ / i2 r1+ i2 r3 / i3 i3 r3 r2'],
    ['shamanic', 'shamanic', 'i1+ r1 i2 i2 i1 r2 r1+ / r1+ r1+ i3 i2 r2 r2+ / i3 i3 r3 i2'],
    ['necromancy', 'necromantic', 'r1+ r1 i1 i1 i1 i2 i2+ r1+ / r2+ i2 i2 i2 i2 r2 / i2 i4 r3'],
  ])('of the %s path, which draws on %s mana', (path, source, expected) => {
    const levels = ['basic', 'advanced', 'master'].map((level) =>
      spells
        .entries(rules)
        .filter((spell) => spell.path === path && spell.level === level)
        .map((spell) => `${spell.casting[0]}${powerLabel(spell)}`)
        .join(' '),
    )
    expect(levels.join(' / ')).toBe(expected)
    expect(magicPaths.find(rules, path).source).toBe(source)
  })

  it('each have an odd rule, which the GM can change and players do not see', () => {
    expect(spells.entries(rules).filter(({ oddRule }) => !oddRule)).toEqual([])
    const house = { ...rules, house: { [oddRules.id]: [{ spell: 'Fireball', rule: 'Not on Tuesdays.' }] } }
    const { sections } = spirit.statblock(sheet({ powers: named('fireball') }), house)
    const showing = sections.filter(({ entries }) => entries.some(({ text }) => text.includes('Tuesdays')))
    expect(showing.map(({ secret }) => secret)).toEqual([true])
  })
})

describe('a magician', () => {
  const shaman = (fields) => sheet({ paths: skilled({ Shamanic: 2, Primal: 1 }), ...fields })
  const potions = (count) => Array(count).fill({ name: 'Curse', amount: 1 })

  it('has a reserve of 4, the main path’s skill and dedication', () => {
    expect(derivedBy(mortal, shaman({}))).toMatchObject({ main: 'Shamanic', reserve: 6 })
    expect(derivedBy(mortal, shaman({ dedication: 2 })).reserve).toBe(8)
  })

  it('fits twelve basic consumables into a reserve of 6, and no more', () => {
    expect(mortal.problems(shaman({ consumables: potions(12) }), rules)).toEqual([])
    expect(mortal.problems(shaman({ consumables: potions(11), prepared: named('Hold') }), rules)).toEqual([
      expect.stringContaining('6.5 of a reserve of 6'),
    ])
  })

  it('cannot prepare beyond their skill', () => {
    expect(mortal.problems(shaman({ prepared: named('Hex', 'Light', 'Dissipate') }), rules)).toEqual([
      'Hex needs Shamanic at master level.',
      'Light needs Illusionism at skilled level.',
    ])
    const warder = (Primal) =>
      sheet({ paths: skilled({ Illusionism: 3, Primal }), prepared: named('Major Ward') })
    expect(mortal.problems(warder(1), rules)).toEqual(['Major Ward needs Primal at expert level.'])
    expect(mortal.problems(warder(2), rules)).toEqual([])
  })

  it('must choose between tied paths', () => {
    const paths = skilled({ Sorcery: 2, Druidic: 2 })
    expect(mortal.problems(sheet({ paths }), rules)).toHaveLength(1)
    expect(mortal.problems(sheet({ paths, mainPath: 'druidic' }), rules)).toEqual([])
    expect(derivedBy(mortal, sheet({ paths, mainPath: 'druidic' })).main).toBe('Druidic')
  })

  it('can follow a homebrew path', () => {
    const brewed = withHomebrew(
      { id: 'p', catalogue: 'rip.paths', name: 'Tidal' },
      { id: 's', catalogue: 'rip.spells', name: 'Ebb', fields: { path: 'p', level: 'advanced' } },
    )
    const tidal = (amount) =>
      sheet({ paths: [{ entryId: 'p', name: 'Tidal', amount }], prepared: [{ entryId: 's', name: 'Ebb' }] })
    expect(mortal.problems(tidal(1), brewed)).toEqual(['Ebb needs Tidal at expert level.'])
    expect(printed(mortal, tidal(2), brewed).Ebb).toMatch(/^Advanced invocation, power 1/)
  })
})

it('lets an innate power exceed the power level by one', () => {
  const imp = sheet({ powerLevel: 1, powers: named('Pyrokinesis', 'Petrificate') })
  expect(printed(spirit, imp).Pyrokinesis).toMatch(/^Power 2, at a strain/)
  expect(spirit.problems(imp, rules)).toEqual([expect.stringMatching(/^Petrificate is power level 3/)])
  expect(spirit.problems({ ...imp, overrides: { strainLevel: 3 } }, rules)).toEqual([])
  expect(spirit.stats(sheet(), rules).powerLevel).toBeNull()
})

describe('mana', () => {
  const zone = (name, radius, rest) => ({
    name,
    shape: { kind: 'circle', center: [0, 0], radius },
    terrain: null,
    mana: {},
    holy: false,
    sacred: false,
    ...rest,
  })
  const wood = zone('Wood', 100, { terrain: 'forest' })
  const town = zone('Town', 10, { terrain: 'settlement' })
  const graves = zone('Graves', 5, { terrain: 'burial ground' })
  const level = (source, zones, ground?) => manaAt(source, zones, rules, ground).value

  it('is 2 unless the terrain suggests otherwise', () => {
    expect([level('druidic', []), level('druidic', [wood]), level('flowing', [wood])]).toEqual([2, 3, 2])
    expect(level('necromantic', [graves])).toBe(3)
  })

  it('follows the smallest zone, and lists the one that lost', () => {
    expect(manaAt('druidic', [wood, town], rules)).toMatchObject({
      value: 1,
      steps: [
        { label: 'Settlement (Town)', value: 1, counted: true },
        { label: 'Forest (Wood)', value: 3, counted: false },
      ],
    })
  })

  it('puts a level that the GM set before any terrain, even 0', () => {
    const blight = zone('Blight', 500, { mana: { druidic: 0 } })
    expect(level('druidic', [wood, blight])).toBe(0)
    expect(level('druidic', [blight, zone('Spring', 1, { mana: { druidic: 4 } })])).toBe(4)
    expect(level('shamanic', [blight])).toBe(2)
  })

  it('answers to holy ground, sacred ground and sunlight', () => {
    expect(level('necromantic', [{ ...graves, holy: true }])).toBe(1)
    expect(level('necromantic', [graves], { sunlit: true })).toBe(1)
    expect([level('shamanic', [], { sacred: true }), level('shamanic', [], { holy: true })]).toEqual([3, 1])
    expect([level('druidic', [wood], { sacred: true }), level('druidic', [], { sacred: true })]).toEqual([
      4, 2,
    ])
  })

  it('follows the house table', () => {
    const house = { [terrainMana.id]: terrainMana.defaults.map((row) => ({ ...row, flowing: 4 })) }
    expect(manaAt('flowing', [wood], { ...rules, house }).value).toBe(4)
  })
})
