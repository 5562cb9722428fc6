import { expect, it } from 'vitest'
import { on, plotted, time } from '@shared/story/plots/testing/plotted'
import { exportersIn } from '.'

const campaign = plotted(
  { A: [{ name: '<b>*Flood*</b>\n# [x](y)', trigger: on(2), locationId: 'Mill' }] },
  {
    spirits: [{ id: 'Wisp', name: 'Wisp' }],
    memberships: [],
    owners: { A: null },
    events: [{ id: 'fair', name: 'Eel Fair', shift: 0, when: { kind: 'once', start: time(2, 9) } }],
    bonds: [{ id: 'debt', kind: 'pact', spiritId: 'Wisp', mortalId: 'Asha', since: 0, due: time(1) }],
  },
)
const written = (format, until = time(2)) =>
  exportersIn('command', 'chronicle')
    .find(({ id }) => id === format)
    .write({ campaign, time: until })

it('lists what happens in order, up to and including the last minute', () => {
  expect(JSON.parse(written('json'))).toEqual([
    {
      at: time(1),
      date: '2 Frost 1, 12:00',
      kind: 'debt',
      title: 'Pact falls due: Wisp and Asha',
      location: null,
    },
    { at: time(2, 9), date: '3 Frost 1, 09:00', kind: 'event', title: 'Eel Fair', location: null },
    {
      at: time(2),
      date: '3 Frost 1, 12:00',
      kind: 'plot',
      title: 'A: <b>*Flood*</b>\n# [x](y)',
      location: 'Mill',
    },
  ])
})

it('keeps a name on one line, and as text in Markdown', () => {
  expect(written('text')).toContain(
    '3 Frost 1\n  09:00  Event     Eel Fair\n  12:00  Plot      A: <b>*Flood*</b> # [x](y) (Mill)\n',
  )
  expect(written('markdown')).toContain(
    String.raw`- 12:00 **Plot.** A: \<b\>\*Flood\*\</b\> \# \[x\](y) (Mill)`,
  )
})

it('says when nothing happens, and refuses a length past the limit', () => {
  expect([written('text', time(0, 13)), written('json', time(0, 13))]).toEqual([
    'From 1 Frost 1, 12:00 to 1 Frost 1, 13:00, if nobody intervenes.\n\nNothing happens.\n',
    '[]\n',
  ])
  expect(() => written('json', time(4000) + 1)).toThrow('at most 4,000 days')
})
