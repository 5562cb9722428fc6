import { describe, expect, it } from 'vitest'
import { InputError } from '@shared/base/errors'
import { DEFAULT_RULES } from '@shared/rules'
import { derivedBy, named, printed, sheet, withHomebrew, withNumbers } from '../testing/sheets'
import { mythras } from '.'
import { intensityOf, shapeSizes, spiritDamageDice } from './attributes'
import { abilities } from './catalogues/abilities'
import { conditions, passions } from './catalogues/afflictions'
import { kindLimits } from './catalogues/kinds'
import { graded, numbers } from './house'
import { preparationTime, CULT_RANKS, TRANCES } from './mortal/ranks'
import { SHAMAN, WISP } from './testing/cast'

const { spirit, mortal } = mythras
const problems = (fields, kind = '') => spirit.problems(sheet(fields, kind), DEFAULT_RULES)
const headings = (fields, kind = '', rules = DEFAULT_RULES) =>
  spirit.statblock(sheet(fields, kind), rules).sections[0].entries.map(({ name }) => name)

describe('the tables', () => {
  it.each([
    [1, 6, 0],
    [7, 12, 1],
    [13, 18, 2],
    [19, 24, 3],
    [25, 30, 4],
    [31, 36, 5],
    [37, 42, 6],
  ])('POW %i to %i is Intensity %i', (low, high, intensity) =>
    expect([low, high].map(intensityOf)).toEqual([intensity, intensity]),
  )

  it('steps Spirit Damage every 20%, past the end of the table', () => {
    const bands = `1d2 1d4 1d6 1d8 1d10 2d6 1d8+1d6 2d8 1d10+1d8 2d10 2d10+1d2 2d10+1d4 2d10+1d6 2d10+1d8 3d10
      3d10+1d2 3d10+1d4 3d10+1d6 3d10+1d8 4d10 4d10+1d2`.split(/\s+/)
    expect(bands.map((_, band) => spiritDamageDice(20 * band + 1))).toEqual(bands)
    expect(bands.map((_, band) => spiritDamageDice(20 * band + 20))).toEqual(bands)
    expect(spiritDamageDice(0)).toBe('1d2')
  })

  it('sizes a borrowed shape', () => {
    expect([1, 2, 3, 4, 5, 6, 7].map(shapeSizes).map(({ min, max }) => `${min}-${max}`)).toEqual(
      '7-12 13-21 22-33 34-48 49-66 67-87 88-111'.split(' '),
    )
  })

  it('grades a skill, rounding up', () => {
    const grades = ['Very Easy', 'Easy', 'Standard', 'Hard', 'Formidable', 'Herculean'] as const
    expect(grades.map((grade) => graded(55, grade, DEFAULT_RULES))).toEqual([110, 83, 55, 37, 28, 6])
    const house = { 'mythras.grades': [{ grade: 'Herculean', times: 1, over: 5 }] }
    expect(graded(55, 'Herculean', { ...DEFAULT_RULES, house })).toBe(11)
  })

  it('prices conditions and passions', () => {
    const at = (catalogue, level) =>
      catalogue
        .entries(DEFAULT_RULES)
        .filter(({ intensity }) => intensity === level)
        .map(({ name }) => name)
        .join(' ')
    expect([1, 2, 3, 4].map((level) => at(conditions, level))).toEqual([
      'Confusion Contagious Exhaustion Fever Hallucination Nausea Sapping',
      'Blindness Deafness Dumbness Maiming Mania',
      'Agony Bleeding Paralysis Unconsciousness',
      'Asphyxiation Death',
    ])
    expect([1, 2, 3].map((level) => at(passions, level))).toEqual([
      'Amnesia Deceit Greed Love',
      'Confusion Fear Hate Madness',
      'Grief Violence',
    ])
  })

  it('quickens each trance with rank, and with a critical', () => {
    expect(CULT_RANKS.map((rank) => TRANCES.map((trance) => preparationTime(rank, trance) ?? '-'))).toEqual([
      ['1 hour', '-', '-', '-'],
      ['1 minute', '1 hour', '-', '-'],
      ['1 round', '1 minute', '1 hour', '-'],
      ['1 Action', '1 round', '1 minute', '1 hour'],
    ])
    expect(TRANCES.map((trance) => preparationTime('High Shaman', trance, true))).toEqual([
      '1 Action',
      '1 Action',
      '1 round',
      '1 minute',
    ])
  })
})

