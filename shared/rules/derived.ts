import type { Sheet } from '@shared/campaign'
import type { Explained } from '@shared/base/explained'

/** A value computed from a sheet: null while something it needs is blank. */
export interface Derived<T extends number | string = number | string> extends Explained<T | null> {
  key: string
  label: string
  /** Written straight after the value: "%" or " m". */
  unit: string
  /** `dice` values roll on click. An override must be of the same type. */
  type: 'number' | 'dice' | 'text'
  /** Whether a number may be below 0. */
  signed: boolean
  overridden: boolean
  /** While the value is null, the keys of the fields that it waits for. */
  blanks?: string[]
  /** Its turn in being worked out, where a sheet lists its figures in another order. */
  turn?: number
}

type Options = Partial<Pick<Derived, 'unit' | 'type' | 'signed'>>

/** A computed value, or the GM's own in its place. */
export function withOverride<T extends number | string>(
  key: string,
  label: string,
  computed: Explained<T | null>,
  { unit = '', type = 'text', signed = false }: Options,
  overrides: Sheet['overrides'],
): Derived<T> {
  const override = overrides[key]
  const overridden = typeof override === (type === 'number' ? 'number' : 'string')
  const value = overridden ? (override as T) : computed.value
  const steps = overridden
    ? [
        ...computed.steps.map((step) => ({ ...step, counted: false })),
        {
          label: 'Set by the GM',
          value: override as T,
          counted: true,
          why: `By the rules: ${computed.value ?? 'blank'}`,
        },
      ]
    : computed.steps
  const blanks = value === null ? computed.blanks : undefined
  return { key, label, unit, type, signed, value, steps, overridden, blanks }
}

/** Collects a sheet's derived values, so that an override flows into everything worked out after it. */
export class Working {
  readonly values: Derived[] = []

  constructor(private readonly overrides: Sheet['overrides']) {}

  number(key: string, label: string, computed: Explained<number | null>, unit = ''): number | null {
    return this.#add(key, label, computed, { unit, type: 'number', signed: (computed.value ?? 0) < 0 })
  }

  bonus(key: string, label: string, computed: Explained<number | null>): number | null {
    return this.#add(key, label, computed, { type: 'number', signed: true })
  }

  dice(key: string, label: string, computed: Explained<string | null>): string | null {
    return this.#add(key, label, computed, { type: 'dice' })
  }

  text(key: string, label: string, computed: Explained<string | null>): string | null {
    return this.#add(key, label, computed, { type: 'text' })
  }

  #add<T extends number | string>(
    key: string,
    label: string,
    computed: Explained<T | null>,
    options: Options,
  ): T | null {
    const derived = withOverride(key, label, computed, options, this.overrides)
    derived.blanks &&= derived.blanks.flatMap(
      (source) => this.values.find((each) => each.key === source)?.blanks ?? source,
    )
    this.values.push(derived)
    return derived.value
  }
}
