import { LIMITS } from '@shared/base/limits'
import type { Topic } from '@shared/rules'
import { CONVERSION_TABLES } from '@shared/systems'
import { formatNumber } from '@shared/base/text'

export const GENERAL_TOPICS: Topic[] = [
  {
    id: 'conversion',
    title: 'Converting a spirit',
    houseTables: CONVERSION_TABLES.map(({ id }) => id),
    text: `A spirit is one being with a sheet in each rule system. Where it has none, Veilkeeper finds the tier of a sheet that it does have, and reads across the table below. Its name, kind and powers are kept.

A converted sheet is marked as such until you edit it.

**House:** no rulebook converts to another, so all of this is our own. Systems that have POW, INT and CHA share them as they stand; from any other system, INT and CHA are the same for every spirit.`,
  },
  {
    id: 'dice',
    title: 'Dice',
    text: `Click any dice expression, such as 1d8+1d6-1, to roll it and see the exact chance of each total. The dice tray in the top bar rolls whatever you type.

An expression adds, takes away and multiplies dice and whole numbers, with brackets. 4d6kh3 keeps the highest three, and 2d20kl1 the lowest one. 1d6! rolls again on a 6, and adds. d66 is two dice read as tens and units, and d% has a hundred sides. An expression may have ${LIMITS.diceCount} dice of up to ${formatNumber(LIMITS.diceSides)} sides.

Give the tray a seed, and the rolls that follow are the same every time.`,
  },
]
