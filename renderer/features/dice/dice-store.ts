import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { freshSeed, rollDice, seeded, type Random, type Roll } from '@shared/base/dice'

export interface MadeRoll extends Roll {
  expression: string
  label: string
}

const MOST_REMEMBERED = 30

/** The one source of chance at the table, and what it has rolled lately. */
export const useDice = defineStore('dice', () => {
  const seed = ref('')
  const history = shallowRef<MadeRoll[]>([])
  let source = seeded(freshSeed())

  const random: Random = { int: (min, max) => source.int(min, max) }

  /** Starts the run of rolls that a seed gives. A blank one gives rolls that nobody can foresee. */
  function reseed(text: string): void {
    seed.value = text.trim()
    source = seeded(seed.value || freshSeed())
  }

  function roll(expression: string, label = ''): MadeRoll {
    const made = { ...rollDice(expression, random), expression, label }
    history.value = [made, ...history.value].slice(0, MOST_REMEMBERED)
    return made
  }

  return { seed, history, random, reseed, roll }
})
