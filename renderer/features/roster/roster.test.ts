import { describe, expect, it } from 'vitest'
import { edited, emptyCampaign, parseRecord } from '@shared/campaign'
import { DEFAULT_RULES } from '@shared/rules'
import { byName } from '@shared/base/text'
import { named, sheet, spiritWith } from '@shared/systems/testing/sheets'
import { builtIn } from '@shared/systems/testing/built-in'
import {
  blankSheet,
  convertedSheet,
  duplicate,
  generatedSheet,
  retagged,
  withOverride,
  withSheet,
  withSheetFirst,
} from './edits'
import { rosterSummary } from './beings'
import { beingFinder, distinct, filterBeings, NO_FILTER, sortBeings } from './list/listing'

const [mythras, veil] = ['mythras', 'veil'].map(builtIn)

const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) => {
  draft.put('locations', { id: 'fen', name: 'Marrow Fen' })
  draft.put('locations', { id: 'chapel', name: 'Drowned Chapel', parentId: 'fen' })
  const spirits = [
    {
      name: 'Sídhe',
      kind: 'fae',
      attitude: 'Hostile',
      locationId: 'chapel',
      sheets: { veil: sheet({ hd: '20' }) },
    },
    { name: 'Wisp 10', kind: 'Fae', tags: ['Light'], secrets: 'Fears bells', locationId: 'fen' },
    {
      name: 'Wisp 2',
      attitude: 'hostile',
      sheets: { mythras: sheet({ pow: 14, powers: named('Demesne') }) },
    },
    {
      name: 'Brute',
      id: 'brute',
      state: { veil: { spent: 1 } },
      sheets: { veil: sheet({ hd: '1', hp: 50 }) },
    },
  ]
  for (const spirit of spirits) draft.put('spirits', spirit)
})
const all = [...campaign.spirits.values()]
const names = (beings) => beings.map(({ name }) => name)

describe('listing', () => {
  it.each([
    [{ search: 'SIDHE' }, ['Sídhe']],
    [{ search: 'bells wisp' }, ['Wisp 10']],
    [{ search: 'drowned' }, ['Sídhe']],
    [{ search: 'demesne' }, ['Wisp 2']],
    [{ kind: 'Fae' }, ['Sídhe', 'Wisp 10']],
    [{ kind: 'Fae', attitude: 'hostile' }, ['Sídhe']],
    [{ tag: 'light' }, ['Wisp 10']],
    [{ locationId: 'fen' }, ['Sídhe', 'Wisp 10']],
    [{ locationId: 'chapel' }, ['Sídhe']],
    [{ sheet: 'veil' }, ['Sídhe', 'Brute']],
    [{ sheet: 'none' }, ['Wisp 10']],
    [{ sheet: 'illegal', search: 'r' }, ['Brute']],
  ])('filters by %j', ({ search = '', ...filter }, expected) => {
    const filtered = filterBeings(all, { ...NO_FILTER, ...filter }, campaign, DEFAULT_RULES)
    expect(names(beingFinder(filtered, campaign, DEFAULT_RULES)(search))).toEqual(expected)
  })

  it.each([
    ['name', false, ['Brute', 'Sídhe', 'Wisp 2', 'Wisp 10']],
    ['strength', false, ['Brute', 'Wisp 2', 'Sídhe', 'Wisp 10']],
    ['strength', true, ['Sídhe', 'Wisp 2', 'Brute', 'Wisp 10']],
    ['place', true, ['Wisp 10', 'Sídhe', 'Brute', 'Wisp 2']],
  ])('sorts by %s (descending: %s), with blanks last', (key, descending, expected) => {
    expect(names(sortBeings(all.toSorted(byName), { key, descending }, campaign, DEFAULT_RULES))).toEqual(
      expected,
    )
  })

  it('sums a spirit up by its sheet in a system in use, and by its own kind where that differs', () => {
    const spirit = spiritWith({ mythras: sheet({ pow: 14 }, 'haunt'), veil: sheet({ hd: '4' }, 'ghost') })
    expect(rosterSummary({ ...spirit, kind: 'haunt' }, [mythras, veil], DEFAULT_RULES)).toBe(
      'Haunt, Intensity 2',
    )
    expect(rosterSummary({ ...spirit, kind: 'haunt' }, [veil], DEFAULT_RULES)).toBe('Haunt · Ghost, 4 HD')
  })

  it.each([
    ['5e', { size: 'Medium', hitDice: '10d8' }, 'Ghost, Medium, 10 HD'],
    ['pf2e', { level: 4 }, 'Ghost, Level 4'],
    ['percentile', {}, 'Ghost'],
  ])('says how strong a spirit of %s is, if its sheet does', (id, fields, summary) => {
    const spirit = spiritWith({ [id]: sheet(fields, 'ghost') })
    expect(rosterSummary({ ...spirit, kind: 'ghost' }, [], DEFAULT_RULES)).toBe(summary)
  })

  it('offers each value once, whatever its case', () => {
    expect(distinct(['fen', '', 'Bog', 'Fen'])).toEqual(['Bog', 'Fen'])
  })
})

describe('edits', () => {
  it('duplicates the sheets but not what play has spent', () => {
    const brute = campaign.spirits.get('brute')
    const copy = [...edited(campaign, (draft) => duplicate(draft, brute)).spirits.values()].at(-1)
    expect(copy).toMatchObject({ name: 'Brute (copy)', sheets: brute.sheets })
    expect(copy.state).toEqual({})
  })

  it('duplicates a spirit whose name is as long as names get', () => {
    const long = parseRecord('spirits', { id: 'long', name: 'a'.repeat(300) })
    expect(edited(campaign, (draft) => duplicate(draft, long)).spirits.size).toBe(5)
  })

  it('lets the kind follow the main sheet, unless the GM worded it', () => {
    const kindAfter = (kind) =>
      withSheet(
        { ...spiritWith({ mythras: sheet({}, 'haunt') }), kind },
        mythras,
        sheet({}, 'wraith'),
        DEFAULT_RULES,
      ).kind
    expect(['', 'Haunt', 'Miller’s ghost'].map(kindAfter)).toEqual(['Wraith', 'Wraith', 'Miller’s ghost'])
  })

  it('starts blank and rolled sheets from the spirit’s kind', () => {
    const spirit = { ...spiritWith({}), kind: 'Wraith' }
    expect(blankSheet(spirit, mythras, DEFAULT_RULES)).toEqual(sheet({}, 'wraith'))
    expect(generatedSheet(spirit, mythras, DEFAULT_RULES).kind).toBe('wraith')
  })

  it('converts again over a sheet, and marks it until it is edited', () => {
    const spirit = spiritWith({ veil: sheet({ hd: '9' }), mythras: sheet({ pow: 14 }) })
    const converted = convertedSheet(spirit, veil, DEFAULT_RULES)
    expect(converted).toMatchObject({ fields: { hd: '4' }, convertedFrom: 'mythras' })
    const overridden = withOverride(converted, 'veilBonus', 0)
    expect(overridden).toMatchObject({ overrides: { veilBonus: 0 }, convertedFrom: null })
    expect(withOverride(overridden, 'veilBonus', null).overrides).toEqual({})
    expect(Object.keys(withSheetFirst(spirit, mythras, spirit.sheets.mythras).sheets)).toEqual([
      'mythras',
      'veil',
    ])
  })

  it('changes only the tags that the GM added or removed', () => {
    expect(retagged(['own', 'old'], ['old', 'theirs'], ['theirs', 'new'])).toEqual(['own', 'new'])
  })
})
