import { describe, expect, it } from 'vitest'
import { FIELD_TYPES } from '@shared/campaign'
import { DEFAULT_RULES as rules, freePick, newSheet } from '@shared/rules'
import {
  addField,
  blankSystem,
  changeField,
  copyOfSystem,
  newKey,
  problemsOf,
  removeField,
  renameChoice,
  restoreField,
  shownFormula,
  storedFormula,
  systemFrom,
} from '.'
import { compiledOf } from './compiled'
import { generateFields } from './generate'
import { bogle, figuresIn, HEDGE } from './testing/hedge'

const FIGURES = { bonus: 3, guard: 12, guile: 'Sly' }
const formulaOf = (definition, key) => definition.spirit.fields.find((field) => field.key === key).formula

describe('editing a system', () => {
  it('starts from one that works, or from a copy with catalogues of its own', () => {
    const blank = blankSystem('new', 'New')
    expect(problemsOf(blank)).toEqual([])
    expect(systemFrom(blank).spirit.toEssence(newSheet('', { level: 3 }), rules).tier).toBe(3)
    expect(systemFrom(copyOfSystem(HEDGE, 'copy', 'Copy')).spirit.powers.id).toBe('copy.powers')
  })

  it.each([
    ['Brawn', 'Brawn'],
    ['Raw Power', '[Raw Power]'],
    ['Größe', 'Größe'],
    ['d20', '[d20]'],
    ['or', '[or]'],
    ['strength', '[strength]'],
    ['Cunning', 'might'],
    ['', 'might'],
    ['A [b]', 'might'],
  ])('renames a field to “%s”, and formulas follow', (label, shown) => {
    const renamed = changeField(HEDGE, 'spirit', 'might', { label })
    expect(shownFormula(renamed, 'spirit', formulaOf(renamed, 'bonus'))).toBe(`floor(${shown} / 3)`)
    expect(storedFormula(renamed, 'spirit', `floor(${shown} / 3)`)).toBe('floor(might / 3)')
    expect(figuresIn(renamed, bogle())).toEqual(FIGURES)
  })

  it('lets a formula wait for its field, and then follow it', () => {
    const waiting = addField(HEDGE, 'spirit', { label: 'Twice', type: 'figure', formula: '[Old Age] * 2' })
    const named = changeField(addField(waiting, 'spirit', { label: 'Years' }), 'spirit', 'years', {
      label: 'Old Age',
    })
    const renamed = changeField(named, 'spirit', 'years', { label: 'Winters' })
    expect(figuresIn(renamed, bogle({ years: 4 })).twice).toBe(8)
  })

  it('renames a choice without changing a sheet or a figure', () => {
    const renamed = renameChoice(HEDGE, 'spirit', 'size', 'l', 'Hulking')
    expect(systemFrom(renamed).spirit.statblock(bogle(), rules).subtitle).toBe('Bogle, Hulking')
    expect(figuresIn(renamed, bogle())).toEqual(FIGURES)
  })

  it.each([
    ['renamed', renameChoice(HEDGE, 'spirit', 'size', 'l', 'Hulking')],
    [
      'worth the same number as another',
      changeField(HEDGE, 'spirit', 'size', {
        options: [
          { key: 's', label: 'Small', value: '2' },
          { key: 'l', label: 'Hulking', value: '2' },
        ],
      }),
    ],
  ])('knows a choice by the name that it shows, once it is %s', (_, definition) => {
    const reach = { key: 'reach', label: 'Reach', rows: [{ when: 'Hulking', value: '7' }] }
    const worked = (formula, size) =>
      figuresIn(
        addField({ ...definition, tables: [reach] }, 'spirit', { label: 'Bulk', type: 'figure', formula }),
        bogle({ size }),
      ).bulk
    for (const formula of ['if(size = "Hulking", 9, 2)', 'if("hulking" != size, 2, 9)'])
      expect([worked(formula, 'l'), worked(formula, 's')]).toEqual([9, 2])
    expect([worked('reach(size)', 'l'), worked('reach(size)', 's')]).toEqual([7, null])

    const generating = changeField(definition, 'spirit', 'size', { from: '"Hulking"' })
    expect(generateFields(compiledOf(generating).spirit, { strength: 1 }).size).toBe('l')
  })

  it('keeps a renamed choice equal to its namesake in another field', () => {
    const options = [{ key: 'f', label: 'Fire', value: '' }]
    const definition = [
      { label: 'Element', type: 'choice', options } as const,
      { label: 'Home', type: 'choice', options } as const,
      { label: 'Ease', type: 'figure', formula: 'if(element = home, 9, 2)' } as const,
    ].reduce((soFar, field) => addField(soFar, 'spirit', field), HEDGE)
    const renamed = renameChoice(definition, 'spirit', 'element', 'f', 'Flame')
    expect(figuresIn(renamed, bogle({ element: 'f', home: 'f' })).ease).toBe(9)
  })

  describe('a renamed choice that is worth a number', () => {
    const options = [
      { key: 's', label: 'Small', value: '' },
      { key: 'l', label: 'Large', value: '3' },
    ]
    const worth = changeField(HEDGE, 'spirit', 'size', {
      options,
      from: 'if(strength > 2, "Large", "Small")',
    })
    const withBulk = (formula) =>
      addField(addField(worth, 'spirit', { label: 'Hoard', type: 'text' }), 'spirit', {
        label: 'Bulk',
        type: 'figure',
        formula,
      })
    const renamed = (definition, label = 'Hulking') => renameChoice(definition, 'spirit', 'size', 'l', label)

    it.each([
      ['if(Size = "Large", 9, 2)', 9],
      ['if("large" <> size, 2, 9) + size', 12],
      ['if(size = "Large" and hoard = "Large", 9, 2)', 9],
      ['bySize(size) + bySize(hoard)', -2],
      ['if(size = "Large", "Large", "Slight")', 'Large'],
    ])('leaves %s at %s', (formula, bulk) => {
      for (const label of ['Hulking', 'Giant’s', '9" tall']) {
        const figures = figuresIn(renamed(withBulk(formula), label), bogle({ hoard: 'Large' }))
        expect(figures).toEqual({ ...FIGURES, bulk })
      }
    })

    it('is still what a table’s results mean, however often it is renamed', () => {
      const rows = [
        { when: '0', value: 'Small' },
        { when: '3', value: 'Large' },
      ]
      const tables = [...HEDGE.tables, { key: 'usual', label: 'Usual', rows }]
      for (const formula of ['if(size = usual(5), 9, 2)', 'if(usual(might) <> size, 2, 9)']) {
        const before = changeField({ ...withBulk(formula), tables }, 'spirit', 'size', {
          options: [{ key: 'm', label: 'Middling', value: '2' }, ...options],
          from: 'usual(strength)',
        })
        for (const definition of [before, renamed(before), renamed(renamed(before), 'Vast')]) {
          expect(['l', 's', 'm'].map((size) => figuresIn(definition, bogle({ size })).bulk)).toEqual([
            9, 2, 2,
          ])
          expect(generateFields(compiledOf(definition).spirit, { strength: 3 }).size).toBe('l')
        }
      }
    })

    it('renames its row, and is still generated', () => {
      expect(renamed(worth).tables[0].rows.map(({ when }) => when)).toEqual(['Small', 'Hulking'])
      expect(generateFields(compiledOf(renamed(worth)).spirit, { strength: 3 }).size).toBe('l')
    })
  })

  it('says when a field comes back under a name that another has taken', () => {
    const replaced = addField(removeField(HEDGE, 'spirit', 'might'), 'spirit', { label: 'might' })
    const clash = { path: 'spirit.fields.might2.label', message: 'Another is already called “might”.' }
    expect(problemsOf(replaced)).not.toContainEqual(clash)
    expect(problemsOf(restoreField(replaced, 'spirit', 'might'))).toEqual([clash])
  })

  it('keeps a removed field’s values, gives them to no other, and restores them', () => {
    const removed = addField(removeField(HEDGE, 'spirit', 'might'), 'spirit', { label: 'Might' })
    expect(systemFrom(removed).spirit.schema.parse(bogle().fields)).toMatchObject({ might: 10, might2: null })
    expect(problemsOf(removed)).toContainEqual({
      path: 'spirit.fields.bonus.formula',
      message: '“Might” has been removed. Restore it, or do without it.',
    })
    expect(figuresIn(restoreField(removed, 'spirit', 'might'), bogle())).toEqual(FIGURES)
  })

  it.each(FIELD_TYPES.filter((type) => type !== 'figure'))(
    'shows every value once its field is a %s',
    (type) => {
      const sheet = bogle({ skills: [freePick('Hide', 'in hedges')] })
      const changed = ['might', 'size', 'body', 'skills'].reduce(
        (soFar, key) => changeField(soFar, 'spirit', key, { type }),
        HEDGE,
      )
      const { schema, statblock } = systemFrom(changed).spirit
      for (const fields of [sheet.fields, schema.parse(sheet.fields)]) {
        const { subtitle, characteristics, rows } = statblock({ ...sheet, fields }, rules)
        expect([subtitle, characteristics[0].value.split(' ')[0]]).toEqual(['Bogle, Large', '10'])
        expect(rows.map(({ value }) => value)).toEqual(expect.arrayContaining(['7d8+3', 'Hide (in hedges)']))
      }
    },
  )

  it('points out a value that its field no longer takes, in an input that shows it', () => {
    const { spirit } = systemFrom(changeField(HEDGE, 'spirit', 'body', { type: 'number' }))
    expect(spirit.problems(bogle(), rules)).toEqual(['Body is “7d8+3”, which is not a number.'])
    expect(spirit.form(bogle(), rules).find(({ key }) => key === 'body').type).toBe('text')
  })

  it('makes keys that are valid, unused and hold no secret', () => {
    const labels = ['Hit Points', '2nd wind', '力', 'Name', 'Constructor', 'Bane %%silver%%', 'Might']
    expect(labels.map((label) => newKey(label, ['might']))).toEqual([
      'hitPoints',
      'ndWind',
      'field',
      'name2',
      'constructor2',
      'bane',
      'might2',
    ])
  })
})
