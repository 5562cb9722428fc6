import { expect, test } from 'vitest'
import { TABLE_NAMES } from '@shared/campaign'
import { marksIn, plantedCampaign } from '@shared/players/edition/testing/planted'
import { previewOf } from '.'

const campaign = plantedCampaign()
const revealable = TABLE_NAMES.filter((table) => campaign[table].get?.('hidden')?.revealed === false)

test.each(revealable.filter((table) => table !== 'crossings'))(
  'one of the hidden %s is previewed as it will be once revealed',
  (table) => {
    const { plan, ...preview } = previewOf(campaign, table, 'hidden')
    expect(preview.caveat).toBe('It is not revealed yet. This is what players will get.')
    const marks = marksIn(JSON.stringify([preview, plan.spirit]))
    expect(marks).toContain(`hidden.${table}.name`)
    expect(
      marks.filter((mark) => !new RegExp(`^hidden.${table}.(name|notes|kind|looks)$`).test(mark)),
    ).toEqual([])
  },
)

test('a crossing to a hidden place says why players get nothing', () => {
  expect(previewOf(campaign, 'crossings', 'shown').caveat).toContain('both of its ends')
  expect(previewOf(campaign, 'crossings', 'shown').name).toBeUndefined()
})
