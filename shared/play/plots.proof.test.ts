import fc from 'fast-check'
import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { dueSteps, scheduleOf } from '@shared/story/plots'
import { after, MANIFESTS, on, plotted, time, veilFalls, when } from '@shared/story/plots/testing/plotted'
import { sightingHeadline } from '@shared/story/sightings'
import { FULL_PROOF } from '@shared/testing/proof'
import { DAY } from '@shared/world/calendar'
import { advanceClock, chronicle, inTimeOrder, letHappen } from '.'

const END = time(40)
const RUNS = { numRuns: FULL_PROOF ? 500 : 15 }

const place = fc.constantFrom('Fen', 'Mill', 'Cave', null)
const spirit = fc.constantFrom('Miller', 'Wisp', null)
const trigger = fc.oneof(
  fc.tuple(fc.integer({ min: -2, max: 30 }), fc.constantFrom(0, 3, 12)).map(([day, hour]) => on(day, hour)),
  fc.integer({ min: 1, max: 9 }).map(after),
  fc.constantFrom(when({ kind: 'night' }), when({ kind: 'moon', moonId: 'moon', phase: 'new' })),
  fc.tuple(fc.nat(9), place).map(([dc, id]) => veilFalls(dc, id)),
  fc.constant(MANIFESTS),
)
const effect = fc.oneof(
  fc.record({
    kind: fc.constant('veil'),
    locationId: place,
    amount: fc.integer({ min: -6, max: 6 }),
    duration: fc.constantFrom(null, 90, 5 * DAY),
    fading: fc.boolean(),
  }),
  fc.record({ kind: fc.constant('move'), spiritId: spirit, locationId: place }),
  fc.record({
    kind: fc.constant('attitude'),
    spiritId: spirit,
    attitude: fc.constantFrom('hostile', 'neutral'),
  }),
)
const plot = fc.array(fc.record({ trigger, effects: fc.array(effect, { maxLength: 2 }) }), { maxLength: 4 })
const anyCampaign = fc.tuple(fc.record({ A: plot, B: plot, C: plot }), fc.string()).map(([plots, seed]) =>
  plotted(plots, {
    owners: { C: { table: 'courts', id: 'Reeds' } },
    settings: { seed, house: { 'veil.stirring': [{ key: 'hostile', label: 'Hostile', value: 90 }] } },
    bonds: [
      {
        id: 'debt',
        kind: 'pact',
        spiritId: 'Wisp',
        mortalId: 'Asha',
        since: 0,
        due: time(3),
        every: 7 * DAY,
      },
    ],
  }),
)

const moved = (campaign, to, letStepsHappen = true) =>
  edited(campaign, (draft) => advanceClock(draft, to, { letStepsHappen }))
const withoutLogIds = (campaign) => ({
  ...campaign,
  log: inTimeOrder(campaign.log).map(({ at, title, lines }) => ({ at, title, lines })),
})

it('ends one long move as many short ones end, and as stopping at each step to let it happen does', () => {
  fc.assert(
    fc.property(
      anyCampaign,
      fc.array(fc.integer({ min: time(0), max: END }), { maxLength: 5 }),
      (campaign, stops) => {
        const long = withoutLogIds(moved(campaign, END))
        const short = [...stops.sort((a, b) => a - b), END].reduce((each, to) => moved(each, to), campaign)
        expect(withoutLogIds(short)).toEqual(long)

        let asked = moved(campaign, END, false)
        for (let [due] = dueSteps(asked); due; [due] = dueSteps(asked))
          asked = moved(
            edited(asked, (draft) => letHappen(draft, due.step.id)),
            END,
            false,
          )
        expect(withoutLogIds(asked)).toEqual(long)
      },
    ),
    RUNS,
  )
}, 600_000)

it('chronicles what moving the clock then does', () => {
  fc.assert(
    fc.property(anyCampaign, (campaign) => {
      const told = chronicle(campaign, END)
      const later = moved(campaign, END)
      const ofKinds = (...kinds) =>
        told.filter(({ kind }) => kinds.includes(kind)).map(({ at, title }) => [at, title])
      expect(ofKinds('plot', 'debt')).toEqual(inTimeOrder(later.log).map(({ at, title }) => [at, title]))
      expect(ofKinds('sighting')).toEqual(
        [...later.sightings.values()].map((sighting) => [sighting.at, sightingHeadline(later, sighting)]),
      )
      expect(ofKinds('sighting').length).toBeGreaterThan(0)
      for (const { step, at } of scheduleOf(campaign).coming) {
        if (at > END) continue
        expect(later.plotSteps.get(step.id).outcome).toEqual({ kind: 'happened', at })
        if (step.trigger.kind === 'manifestation')
          expect([...later.sightings.values()]).toContainEqual(
            expect.objectContaining({ at, level: 'manifestation' }),
          )
      }
    }),
    RUNS,
  )
}, 600_000)
