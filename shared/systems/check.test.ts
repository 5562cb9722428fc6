import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { edited, emptyCampaign, parseRecord } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { generateSpirits } from './generate'
import { DEFAULT_RULES, rulesOf } from '@shared/rules'
import { checkCampaignRules, checkRules, HOUSE_TABLES, statblockOf, BUILT_IN_SYSTEMS, tierTable } from '.'
import { sheet, spiritWith } from './testing/sheets'

const blank = emptyCampaign({ name: 'Test' })

describe('checkRules', () => {
  it('names the sheet, the spirit and the field', () => {
    expect(() =>
      checkRules('spirits', spiritWith({ mythras: sheet({ pow: 'strong' }) }), DEFAULT_RULES),
    ).toThrow('In the Mythras sheet of the spirit “Wisp”: pow must be a number.')
  })

  it('holds a mortal to the schema for mortals', () => {
    const sheets = { mythras: sheet({ binding: 'good' }) }
    expect(() =>
      checkRules('mortals', parseRecord('mortals', { id: 'a', name: 'Ann', sheets }), DEFAULT_RULES),
    ).toThrow('binding')
  })

  it('refuses an override of dice that cannot be rolled', () => {
    const overridden = (spiritDamage) => spiritWith({ mythras: sheet({}, '', { spiritDamage }) })
    expect(() => checkRules('spirits', overridden('lots'), DEFAULT_RULES)).toThrow(
      '“lots” is not a dice expression',
    )
    expect(() => checkRules('spirits', overridden('2d6'), DEFAULT_RULES)).not.toThrow()
    // Format 1 could store this, though its odds are too many to list.
    expect(() => checkRules('spirits', overridden('100d66'), DEFAULT_RULES)).not.toThrow()
  })

  it('refuses bad homebrew and bad house tables anywhere in a campaign', () => {
    const homebrew = { catalogue: 'veil.kinds', name: 'Imp', fields: { chimera: 3 } }
    expect(() => checkCampaignRules(edited(blank, (draft) => draft.put('homebrew', homebrew)))).toThrow(
      'In the homebrew entry “Imp”: chimera',
    )
    for (const { id, title } of [tierTable, { id: 'veil.activities', title: 'Veil DC by human activity' }])
      expect(() => checkCampaignRules(emptyCampaign({ name: 'Test', house: { [id]: [{}] } }))).toThrow(title)
  })

  it('refuses play state that its system could not read, on a being, a bond or the scene', () => {
    const spirit = { id: 'wisp', name: 'Wisp', state: { veil: { checksUsed: 'two' } } }
    const tie = { id: 'b', spiritId: 'wisp', mortalId: 'ann', since: 0 }
    const bond = { ...tie, kind: 'possession', system: 'mythras', state: { form: 'Sly' } }
    const settings = { name: 'Test', scene: { state: { runequest: { fights: 1 } } } }
    const checking = (table, record) => () => checkRules(table, parseRecord(table, record), DEFAULT_RULES)
    expect(checking('spirits', spirit)).toThrow('for the spirit “Wisp”: checksUsed must be a number')
    expect(checking('bonds', bond)).toThrow('In a Mythras possession: form must be one of')
    expect(checking('settings', settings)).toThrow('for the scene: fights')
  })

  it('lets through the data of a system that it does not know', () => {
    expect(() =>
      checkRules('spirits', spiritWith({ sixth: sheet({ pow: 'strong' }) }), DEFAULT_RULES),
    ).not.toThrow()
  })

  it('knows each house table by an id of its own', () => {
    expect(new Set(HOUSE_TABLES.map(({ id }) => id)).size).toBe(HOUSE_TABLES.length)
  })
})

