import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { playerView } from '.'

const { tell } = playerView(
  edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('mortals', { name: 'Mayor Néd' })
    draft.put('locations', { name: 'Old Mill', revealed: true })
  }),
)

it.each([
  ['[[People/Mayor Néd|Mayor Néd]]', '???'],
  ['[[Gone#Death|Gone]]', '???'],
  ['[Mayor Néd](People/Mayor%20N%C3%A9d.md#Death)', '???'],
  ['[the mayor](<Mayor Néd.md>)', 'the mayor'],
  ['[[Places/Old Mill|Old Mill]], [Old Mill](Old%20Mill.md)', 'Old Mill, Old Mill'],
  ['See ![the lich](100%.png) [below](#top)', 'See  below'],
])('tells %j as %j', (written, told) => {
  expect(tell.prose(written)).toBe(told)
})
