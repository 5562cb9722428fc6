import { minBy } from 'es-toolkit'
import { expect, it } from 'vitest'
import { THEME_IDS } from '@shared/campaign'
import { DEFAULT_RULES } from '@shared/rules'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { BUILT_IN_SYSTEMS } from '..'
import { generateSpirits } from '.'
import { DEFAULT_LORE } from './lore'

const COUNT = 200

/** The fewest words that must be put in, taken out or swapped to turn one text into the other. */
function distance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at)
  for (const [i, word] of a.entries()) {
    const next = [i + 1]
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (word === b[j] ? 0 : 1)))
    row = next
  }
  return row[b.length]
}

/** The share of texts that are more than `most` words from every other. */
function shareApart(texts, most) {
  const all = texts.map((text) => text.toLowerCase().match(/[\p{L}’-]+/gu))
  const sets = all.map((words) => new Set(words))
  // Each word that the other text lacks costs one edit, which rules most pairs out cheaply.
  const isNear = (i, j) => {
    let lacking = 0
    return all[i].every((word) => sets[j].has(word) || ++lacking <= most) && distance(all[i], all[j]) <= most
  }
  return all.filter((_, i) => !all.some((_, j) => i !== j && isNear(i, j))).length / all.length
}

it('counts a swapped, added or dropped word as no real difference', () => {
  expect(shareApart(['A grey wolf.', 'A white wolf', 'a wolf', 'One tall, thin heron'], 1)).toBe(0.25)
  expect(shareApart(['A grey wolf', 'A white bear'], 1)).toBe(1)
})

const everyCase = BUILT_IN_SYSTEMS.flatMap((system) =>
  system.spirit.kinds
    .entries(DEFAULT_RULES)
    .flatMap(({ id: kind }) => THEME_IDS.map((theme) => ({ system, kind, theme }))),
)

it('repeats no name among 200 of one kind and theme, and hardly a look or a want', () => {
  const cases = everyCase.filter((_, at) => FULL_PROOF || at % 43 === 0)
  const results = cases.map(({ system, kind, theme }) => {
    const label = `${system.id} ${kind}, ${theme}`
    // One terrain leaves the fewest places and deaths to choose from.
    const request = { seed: label, system, kind, terrain: 'marsh', lore: { ...DEFAULT_LORE, theme } }
    const spirits = generateSpirits(request, COUNT, DEFAULT_RULES)
    expect(new Set(spirits.map(({ name }) => name)).size, label).toBe(COUNT)
    const share = (key) =>
      shareApart(
        spirits.map((spirit) => spirit[key]),
        1,
      )
    return { label, looks: share('looks'), wants: share('wants') }
  })
  for (const key of ['looks', 'wants']) {
    const worst = minBy(results, (result) => result[key])
    report(`Distinct ${key} in the worst of ${results.length} batches: ${worst[key]} (${worst.label})`)
    expect(worst[key], worst.label).toBeGreaterThanOrEqual(0.9)
  }
}, 600_000)

it.each(THEME_IDS)('has 200 names of one word in the %s theme', (theme) => {
  const system = BUILT_IN_SYSTEMS.find(({ spirit }) => spirit.nameCount)
  const request = { seed: theme, system, strength: 6, lore: { ...DEFAULT_LORE, theme } }
  const names = generateSpirits(request, COUNT, DEFAULT_RULES).map(({ name }) => name)
  expect(new Set(names.filter((name) => !name.includes(' '))).size).toBe(COUNT)
})