describe('whatever passes can be shown', () => {
  const NUMBERS = [0, 1, -1, 0.5, 7, 99, 999, -1e6, 1e6]
  const TEXTS = ['', ' ', 'strong', '1d6', '100d1000', '-1d4', '3+1', 'constructor']

  /** Values that a GM could type into a field. */
  function valuesFor(field) {
    if (field.type === 'number') return [null, ...NUMBERS]
    if (field.type === 'flag') return [true, false]
    if (field.type === 'choice') return [null, 'gone', ...field.options.slice(0, 6).map(({ value }) => value)]
    if (field.type === 'choices') return [[], ['gone'], field.options.map(({ value }) => value)]
    if (field.type !== 'picks') return [null, ...TEXTS]
    return [[], ...NUMBERS.map((amount) => [{ entryId: 'gone', name: 'constructor', detail: '', amount }])]
  }

  /** Runs `show` on the campaign after an edit, unless the edit is refused. Returns whether it ran. */
  function ifAccepted(label, edit, show) {
    let campaign
    try {
      campaign = edited(blank, edit)
      checkCampaignRules(campaign)
    } catch (error) {
      expect(error, label).toBeInstanceOf(InputError)
      return false
    }
    expect(() => show(campaign), label).not.toThrow()
    return true
  }

  function showSheet(sheetRules, shown, rules) {
    sheetRules.form(shown, rules)
    sheetRules.problems(shown, rules)
    sheetRules.reach?.(shown, rules)
    expect(JSON.stringify(sheetRules.statblock(shown, rules))).not.toMatch(/NaN|undefined/)
  }

  function showSpirit(campaign, spirit, system) {
    showSheet(system.spirit, spirit.sheets[system.id], rulesOf(campaign))
    for (const target of BUILT_IN_SYSTEMS) statblockOf(campaign, spirit, target)
  }

  const spiritsOf = (system, count) =>
    generateSpirits({ seed: 'check', system }, count, DEFAULT_RULES).map((spirit) =>
      parseRecord('spirits', { id: 'a', ...spirit }),
    )

  describe.each(BUILT_IN_SYSTEMS)('$name', (system) => {
    it.each(['spirits', 'mortals'])('sheets and overrides of %s', (table) => {
      const sheetRules = table === 'spirits' ? system.spirit : system.mortal
      const starts =
        table === 'spirits' ? spiritsOf(system, 30).map(({ sheets }) => sheets[system.id]) : [sheet()]
      const some = (pairs) =>
        fc.array(fc.constantFrom(...pairs), { maxLength: 4 }).map((chosen) => Object.fromEntries(chosen))
      const fields = sheetRules
        .form(null, DEFAULT_RULES)
        .flatMap((field) => valuesFor(field).map((value) => [field.key, value]))
      const overrides = starts
        .flatMap((start) => sheetRules.derive(start, DEFAULT_RULES))
        .flatMap(({ key, type }) => (type === 'number' ? NUMBERS : TEXTS).map((value) => [key, value]))
      let accepted = 0
      fc.assert(
        fc.property(
          fc.constantFrom(...starts),
          some(fields),
          some([['gone', 1], ...overrides]),
          (start, typed, overrides) => {
            const changed = { ...start, fields: { ...start.fields, ...typed }, overrides }
            const edit = (draft) => draft.put(table, { id: 'a', name: 'A', sheets: { [system.id]: changed } })
            const show = (campaign) =>
              table === 'spirits'
                ? showSpirit(campaign, campaign.spirits.get('a'), system)
                : showSheet(sheetRules, changed, DEFAULT_RULES)
            accepted += ifAccepted(JSON.stringify(changed), edit, show)
          },
        ),
        { numRuns: 400 },
      )
      expect(accepted).toBeGreaterThan(50)
    })

    it('house tables', () => {
      const spirits = spiritsOf(system, 6)
      for (const table of [...system.houseTables, tierTable])
        for (const column of table.columns.filter(({ key }) => key !== table.heading))
          for (const value of valuesFor(column)) {
            const rows = table.defaults.map((row) => ({ ...row, [column.key]: value }))
            ifAccepted(
              `${table.id} ${column.key} ${value}`,
              (draft) => draft.updateSettings({ house: { [table.id]: rows } }),
              (campaign) => spirits.forEach((spirit) => showSpirit(campaign, spirit, system)),
            )
          }
    })

    it('homebrew, on a spirit that uses it', () => {
      const [spirit] = spiritsOf(system, 1)
      const own = spirit.sheets[system.id]
      for (const catalogue of system.catalogues) {
        const pick = [{ entryId: 'own', name: 'Own', detail: '', amount: null }]
        const held = { picks: pick, choices: ['own'] }
        const holders = system.spirit
          .form(null, DEFAULT_RULES)
          .filter((field) => field.catalogue === catalogue.id)
        const fields = {
          ...own.fields,
          ...Object.fromEntries(holders.map(({ key, type }) => [key, held[type] ?? 'own'])),
        }
        const kind = catalogue === system.spirit.kinds ? 'own' : own.kind
        const user = { ...spirit, sheets: { [system.id]: { ...own, kind, fields } } }
        const use = (entry) =>
          ifAccepted(
            `${catalogue.id} ${JSON.stringify(entry)}`,
            (draft) =>
              draft.put('homebrew', { id: 'own', catalogue: catalogue.id, name: 'Own', fields: entry }),
            (campaign) => showSpirit(campaign, user, system),
          )
        expect(use({}), `an empty entry in ${catalogue.id}`).toBe(true)
        for (const field of catalogue.form(DEFAULT_RULES))
          for (const value of valuesFor(field)) use({ [field.key]: value })
      }
    })
  })
})