describe('a spirit', () => {
  it('derives its attributes', () => {
    expect(spirit.stats(sheet(WISP, 'animal nature'), DEFAULT_RULES)).toEqual({
      pow: 14,
      ins: 10,
      cha: 11,
      intensity: 2,
      actionPoints: 2,
      initiative: 11,
      magicPoints: 14,
      spectralCombat: 75,
      willpower: 78,
      spiritDamage: '1d8',
    })
  })

  it.each([
    [12, 1],
    [13, 2],
    [24, 2],
    [25, 3],
    [36, 3],
    [37, 4],
  ])('with INT + POW of %i has %i Action Points', (sum, count) => {
    expect(derivedBy(spirit, sheet({ int: 5, pow: sum - 5 })).actionPoints).toBe(count)
  })

  it('takes INT or INS for any kind', () => {
    expect(derivedBy(spirit, sheet(WISP, 'wraith')).initiative).toBe(11)
    expect(derivedBy(spirit, sheet({ int: 10, cha: 11 }, 'bane')).initiative).toBe(11)
    expect(derivedBy(spirit, sheet({ int: 2, ins: 10, cha: 11 }, 'bane')).initiative).toBe(11)
  })

  it('derives nothing from a blank', () => {
    expect(derivedBy(spirit, sheet({ pow: 14 }))).toEqual({
      intensity: 2,
      actionPoints: null,
      initiative: null,
      magicPoints: 14,
      spectralCombat: null,
      willpower: 78,
      spiritDamage: null,
    })
    expect(headings({}, 'elemental')).toEqual(['Animate', 'Demesne'])
    expect(problems({}, 'haunt')).toEqual([])
  })

  it('refuses a POW of 0 by name', () => {
    expect(() => spirit.derive(sheet({ pow: 0 }), DEFAULT_RULES)).toThrow(
      new InputError('On the Mythras sheet: pow must be at least 1.'),
    )
  })

  it('carries an override into what follows', () => {
    const overridden = sheet(WISP, 'guardian', { spectralCombat: 101, intensity: 5 })
    expect(printed(spirit, overridden)).toMatchObject({
      'Spirit Damage': '2d6',
      'Warding, Magnitude 10': expect.any(String),
    })
  })

  it.each([
    ['Animate', 'Animate, Size 4 m³'],
    ['Animate (dead flesh)', 'Animate dead flesh, STR and CON bonus 6, Largest SIZ 14'],
    ['Covert', 'Covert, Stealth 71%'],
    ['Demesne', 'Demesne, 1,400 m'],
    ['Discorporate', 'Discorporate, 74%'],
    ['Domination (snakes)', 'Domination (snakes), 14 m'],
    ['Glamour', 'Glamour, 14 m, Senses 2, Magnitude 4'],
    ['Healing', 'Healing, Cures Intensity 2'],
    ['Miasma', 'Miasma, 14 m, Magnitude 4'],
    ['Perceptive', 'Perceptive, Perceive Unseen 74%'],
    ['Sagacity (Law)', 'Sagacity (Law), 120%'],
    ['Shapechange', 'Shapechange, SIZ 13–21'],
    ['spellcasting', 'Spellcasting, Casting 75%'],
    ['Telekinesis', 'Telekinesis, 14 m, STR 2'],
    ['Warding', 'Warding, Magnitude 4'],
    ['Bless (Swim)', 'Bless, Swim +1 grade'],
    ['Disease (Blindness, Fever)', 'Disease, Fever, Blindness'],
    ['Hums (softly)', 'Hums (softly)'],
  ])('works out %s for itself', (power, heading) => {
    expect(headings({ ...WISP, powers: named(power) })).toEqual([heading])
  })

  it.each([
    ['Action Points', ['0', '−1', '−1', '−2']],
    ['Armour Points', ['−2', '−3', '−5', '−6']],
    ['Damage Modifier', ['−2 steps', '−3 steps', '−5 steps', '−6 steps']],
    ['Experience Modifier', ['−1', '−1', '−2', '−3']],
    ['Healing Rate', ['−1', '−1', '−2', '−3']],
    ['Hit Points', ['−2', '−3', '−5', '−6']],
    ['Initiative Bonus', ['−4', '−6', '−10', '−12']],
    ['Luck Points', ['−1', '−1', '−2', '−3']],
    ['Movement Rate', ['−2', '−3', '−5', '−6']],
    ['Skill', ['−1 grade', '−1 grade', '−2 grades', '−3 grades']],
  ])('curses %s at Intensity 2, 3, 5 and 6', (name, sizes) => {
    const cursed = [13, 19, 31, 37].map((pow) => headings({ pow, curses: named(name) }, 'curse')[0])
    expect(cursed).toEqual(sizes.map((size) => `Curse, ${name} ${size}`))
  })

  it('has the abilities of its type once, less any taken away', () => {
    const fields = { powers: named('Wither'), lacks: ['eternal'] }
    expect(headings(fields, 'Wraith spirit')).toEqual(['Manifestation', 'Wither'])
  })

  it('raises a corpse with its own skills', () => {
    const corpse = { int: 12, pow: 14, cha: 9, str: 10, con: 11, siz: 13, dex: 8 }
    expect(derivedBy(spirit, sheet(corpse, 'undeath'))).toMatchObject({
      willpower: 68,
      undeadSTR: 16,
      undeadCON: 17,
      athletics: 64,
      brawn: 49,
      endurance: 54,
      evade: 56,
      perception: 56,
      unarmed: 64,
      combatStyle: 64,
    })
  })

  it('has the figures of its type', () => {
    expect(printed(spirit, sheet(WISP, 'ancestor'))['Culture and Lore']).toBe('120%')
    expect(printed(spirit, sheet(WISP, 'allied fetch'))['Tradition Lore']).toBe('120%')
    expect(printed(spirit, sheet(WISP, 'predator')).Stealth).toBe('71%')
    expect(printed(spirit, sheet(WISP, 'wraith'))['Armour against magic']).toBe('2')
    expect(printed(spirit, sheet({ ...WISP, aspect: 'fire' }, 'elemental'))).toMatchObject({
      'Opposed by': 'Water',
      'Magnitude to dismiss': '4',
      'Animate (fire), Size 4 m³': expect.any(String),
    })
    expect(
      derivedBy(spirit, sheet(WISP, 'haunt'), withNumbers(numbers, { hauntCombat: 20 })).spectralCombat,
    ).toBe(45)
  })

  it('pays for its vassals in Magic Points', () => {
    const fields = { pow: 20, powers: named('Subjugate'), vassals: [{ name: 'Gnome', amount: 2 }] }
    expect(derivedBy(spirit, sheet(fields)).magicPoints).toBe(18)
  })

  it('has a reach', () => {
    expect(spirit.reach!(sheet({ ...WISP, powers: named('Demesne', 'Miasma') }), DEFAULT_RULES)).toEqual([
      { label: 'Demesne', metres: 1400 },
      { label: 'Miasma', metres: 14 },
      { label: 'If bound to this place', metres: 140 },
    ])
  })

  it('offers a list only beside the ability that uses it', () => {
    const keys = (of) => spirit.form(of, DEFAULT_RULES).map(({ key }) => key)
    expect(keys(sheet({}, 'sickness'))).toEqual([
      'ins',
      'pow',
      'cha',
      'aspect',
      'tradition',
      'powers',
      'conditions',
      'lacks',
      'skills',
    ])
    expect(keys(null).sort()).toEqual(Object.keys(spirit.schema.parse({})).sort())
  })

  it('uses homebrew types and abilities', () => {
    const rules = withHomebrew(
      {
        id: 'a',
        catalogue: abilities.id,
        name: 'Keening',
        fields: { figures: 'Range: 2x CHA km; Wail: 10+3*Intensity+POW%' },
      },
      { id: 'k', catalogue: spirit.kinds.id, name: 'Banshee', fields: { innate: ['a'], willpowerBase: 60 } },
    )
    expect(headings(WISP, 'k', rules)).toEqual(['Keening, 22 km, Wail 30%'])
    expect(derivedBy(spirit, sheet(WISP, 'k'), rules).willpower).toBe(88)
    expect(spirit.reach!(sheet(WISP, 'k'), rules)[0]).toEqual({ label: 'Keening', metres: 22_000 })
    expect(abilities.schema.safeParse({ figures: 'Range: lots' }).error?.issues[0].message).toMatch(
      /written like/,
    )
  })
})

