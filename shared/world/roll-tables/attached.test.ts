import { expect, test } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { applyDiff, discard, Draft, edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { LinkIndex, namesOf, withLinksKept } from '../prose'
import { siteOfLocation } from '../veil'
import { attachmentsOf, faultsOf, holdersAt } from '.'

const sample = sampleCampaign()
const attachedAt = (campaign, id) =>
  attachmentsOf(holdersAt(siteOfLocation(campaign, id)), { campaign, names: namesOf(campaign) })
const summaryAt = (campaign, id) =>
  attachedAt(campaign, id).map(({ holder, found, problem }) => [holder.id, found?.title ?? problem])

test('a place has the tables of the zone and the place that it lies in', () => {
  expect(summaryAt(sample, 'chapel')).toEqual([
    ['parish', 'Met in the fen'],
    ['marrow-fen', 'Rumours in the fen'],
  ])
  expect(attachedAt(sample, 'chapel').flatMap(({ found }) => faultsOf(found.table))).toEqual([])
  expect(summaryAt(sample, 'saltgate')).toEqual([])
})

test('its own table comes first, and may be in its own text', () => {
  const campaign = edited(sample, (draft) =>
    draft.update('locations', 'chapel', {
      secrets: '# Below\n- Eels\n- Bones',
      encounterTable: '[[Drowned Chapel#Below]]',
    }),
  )
  expect(summaryAt(campaign, 'chapel')[0]).toEqual(['chapel', 'Drowned Chapel › Below'])
})

test('an attachment follows a rename', () => {
  const draft = new Draft(sample)
  draft.update('notes', 'encounters', { name: 'Causeways' })
  const renamed = applyDiff(
    sample,
    withLinksKept(sample, () => new LinkIndex(sample), draft.finish()),
  )
  expect(summaryAt(renamed, 'chapel')[0]).toEqual(['parish', 'Causeways'])
})

test.each([
  [
    (draft) => discard(draft, 'notes', ['encounters'], 0),
    'The table is gone: nothing is called “Met in the fen”.',
  ],
  [
    (draft) => draft.update('notes', 'encounters', { notes: 'Nothing.' }),
    'There is no table or list to roll on in “Met in the fen”.',
  ],
])('an attachment says when its table is gone', (change, problem) =>
  expect(summaryAt(edited(sample, change), 'chapel')[0]).toEqual(['parish', problem]),
)

test('players get no attachment, even of a note that they know', () =>
  expect(summaryAt(playerEdition(sample), 'chapel')).toEqual([]))
