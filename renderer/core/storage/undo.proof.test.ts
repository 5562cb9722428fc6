import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { seeded } from '@shared/base/dice'
import { anySteps, EDITS, fullCampaign, linkTargetsIn, meaningOf, reloaded } from '@shared/testing/laws'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { useCampaign } from './campaign-store'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

const start = fullCampaign()
const allOf = (campaign) => [campaign, meaningOf(campaign), linkTargetsIn(campaign)]

it('changes nothing by reloading, and undoes and redoes exactly', { timeout: 3_600_000 }, async () => {
  const numRuns = FULL_PROOF ? 500 : 10
  await fc.assert(
    fc.asyncProperty(anySteps(Object.keys(EDITS), 30), async (steps) => {
      setActivePinia(createPinia())
      const store = useCampaign()
      store.show('campaign', start)
      const past = []
      for (const [action, seed] of steps) {
        const before = store.campaign
        store.edit(action, await EDITS[action](before, seeded(seed)))
        if (store.campaign !== before) past.push(before)
      }
      const end = store.campaign
      expect(allOf(await reloaded(end))).toEqual(allOf(end))
      for (const before of past.toReversed()) {
        store.undo()
        expect(store.campaign).toEqual(before)
      }
      expect(allOf(store.campaign)).toEqual(allOf(start))
      past.forEach(store.redo)
      expect(allOf(store.campaign)).toEqual(allOf(end))
    }),
    { numRuns },
  )
  report(`The campaign holds everything: ${numRuns} sequences reloaded, undone and redone; unequal: 0`)
})
