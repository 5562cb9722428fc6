/** Remembers a function's result for as long as its immutable argument lives. `memoize` is not typed for a WeakMap. */
export function byIdentity<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>()
  return (key) => {
    let result = results.get(key)
    if (result === undefined) results.set(key, (result = compute(key)))
    return result
  }
}

/** Remembers a function's results by value, and starts afresh once it holds `capacity` of them. */
export function byValue<Key extends string | number, Value>(
  capacity: number,
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const results = new Map<Key, Value>()
  return (key) => {
    let result = results.get(key)
    if (result === undefined) {
      if (results.size >= capacity) results.clear()
      results.set(key, (result = compute(key)))
    }
    return result
  }
}

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index])

/** Remembers a function's latest result while the inputs that it reads stay the very same, and the first lives. */
export function byInputs<Argument, Value>(
  inputsOf: (argument: Argument) => [object, ...unknown[]],
  compute: (argument: Argument) => Value,
): (argument: Argument) => Value {
  const latest = new WeakMap<object, { inputs: unknown[]; result: Value }>()
  return (argument) => {
    const inputs = inputsOf(argument)
    let known = latest.get(inputs[0])
    if (!known || !sameItems(known.inputs, inputs))
      latest.set(inputs[0], (known = { inputs, result: compute(argument) }))
    return known.result
  }
}