describe('an illegal build', () => {
  it.each([
    ['sickness', { pow: 19, conditions: named('Bleeding') }],
    ['sickness', { pow: 19, conditions: named('Blindness', 'Fever') }],
    ['regional nature', { pow: 13, powers: named('Bless', 'Bless'), blessings: named('Hit Points', 'Swim') }],
    ['ancestor', { pow: 7, powers: named('Sagacity (Law)', 'Sagacity (Sing)') }],
    ['shape-shifting', { pow: 25, aspect: 'Bear' }],
    ['undeath', { pow: 13, siz: 13 }],
  ])('is not seen in a legal %s spirit', (kind, fields) => expect(problems(fields, kind)).toEqual([]))

  it.each([
    ['sickness', { pow: 18, conditions: named('Blindness', 'Fever') }, /cost 3 Intensity, and it has 2/],
    ['sickness', { pow: 18, conditions: named('Fever', 'fever') }, /listed twice/],
    ['sickness', { pow: 6 }, /needs Intensity 1 or more/],
    ['allied fetch', { pow: 19 }, /goes up to Intensity 2/],
    ['animal nature', { pow: 12, powers: named('Demesne', 'Domination') }, /2 chosen abilities.*allows 1/],
    [
      'animal nature',
      { pow: 12, powers: named('Bless'), blessings: named('Hit Points', 'Armour Points') },
      /allows 1/,
    ],
    ['animal nature', { ins: 10, cha: 11 }, /CHA should equal its INS/],
    ['haunt', { pow: 13, powers: named('Miasma') }, /needs 2/],
    ['haunt', { pow: 13, powers: named('Miasma', 'Miasma') }, /only once/],
    ['bane', { pow: 13, powers: named('Healing') }, /Healing is not an ability of its type/],
    ['bane', { ins: 7 }, /INS 7 cannot be rolled on 1d6/],
    ['curse', { pow: 18, curses: named('Action Points') }, /needs Intensity 3/],
    ['curse', { pow: 18, curses: named('Hit Points', 'Luck Points') }, /only one/],
    ['', { pow: 18, powers: named('Passion'), passions: named('Grief') }, /Grief needs Intensity 3/],
    ['', { pow: 18, powers: named('Subjugate'), vassals: [{ name: 'Imp', amount: 2 }] }, /needs Intensity 3/],
    ['shape-shifting', { pow: 24, aspect: 'Bear' }, /up to SIZ 33/],
    ['undeath', { pow: 12, siz: 13 }, /SIZ 12 at most/],
  ])('is pointed out: %s %j', (kind, fields, problem) =>
    expect(problems(fields, kind).join(' ')).toMatch(problem),
  )
})

