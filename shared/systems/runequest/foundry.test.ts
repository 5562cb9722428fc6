import { expect, it } from 'vitest'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { sheet } from '../testing/sheets'
import { runequest } from '.'

const actor = (fields, kind = '') =>
  runequest.spirit.foundryActor(
    { name: 'Ford Ghost', biography: '<p>Drowned.</p>' },
    sheet(fields, kind),
    rules,
  )

it('writes a bodiless character whose Spirit Combat the combat tab can find', () => {
  expect(actor({ pow: 17, int: 9, cha: 10, runes: [{ name: 'water', amount: 60 }] }, 'ghost')).toMatchObject({
    type: 'character',
    _stats: { coreVersion: '12.331', systemId: 'rqg' },
    system: {
      characteristics: { size: { value: null }, intelligence: { value: 9 }, power: { value: 17 } },
      attributes: { magicPoints: { value: 17 }, isCreature: true, move: { fly: { value: 17 } } },
      background: { species: 'Ghost', biography: '<p>Drowned.</p>' },
    },
    items: [
      {
        flags: { rqg: { documentRqidFlags: { id: 'i.skill.spirit-combat' } } },
        system: { baseChance: 20, gainedChance: 50 },
      },
      { name: 'Spirit', type: 'rune' },
      { name: 'Water', system: { chance: 60, runeType: { type: 'element' } } },
    ],
  })
})

it('gives each Rune the id that the sheet sorts it by, and no two the same first word', () => {
  const runes = ['Death', 'Fire', 'Man', 'Sea Mist', 'Sea Ice', '龍'].map((name) => ({ name }))
  expect(actor({ runes }).items.map(({ flags }) => flags.rqg.documentRqidFlags.id)).toEqual(
    [
      'spirit-form',
      'death-power',
      'fire-element',
      'man-form',
      'seamist-condition',
      'seaice-condition',
      'rune6-condition',
    ].map((id) => `i.rune.${id}`),
  )
})

it('never writes a negative gained chance', () => {
  expect(actor({ pow: 2 }).items[0].system).toMatchObject({ baseChance: 10, gainedChance: 0 })
})
