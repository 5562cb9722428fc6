import { expect, test } from 'vitest'
import { rulesOf } from '@shared/rules'
import { checkCampaignRules, sheetsOf } from '@shared/systems'
import { readLocation } from '@shared/world/veil'
import { sampleCampaign } from '.'
import { at } from './veil'

const sample = sampleCampaign()
const sheets = [...sample.spirits.values()].flatMap((spirit) =>
  sheetsOf(spirit).map((found) => ({ ...found, name: spirit.name })),
)

test('is the same every time, and valid', () => {
  expect(sampleCampaign()).toEqual(sample)
  expect(() => checkCampaignRules(sample)).not.toThrow()
})

test('has legal spirits in each of its rule systems', () => {
  expect(new Set(sheets.map(({ system }) => system.id))).toEqual(new Set(sample.settings.systems))
  expect(
    sheets.flatMap(({ system, sheet, name }) =>
      system.spirit.problems(sheet, rulesOf(sample)).map((problem) => `${name}: ${problem}`),
    ),
  ).toEqual([])
})

test.each([
  ['12:00', 15 - 4],
  ['23:00', 15 - 4 - 1],
  ['03:30', 15 - 4 - 2],
])('the chapel, in a village and a −4 zone, reads at %s as DC %i', (time, dc) => {
  expect(readLocation(sample, 'chapel', at(`1021-9-14 ${time}`)).value).toBe(dc)
})

test('its plots use every kind of trigger and effect', () => {
  const steps = [...sample.plotSteps.values()]
  expect(new Set(steps.map(({ trigger }) => trigger.kind))).toEqual(
    new Set(['date', 'after', 'condition', 'veil', 'manifestation']),
  )
  expect(new Set(steps.flatMap(({ effects }) => effects.map(({ kind }) => kind)))).toEqual(
    new Set(['veil', 'move', 'attitude', 'crossing', 'clue']),
  )
})
