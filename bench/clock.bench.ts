// Long moves of the clock, in Node.
import { expect, test } from '@playwright/test'
import { range } from 'es-toolkit'
import { DAY } from '@shared/world/calendar'
import { edited, emptyCampaign, type Campaign } from '@shared/campaign'
import { advanceClock, type Passage } from '@shared/play'
import { repeat, report } from './support/report'

const MONTH = 30 * DAY
const TEN_YEARS = 3650 * DAY

/** Each of the `spent` regains its magic points in four timers. */
const campaignWith = ({ entries = 0, debts = 0, spent = 0 }) =>
  edited(emptyCampaign({ name: 'Long', clock: 0 }), (draft) => {
    const parties = {
      spiritId: draft.put('spirits', { name: 'Wisp' }).id,
      mortalId: draft.put('mortals', { name: 'Asha' }).id,
    }
    for (const sequence of range(entries)) draft.put('log', { at: 0, sequence, title: `Entry ${sequence}` })
    for (const debt of range(debts))
      draft.put('bonds', { ...parties, kind: 'pact', since: 0, due: 1 + ((debt * 43) % MONTH), every: MONTH })
    for (const number of range(spent))
      draft.put('spirits', {
        name: `Shade ${number}`,
        sheets: { runequest: { fields: { pow: 12, cha: 10 } } },
        state: { runequest: { spent: 12, recoversAt: 1 + number } },
      })
  })

function jump(campaign: Campaign, happenings: number) {
  let passage!: Passage
  const start = performance.now()
  edited(campaign, (draft) => (passage = advanceClock(draft, TEN_YEARS)))
  const ms = performance.now() - start
  expect([passage.reached, passage.stoppedFor, passage.happened.length]).toEqual([
    TEN_YEARS,
    null,
    happenings,
  ])
  return ms
}

async function compare(name: string, smallName: string, sized: (scale: number) => Record<string, number>) {
  const [small, large] = [1, 10].map((scale) => {
    const { debts = 0, spent = 0 } = sized(scale)
    const campaign = campaignWith(sized(scale))
    return () => jump(campaign, 12 * debts + 4 * spent)
  })
  large()
  const rounds = await repeat(9, async () => ({
    // Ten small runs last as long as one large, so both meet their share of garbage collection.
    small: (await repeat(10, small)).reduce((a, b) => a + b) / 10,
    large: large(),
  }))
  report({
    name,
    samples: rounds.map((round) => round.large),
    against: [smallName, rounds.map((round) => round.small)],
    atMost: 12,
  })
}

test('ten years with a long log', () =>
  compare('Ten years in one move, with 50,000 log entries', '5,000 entries', (scale) => ({
    entries: 5000 * scale,
    debts: 10,
    spent: 10,
  })))

test('ten years with many debts', () =>
  compare('Ten years in one move, with 1,000 monthly debts', '100 debts', (scale) => ({
    debts: 100 * scale,
  })))
