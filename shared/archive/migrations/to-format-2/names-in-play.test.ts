import { expect, it } from 'vitest'
import { toFormat2 } from '.'

const homebrew = [
  { id: 'smite', catalogue: 'osr.powers', name: 'Smite' },
  { id: 'ague', catalogue: 'mythras.conditions', name: 'Ague' },
  { id: 'sleep', catalogue: 'mythras.conditions', name: 'Death' },
  { id: 'pox', catalogue: 'runequest.diseases', name: 'Pox' },
]
const spirits = [{ id: 'shade', name: 'Shade' }]

it.each([
  [
    'osr',
    { powers: ['Smite (with (blue) fire)', 'Shape'] },
    {
      powers: [
        { name: 'smite', detail: 'with (blue) fire' },
        { name: 'Shape', detail: '' },
      ],
    },
  ],
  [
    'mythras',
    { conditions: [{ name: 'Ague' }, { name: 'Death' }] },
    { conditions: [{ name: 'ague' }, { name: 'Death' }] },
  ],
  ['runequest', { disease: 'Pox' }, { disease: 'pox' }],
  ['runequest', { disease: 'Shade’s disease' }, { disease: 'spirits/shade' }],
])('stores ids in a bond of %s that held %j', (system, state, migrated) => {
  const bonds = [{ system, spiritId: 'shade', state }]
  expect(toFormat2({ homebrew, spirits, bonds }).bonds[0].state).toEqual(migrated)
})

it('stores ids in immunities', () => {
  const immune = (...diseases) => ({ runequest: { immunities: diseases.map((disease) => ({ disease })) } })
  const mortals = [{ state: immune('Pox', 'Shade’s disease', 'Shakes') }]
  expect(toFormat2({ homebrew, spirits, mortals }).mortals[0].state).toEqual(
    immune('pox', 'spirits/shade', 'Shakes'),
  )
})
