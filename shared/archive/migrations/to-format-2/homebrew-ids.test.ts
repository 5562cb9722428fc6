import { expect, it } from 'vitest'
import { homebrewIds } from './homebrew-ids'

const homebrew = [
  {
    id: 'a',
    catalogue: 'mythras.abilities',
    name: 'Hoar frost',
    fields: { figures: 'Far reach: POW m; Lurk: 50%' },
  },
  { id: 'k', catalogue: 'mythras.kinds', name: 'Bog imp', fields: { innate: ['Hoar frost', 'eternal'] } },
  { id: 'h', catalogue: 'mythras.kinds', name: 'Haunt' },
  { id: 'v', catalogue: 'mythras.kinds', name: 'Wraith (variant)' },
  { id: 's', catalogue: 'rip.spells', name: 'Curdle' },
]
const migrated = (spirit) => homebrewIds({ homebrew, spirits: [spirit] }).spirits[0]

it('stores ids for the names of homebrew, and moves overrides under them', () => {
  const overrides = { hoarFrostFarReach: 7, lurk: 60, willpower: 90 }
  expect(
    migrated({ kind: 'Bog Imp', sheets: { mythras: { kind: 'bog imp spirit', fields: {}, overrides } } }),
  ).toEqual({
    kind: 'k',
    sheets: { mythras: { kind: 'k', fields: {}, overrides: { 'a/farReach': 7, lurk: 60, willpower: 90 } } },
  })
})

it.each([
  [
    { name: 'hoar frost', entryId: null },
    { name: 'hoar frost', entryId: 'a' },
  ],
  [{ name: 'Hoar frost (ponds)' }, { name: 'Hoar frost', entryId: 'a', detail: 'ponds' }],
  [
    { name: 'Deleted', entryId: 'Deleted' },
    { name: 'Deleted', entryId: null },
  ],
  [
    { name: 'Wither', entryId: 'wither' },
    { name: 'Wither', entryId: 'wither' },
  ],
  [
    { name: 'Curdle', entryId: null },
    { name: 'Curdle', entryId: null },
  ],
])('turns the ability %j into %j', (before, after) => {
  expect(
    migrated({ sheets: { mythras: { fields: { powers: [before] } } } }).sheets.mythras.fields.powers,
  ).toEqual([after])
})

it('leaves a built-in kind that won over its homebrew namesake', () => {
  const spirit = { kind: 'Haunt', sheets: { mythras: { kind: 'haunt' } } }
  expect(migrated(spirit)).toEqual(spirit)
})

it('links homebrew to homebrew, a copy to its original, and a flashback to its spell', () => {
  const entries = homebrewIds({ homebrew }).homebrew
  expect(entries[1].fields.innate).toEqual(['a', 'eternal'])
  expect(entries.map(({ basedOn }) => basedOn)).toEqual([
    undefined,
    undefined,
    undefined,
    'wraith',
    undefined,
  ])
  const locks = [{ spell: 'Curdle' }, { spell: 'Light' }, { spell: null }]
  expect(migrated({ state: { rip: { locks } } }).state.rip.locks).toEqual([{ spell: 's' }, ...locks.slice(1)])
})

it('leaves what is malformed for validation to refuse', () => {
  const spirits = [
    7,
    { sheets: 3 },
    { sheets: { mythras: { fields: { powers: [null, 2] }, overrides: [] } } },
  ]
  expect(homebrewIds({ homebrew: [...homebrew, null], spirits }).spirits).toEqual(spirits)
})

it('moves particulars that name homebrew from beside their ability to its list', () => {
  const own = ['Luck', 'Hit Points'].map((name) => ({
    id: `own ${name}`,
    catalogue: 'mythras.effects',
    name,
  }))
  const powers = [{ name: 'Bless (luck, Swim)' }, { entryId: 'curse', name: 'Curse', detail: 'Hit Points' }]
  const [spirit] = homebrewIds({
    homebrew: own,
    spirits: [{ sheets: { mythras: { fields: { powers } } } }],
  }).spirits
  expect(spirit.sheets.mythras.fields).toMatchObject({
    powers: [{ entryId: 'bless', name: 'Bless', detail: '' }, powers[1]],
    blessings: [{ entryId: 'own Luck' }, { entryId: null, name: 'Swim' }],
  })
})
