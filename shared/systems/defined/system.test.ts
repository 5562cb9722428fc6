import { range } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { DEFAULT_RULES as rules, freePick, newSheet, rulesOf } from '@shared/rules'
import { checkCampaignRules, sheetIn, veilProfileOf } from '..'
import { builtIn } from '../testing/built-in'
import { addField, changeField, defineSystem, definitionForPlayers, problemsOf, systemFrom } from '.'
import { bogle, figuresIn, HEDGE } from './testing/hedge'

const { spirit } = systemFrom(HEDGE)

function holding(sheets, definition = HEDGE) {
  const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) => {
    draft.put('systems', definition)
    draft.put('spirits', { id: 'wisp', name: 'Wisp', sheets })
  })
  checkCampaignRules(campaign)
  return { wisp: campaign.spirits.get('wisp'), own: rulesOf(campaign) }
}

describe('a defined system', () => {
  it('explains a figure, and lets an override flow on', () => {
    expect(problemsOf(HEDGE)).toEqual([])
    const guard = spirit.derive(bogle(), rules).find(({ key }) => key === 'guard')
    expect(guard.steps.map(({ label, value }) => [label, value])).toEqual([
      ['Bonus', 3],
      ['Size', 'Large'],
      ['10 + Bonus + [By size](Size)', 12],
    ])
    expect(figuresIn(HEDGE, { ...bogle(), overrides: { bonus: 7 } }).guard).toBe(16)
    expect(spirit.derive(bogle({ might: null }), rules).find(({ key }) => key === 'guard').blanks).toEqual([
      'might',
    ])
  })

  it('says what is wrong with its pools, rolls, tables, ranges and strength', () => {
    const broken = defineSystem({
      id: 'broken',
      name: 'Broken',
      mortal: {
        fields: [
          { key: 'a', from: 'b' },
          { key: 'b', from: 'a', min: 2, max: 1 },
        ],
        pools: [{ key: 'pool', formula: '1d6' }],
        rolls: [
          { key: 'none' },
          { key: 'mixed', type: 'successes', dice: '2d6 + 1', degrees: [{ formula: 'x' }] },
        ],
      },
      tables: [{ key: 'twice', rows: [{ when: '1-3' }, { when: '1' }] }],
    })
    expect(problemsOf(broken).map(({ path }) => path.replace('mortal.', ''))).toEqual([
      'strength.tier',
      'fields.a.from',
      'fields.b.from',
      'fields.b.max',
      'pools.pool.formula',
      'rolls.none.dice',
      'rolls.mixed.dice',
      'rolls.mixed.degrees.0.formula',
      'tables.twice.rows',
    ])
  })

  it('lists figures in the GM’s order, though one reads a later one', () => {
    expect(Object.keys(figuresIn(HEDGE, bogle()))).toEqual(['guard', 'bonus', 'guile'])
  })

  it('keeps an override when the formula becomes one of dice', () => {
    const changed = changeField(HEDGE, 'spirit', 'guile', { formula: '1d6 + cunning' })
    const sheet = { ...bogle(), overrides: { guile: 'Very sly' } }
    holding({ hedge: sheet }, changed)
    expect(figuresIn(changed, sheet).guile).toBe('Very sly')
  })

  it('lays out a statblock, with what follows from a secret among the secrets', () => {
    const fields = {
      skills: [{ name: 'Hide', amount: 40 }],
      powers: [freePick('Chill'), freePick('Wail', 'Only at dusk.')],
    }
    const { subtitle, characteristics, rows, sections } = spirit.statblock(bogle(fields), rules)
    expect([
      subtitle,
      ...[...characteristics, ...rows].map(({ label, value }) => `${label} ${value}`),
    ]).toEqual(['Bogle, Large', 'Might 10 (+3)', 'Guard Score 12', 'Body 7d8+3', 'Skills Hide 40%'])
    expect(
      sections.map(({ title, secret, entries }) => [
        title,
        secret,
        ...entries.map(({ name, text }) => `${name}: ${text}`),
      ]),
    ).toEqual([
      ['Gifts', false, 'Chill: Frost follows it.', 'Wail: Only at dusk.'],
      ['Behind the screen', true, 'Cunning: 13'],
      ['For the GM', true, 'Guile: Sly'],
    ])
  })

  it('gives players the same open statblock, and no trace of the rest', () => {
    const whole = addField(HEDGE, 'spirit', { label: 'Tell', type: 'text', shownIf: 'guile = "Sly"' })
    const fields = {
      tricks: [freePick('Wail')],
      powers: [freePick('Chill')],
      tell: 'Twitch',
      gone: 'Old secret',
    }
    const sheet = { ...bogle(fields), overrides: { guile: 'Sly', guard: 20 } }
    const open = systemFrom(whole).spirit.forPlayers(sheet)
    const definition = definitionForPlayers(whole, [open])
    const seen = JSON.stringify([definition, open, spirit.toEssence(sheet, rules)])
    expect(seen).not.toMatch(/cunning|guile|sly|trick|wail|twitch|old secret|screen/i)
    const { sections, ...rest } = systemFrom(whole).spirit.statblock(sheet, rules)
    expect(systemFrom(definition).spirit.statblock(open, rules)).toEqual({
      ...rest,
      sections: sections.filter(({ secret }) => !secret),
    })
  })

  it('keeps a field secret when its section is gone', () => {
    const definition = { ...HEDGE, spirit: { ...HEDGE.spirit, sections: [] } }
    expect(systemFrom(definition).spirit.forPlayers(bogle()).fields).not.toHaveProperty('cunning')
  })

  it('generates across each range, and fits the rest to what is locked', () => {
    const generate = (seed, locked = {}) =>
      spirit.generate({ kind: 'bogle', strength: 2, locked }, seeded(seed), rules)
    const sheets = range(40).map((seed) => generate(seed))
    const valuesOf = (key) => [...new Set(sheets.map(({ fields }) => fields[key]))].sort()
    expect([valuesOf('might'), valuesOf('size'), valuesOf('body')]).toEqual([
      [6, 7, 8],
      ['l', 's'],
      ['5d8+2'],
    ])
    expect(sheets.flatMap((sheet) => spirit.problems(sheet, rules))).toEqual([])
    expect(generate(1, { might: 18 }).fields).toMatchObject({
      might: 18,
      body: '5d8+6',
      powers: [expect.anything()],
    })
  })

  it('makes Veil Checks with its very Hit Dice', () => {
    const { wisp, own } = holding({ hedge: bogle({ body: '15d8' }) })
    expect(sheetIn(wisp, builtIn('veil'), own).fields.hd).toBe('15')
    expect(veilProfileOf(wisp, own).bonus).toBe(7)
  })

  it.each(range(6))('takes in a spirit of tier %i at that tier, with its powers', (tier) => {
    const { wisp, own } = holding({
      veil: newSheet('', { hd: String(tier * 2 || 1), powers: [freePick('Gnaw')] }),
    })
    const essence = spirit.toEssence(sheetIn(wisp, systemFrom(HEDGE), own), own)
    expect(essence).toMatchObject({ tier, powers: [{ name: 'Gnaw' }] })
  })
})
