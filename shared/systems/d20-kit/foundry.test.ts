import { expect, it } from 'vitest'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { osr } from '../osr'
import { named, sheet } from '../testing/sheets'
import { veil } from '../veil'

const who = { name: 'Bog Shade', biography: '<p>Haunts fords.</p>' }
const actor = (fields) => veil.spirit.foundryActor(who, sheet(fields), rules)

it('writes a typed stat line on both scales, with dice that Foundry can roll', () => {
  const line = { hd: '3+1*', hp: 13, ac: '5 [14]', thac0: 17, saves: 'D1 W2 P3 B4 S5', movement: "90' (30')" }
  expect(actor({ ...line, morale: 10 })).toMatchObject({
    name: 'Bog Shade',
    type: 'monster',
    _stats: { coreVersion: '12.331', systemId: 'ose' },
    system: {
      hp: { hd: '3d8+1', value: 13, max: 13 },
      ac: { value: 5 },
      aac: { value: 14 },
      thac0: { value: 17, bba: 2 },
      saves: { death: { value: 1 }, spell: { value: 5 } },
      movement: { base: 90 },
      details: { biography: who.biography, morale: 10 },
    },
  })
  expect(['15', '[9]', '−2', null].map((ac) => actor({ ac }).system.ac.value)).toEqual([4, 10, -2, 9])
})

it('makes a weapon of each attack, and keeps the text of powers as text', () => {
  const { items } = actor({
    attacks: '2 × claw (1d4+1), xiphos (1d8, poison); wail',
    powers: [{ name: 'Hex', detail: '<img src=x>' }],
  })
  expect(items).toMatchObject([
    { name: 'claw', type: 'weapon', system: { damage: '1d4+1', counter: { max: 2 } } },
    { name: 'xiphos', system: { damage: '1d8', counter: { max: 1 } } },
    { name: 'wail', system: { damage: '' } },
    { name: 'Hex', type: 'ability', system: { description: '<p>&lt;img src=x&gt;</p>' } },
  ])
})

it('fills in a ranked spirit from its Hit Dice', () => {
  expect(
    osr.spirit.foundryActor(who, sheet({ rank: 'Knight', boons: named('Agelessness') }), rules),
  ).toMatchObject({
    system: { hp: { hd: '4d8', max: 18 }, thac0: { value: 16, bba: 3 }, saves: { death: { value: 10 } } },
    items: [{ name: 'Agelessness', type: 'ability' }],
  })
})
