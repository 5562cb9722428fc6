import fc from 'fast-check'

// One seed for every property test, so a run never passes or fails by luck.
fc.configureGlobal({ seed: 21613 })
