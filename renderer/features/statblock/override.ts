/** Sets the GM's value in place of a derived one, or resets it with null. */
export type Override = (key: string, value: number | string | null) => void
