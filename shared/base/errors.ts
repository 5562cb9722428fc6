/** Bad input. The message is a plain sentence for the GM that names the cause. */
export class InputError extends Error {
  override name = 'InputError'
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
