import fc from 'fast-check'
import { expect, it } from 'vitest'
import type { Campaign } from '@shared/campaign'
import { oneOf, seeded, type Random } from '@shared/base/dice'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { FULL_PROOF } from '@shared/testing/proof'
import { cardsFor, inTimeOrder, overruling, contextFor } from '.'
import { anyScene, improvise, playAtRandom } from './testing/improvise'

const afterAnyPlay = (check: (campaign: Campaign, random: Random) => void) =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      const random = seeded(seed)
      check(playAtRandom(anyScene(random), random, 30), random)
    }),
    { numRuns: FULL_PROOF ? 200 : 5 },
  )

const written = (before: Campaign, after: Campaign) =>
  inTimeOrder(after.log).filter(({ id }) => !before.log.has(id))

const figures = (campaign: Campaign, system, being, label: string) =>
  system.play
    .status(contextFor(campaign, system), being)
    .filter((line) => line.label.toLowerCase() === label.toLowerCase())
    .map(({ value }) => value)

it('logs the number that a card shows, whatever the GM types into it', () => {
  const outcomes = new Set()
  afterAnyPlay((before, random) => {
    for (const { being, parts } of cardsFor(before, BUILT_IN_SYSTEMS))
      for (const { system, status } of parts)
        for (const line of status.filter(({ set }) => set)) {
          const typed = random.int(-5, 30)
          const after = improvise(before, overruling(system, being, line, typed), random)
          outcomes.add(after === before ? 'refused' : 'changed')
          if (after === before) continue
          const [entry, ...later] = written(before, after)
          const [, from, to] = /from (\S+) to (\S+)\.$/.exec(entry.lines[0])
          expect(from).toBe(`${line.value}`)
          // A timer that was waiting may run next, and change the figure again under an entry of its own.
          if (later.length > 0) {
            expect(+to).toBe(typed)
            continue
          }
          const shown = figures(after, system, being, line.label)
          if (shown.length < figures(before, system, being, line.label).length)
            expect(+to).toBeGreaterThan(-1)
          else expect(shown, `${system.id}: ${line.label}`).toContain(+to)
        }
  })
  expect(outcomes).toEqual(new Set(['refused', 'changed']))
}, 900_000)

it('logs every action, with losses that add up to what the cards show', () => {
  let losses = 0
  afterAnyPlay((start, random) => {
    let campaign = start
    for (let move = 0; move < 40; move++) {
      const [before, system] = [campaign, oneOf(random, BUILT_IN_SYSTEMS)]
      const cards = cardsFor(before, [system])
      const actions = cards.flatMap(({ parts }) => parts.flatMap((part) => part.actions))
      const blows = actions.filter(({ label }) => /attack|combat|round/i.test(label))
      if (actions.length === 0) continue
      const { label, run } = oneOf(random, blows.length > 0 ? blows : actions)
      campaign = improvise(before, { system, title: label, run, seed: `${move}` }, random)
      if (campaign === before) continue
      const [{ title, lines }] = written(before, campaign)
      expect(title).toBe(label)
      if (campaign.settings.clock !== before.settings.clock) continue

      for (const { being } of cards.slice(1)) {
        // A line does not say which of two namesakes it means.
        if (cards.some((other) => other.being !== being && other.being?.name === being.name)) continue
        const told = lines.filter((line) => line.startsWith(`${being.name} `) && /\d/.test(line))
        const [, lost, unit, left] = /loses (\d+) (magic point|hit point)\D+(\d+)/i.exec(told[0]) ?? []
        if (told.length !== 1 || !unit) continue
        losses++
        expect(figures(before, system, being, `${unit}s`), told[0]).toEqual([+left + +lost])
        expect(figures(campaign, system, being, `${unit}s`), told[0]).toEqual([+left])
      }
    }
  })
  expect(losses).toBeGreaterThan(10)
}, 900_000)
