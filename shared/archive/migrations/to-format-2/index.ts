import { inOrder } from '../stored'
import { calendarIds } from './calendar-ids'
import { homebrewIds } from './homebrew-ids'
import { endedFromTags } from './ended'
import { lentPowers, unnamedDiseases } from './names-in-play'
import { repeatingDebts } from './repeating-debts'
import { tonightToSession } from './tonight'

/** Each part is one change to what is stored, in a file of its own. They run from the top down. */
export const toFormat2 = inOrder([
  calendarIds,
  lentPowers,
  unnamedDiseases,
  homebrewIds,
  endedFromTags,
  repeatingDebts,
  tonightToSession,
])
