import { parseDice } from '@shared/base/dice'
import { orRefusal } from '@shared/base/errors'

/** What is wrong with a dice expression being typed. A blank one has no fault. */
export const diceProblem = (text: string): string | undefined =>
  text.trim() ? orRefusal(() => parseDice(text)).refusal : undefined
