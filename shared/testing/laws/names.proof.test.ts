import fc from 'fast-check'
import { expect, it } from 'vitest'
import { edited, fieldsWhere, recordsOf, TABLE_NAMES } from '@shared/campaign'
import { FULL_PROOF, report } from '../proof'
import {
  afterEdit,
  afterSteps,
  anySteps,
  EVERY_ACTION,
  fullCampaign,
  linkTargetsIn,
  meaningOf,
  NAMING_EDITS,
} from '.'

const start = fullCampaign()

it('starts the laws from a campaign with every kind of record', () => {
  expect(TABLE_NAMES.filter((table) => recordsOf(start, table).length === 0)).toEqual([])
})

it('keeps a link in any text of any record', () => {
  const { name } = start.maps.get('plan')
  const texts = fieldsWhere(({ type }) => type === 'text' || type === 'paragraph')
  const linked = edited(start, (draft) => {
    for (const table of TABLE_NAMES.filter((each) => each !== 'settings' && texts[each].length > 0))
      draft.update(
        table,
        recordsOf(start, table)[0].id,
        Object.fromEntries(texts[table].map(({ key }) => [key, `[[${name}]]`])),
      )
  })
  const after = afterEdit(linked, (draft) => draft.update('maps', 'plan', { name: 'Elsewhere' }))
  expect(recordsOf(after, 'homebrew')[0].description).toBe('[[Elsewhere]]')
  expect(linkTargetsIn(after)).toEqual(linkTargetsIn(linked))
})

it('changes no reading, figure, date or link by renaming or tagging', { timeout: 3_600_000 }, async () => {
  const numRuns = FULL_PROOF ? 500 : 15
  const steps = [anySteps(EVERY_ACTION, 15), anySteps(Object.keys(NAMING_EDITS), 60)] as const
  await fc.assert(
    fc.asyncProperty(...steps, async (history, naming) => {
      const before = await afterSteps(start, history)
      const after = await afterSteps(before, naming)
      expect(meaningOf(after)).toEqual(meaningOf(before))
      expect(linkTargetsIn(after)).toMatchObject(linkTargetsIn(before))
    }),
    { numRuns },
  )
  report(`Names are only names: ${numRuns} sequences; changed meanings: 0`)
})
