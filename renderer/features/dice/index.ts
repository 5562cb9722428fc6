export { useDice } from './dice-store'
export { default as DiceOdds } from './DiceOdds.vue'
export { default as DiceText } from './DiceText.vue'
export { diceProblem } from './problem'
