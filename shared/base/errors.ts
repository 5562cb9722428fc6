/** Bad input. The message is a plain sentence for the GM that names the cause. */
export class InputError extends Error {
  override name = 'InputError'
}

/** The result of some work, or the message of the InputError that refused it. */
export function orRefusal<T>(work: () => T): { value?: T; refusal?: string } {
  try {
    return { value: work() }
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message }
    throw error
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
