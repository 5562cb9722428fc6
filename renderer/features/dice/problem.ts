import { parseDice } from '@shared/base/dice'
import { messageOf } from '@shared/base/errors'

/** What is wrong with a dice expression being typed. A blank one has no fault. */
export function diceProblem(text: string): string | undefined {
  try {
    if (text.trim()) parseDice(text)
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}