describe('a mortal', () => {
  it('as a shaman has ranges, limits and a body', () => {
    expect(derivedBy(mortal, sheet({ ...SHAMAN, dex: 14 }))).toMatchObject({
      magicPoints: 12,
      actionPoints: 2,
      initiative: 12,
      bodyActionPoints: 3,
      bodyInitiative: 13,
      spiritCombat: 70,
      spiritDamage: '1d8',
      largestPow: 21,
      spiritsHeld: 9,
      psychicArmour: 3,
      headHitPoints: 5,
      legHitPoints: 5,
      abdomenHitPoints: 6,
      chestHitPoints: 7,
      armHitPoints: 4,
    })
    expect(mortal.reach!(sheet(SHAMAN), DEFAULT_RULES).map(({ metres }) => metres)).toEqual([
      12, 60_000, 70_000,
    ])
    expect(printed(mortal, sheet(SHAMAN))['Converse with spirits']).toMatch(/^1 minute/)
  })

  it.each([
    [40, 12],
    [41, 15],
    [45, 15],
    [50, 15],
    [51, 18],
  ])('with Binding %i%% controls POW %i', (binding, pow) => {
    expect(derivedBy(mortal, sheet({ binding })).largestPow).toBe(pow)
  })

  it('holds a quarter of CHA for each rank, rounded up, and travels only as a shaman', () => {
    const byRank = CULT_RANKS.map((rank) => derivedBy(mortal, sheet({ cha: 13, trance: 50, rank })))
    expect(byRank.map(({ spiritsHeld }) => spiritsHeld)).toEqual([4, 7, 10, 13])
    expect(byRank.map(({ tranceTravel }) => tranceTravel)).toEqual([undefined, undefined, 50, 50])
  })

  it('without Binding fights with Willpower, and hurts with half of it', () => {
    expect(derivedBy(mortal, sheet({ willpower: 41 }))).toMatchObject({
      spiritCombat: 41,
      spiritDamage: '1d4',
    })
    expect(derivedBy(mortal, sheet({ pow: 20 }))).toMatchObject({ spiritCombat: 40, spiritDamage: '1d2' })
    expect(derivedBy(mortal, sheet({ con: 2, siz: 3 })).armHitPoints).toBe(1)
  })

  it('starts Trance and Binding from characteristics', () => {
    const novice = { con: 9, pow: 13, cha: 11, rank: 'Follower' }
    expect(derivedBy(mortal, sheet(novice))).toMatchObject({ tranceBase: 22, bindingBase: 24 })
    expect(mortal.problems(sheet({ ...novice, rank: null, trance: 21 }), DEFAULT_RULES)).toEqual([
      'Trance is below its base of 22%.',
      'Trance and Binding are taught by a cult: choose a rank.',
    ])
  })
})

