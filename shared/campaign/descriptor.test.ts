import { expect, it } from 'vitest'
import { z } from 'zod'
import { detailsOf, searchedWords, spiritTable } from '.'
import { sceneSchema } from './records/play'
import { defineTable, field, idOf, optionalIdOf } from './descriptor'
import { flag, line, minutes, name, text } from './records/fields'
import { REFERENCES } from './references'

it('reads each field’s type and label from its schema and key, and shows players none unasked', () => {
  const { fields } = defineTable({
    noun: 'omen',
    fields: {
      id: idOf('omens'),
      name,
      firstSign: line.default(''),
      meaning: field(text, { players: true }),
      fulfilled: flag,
      due: minutes.nullable(),
      weight: z.int(),
      mood: z.enum(['fair', 'foul']).default('fair'),
      locationId: optionalIdOf('locations'),
      lots: z.array(z.int()),
    },
  })
  expect(fields.map(({ label, type }) => `${label}: ${type}`)).toEqual([
    ...['Name: name', 'First sign: text', 'Meaning: paragraph', 'Fulfilled: flag', 'Due: time'],
    ...['Weight: number', 'Mood: choice', 'Location: reference', 'Lots: data'],
  ])
  const keysWith = (option) => fields.filter((each) => each[option]).map(({ key }) => key)
  expect(keysWith('players')).toEqual(['meaning'])
  expect(keysWith('searched')).toEqual(['name', 'firstSign', 'meaning'])
  expect(keysWith('optional')).toEqual(['due', 'locationId'])
})

it('finds references at any depth, and cuts one at the nearest list item or optional value', () => {
  const scene = sceneSchema.parse({
    locationId: 'gone',
    party: { mapId: 'gone', at: [1, 2] },
    journey: ['gone', 'kept'].map((mapId) => ({ mapId, length: 3 })),
    spiritIds: ['kept', 'gone'],
    mortalIds: ['gone'],
  })
  const cut = REFERENCES.filter(({ from }) => from === 'settings').reduce(
    (settings, { without }) => without(settings, (id) => id === 'gone'),
    { scene },
  )
  expect(cut.scene).toEqual({
    ...scene,
    locationId: null,
    party: null,
    journey: [{ mapId: 'kept', length: 3 }],
    spiritIds: ['kept'],
    mortalIds: [],
  })
})

it('lists a spirit’s words, and its details apart by whether players may see them', () => {
  const spirit = spiritTable.schema.parse({
    ...{ id: 'wisp', name: 'Wisp', tags: ['fen', 'shy'], custom: { Offering: 'Milk' } },
    ...{ spiritName: 'Glim', trueName: 'Ael', looks: 'Pale', taboo: 'Iron' },
  })
  expect(searchedWords('spirits', spirit).filter(Boolean)).toEqual([
    'Wisp',
    'fen, shy',
    'Milk',
    'Glim',
    'Ael',
    'Pale',
    'Iron',
  ])
  const details = (forPlayers) =>
    detailsOf('spirits', spirit, forPlayers).map(({ label, text }) => `${label}: ${text}`)
  expect(details(true)).toEqual(['Looks: Pale'])
  expect(details(false)).toEqual(['True name: Ael', 'Among spirits: Glim', 'Taboo: Iron'])
})
