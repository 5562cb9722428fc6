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