describe('leaving Mythras', () => {
  it('keeps a disease through a conversion and back', () => {
    const essence = spirit.toEssence(
      sheet({ ...WISP, conditions: named('Fever', 'Nausea') }, 'sickness'),
      DEFAULT_RULES,
    )
    expect(essence).toMatchObject({
      tier: 2,
      kind: 'Sickness',
      characteristics: { pow: 14, int: 10, cha: 11 },
    })
    const back = spirit.fromEssence({ ...essence, characteristics: undefined }, DEFAULT_RULES)
    expect(back).toMatchObject({ kind: 'sickness', fields: { pow: 16, ins: 10, cha: 10 } })
    expect(headings(back.fields, back.kind)).toContain('Disease, Fever, Nausea')
  })

  it('gives Foundry figures that its own formulas turn back into ours', () => {
    const fields = { ins: 10, pow: 15, cha: 12, skills: [{ name: 'Sing', amount: 90 }] }
    const actor = spirit.foundryActor!(
      { name: 'Wisp', biography: '<p>Damp.</p>' },
      sheet(fields),
      DEFAULT_RULES,
    )
    expect(actor).toMatchObject({
      name: 'Wisp',
      type: 'character',
      system: {
        characteristics: { dex: { value: 0 }, int: { value: 10 }, pow: { value: 15 } },
        attributes: { actionPoints: { mod: 3 - 1 }, initiativeBonus: { mod: 11 - 5 } },
        trackedStats: { magicPoints: { value: 15 }, actionPoints: { value: 3 } },
        currentMagicPoints: 15,
        abilitiesDesc: '<p>Intensity 2, Spirit Damage 1d8</p>',
        journal: '<p>Damp.</p>',
      },
      items: [
        {
          name: 'Spectral Combat',
          type: 'professionalSkill',
          system: { primaryChar: 'pow', secondaryChar: 'cha', trainingVal: 50 },
        },
        {
          name: 'Willpower',
          type: 'standardSkill',
          system: { primaryChar: 'pow', secondaryChar: 'pow', trainingVal: 50 },
        },
        { name: 'Sing', system: { primaryChar: 'int', secondaryChar: 'int', trainingVal: 70 } },
      ],
    })
  })
})

it('prints the Willpower that a passion works with', () => {
  const block = printed(spirit, sheet({ ...WISP, powers: named('Passion (Love, Deceit)') }))
  expect(Object.keys(block)).toEqual(expect.arrayContaining(['Love, 78%', 'Deceit']))
})

describe('the limits of a type', () => {
  const withLimits = (type, limits) =>
    kindLimits.defaults.map((row) => (row.type === type ? { ...row, ...limits } : row))
  const house = { [kindLimits.id]: withLimits('Haunt', { least: 2, most: 3, repeats: 'Wither' }) }
  const edited = { ...withHomebrew(), house }

  it('can be changed by the GM', () => {
    const twice = sheet({ ...WISP, powers: named('Wither', 'Wither') }, 'haunt')
    expect(spirit.strengths('haunt', edited).map(({ value }) => value)).toEqual([2, 3])
    expect(spirit.problems(twice, withHomebrew())).toEqual(['Wither can be taken only once.'])
    expect(spirit.problems(twice, edited)).toEqual([])
  })

  it.each([{ least: 4, most: 3 }, { repeats: 'Juggling' }])('refuse %o', (limits) => {
    expect(kindLimits.schema.safeParse(withLimits('Haunt', limits)).success).toBe(false)
  })
})
