import { cloneDeep } from 'es-toolkit'
import { get, set } from 'es-toolkit/compat'

function* changesTo(value: unknown): Generator<[how: string, value: unknown]> {
  if (typeof value === 'number') yield ['raised', value + 1]
  if (typeof value === 'boolean') yield ['flipped', !value]
  if (typeof value === 'string')
    yield* [['renamed', `${value}x`] as [string, unknown], ['blanked', ''] as [string, unknown]]
  if (!Array.isArray(value) || typeof value.at(-1) !== 'object') return
  yield ['without its last', value.slice(0, -1)]
  if (value.length > 1)
    yield ['with its last two swapped', [...value.slice(0, -2), ...value.slice(-2).reverse()]]
}

/** A file's JSON with each of its values changed in turn. */
export function variations<T extends object>(file: T): [change: string, file: T][] {
  function within(path: string[]): [string, T][] {
    const value: unknown = path.length > 0 ? get(file, path) : file
    const own = [...changesTo(value)]
    return [
      ...own.map(([how, to]): [string, T] => [`${path.join('.')} ${how}`, set(cloneDeep(file), path, to)]),
      ...Object.keys(typeof value === 'object' ? (value ?? {}) : {}).flatMap((key) => within([...path, key])),
    ]
  }
  return within([])
}
