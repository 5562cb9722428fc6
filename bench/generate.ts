import { generateSpirits } from '@shared/generate'
import { DEFAULT_RULES } from '@shared/rules'
import { SYSTEMS } from '@shared/systems'

const ROUNDS = 9

function timeToGenerate(count: number, seed: string) {
  const start = performance.now()
  for (const system of SYSTEMS) generateSpirits({ seed, system }, count, DEFAULT_RULES)
  return performance.now() - start
}

/** The time for 1,000 spirits in each system over the time for 100, which should be at most 12. */
export function generateRatio() {
  timeToGenerate(1000, 'warm-up')
  const ratios = Array.from({ length: ROUNDS }, (_, round) => {
    // Ten runs of 100 last as long as one of 1,000, so both meet their share of garbage collection.
    const hundreds = Array.from({ length: 10 }, (_, run) => timeToGenerate(100, `${round}/${run}`))
    return timeToGenerate(1000, `${round}`) / (hundreds.reduce((sum, time) => sum + time) / 10)
  })
  return ratios.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]!
}
