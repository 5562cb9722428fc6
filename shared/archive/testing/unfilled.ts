import { isEqual } from 'es-toolkit'

/** A step is a key (a house table's has dots in it), `*`, the items of a list, or the kind that a value must be. */
const stepsOf = (path: string): string[] =>
  path.match(/(?<=^settings\.house\.)[^[]+|\[\]|\([^)]+\)|[^.[(]+/g)!

/** A bond's kind is named with its system, and homebrew's is its catalogue. */
const isOfKind = (value, step: string): boolean =>
  [value.kind, `${value.system} ${value.kind}`, value.catalogue].includes(step.slice(1, -1))

function follow(value, step: string) {
  if (typeof value !== 'object' || value === null) return []
  if (step.startsWith('(')) return isOfKind(value, step) ? [value] : []
  if (step === '[]' || step === '*') return Object.values(value)
  return step in value ? [value[step]] : []
}

/** The paths in the lines of a format's `schemas` that hold nothing but their default, in all of `documents`. */
export function unfilledPaths(lines: string[], documents: object[]): string[] {
  // `underway` is stored as `unfinished.action`, and the settings' id can only be its default.
  const parts = lines
    .filter((line) => line && !/^(underway|settings\.id:)/.test(line))
    .map((line) => line.split(/: (?:by default (.*))?/, 2))
  const defaults = new Map(
    parts.filter(([, usual]) => usual).map(([path, usual]) => [path, JSON.parse(usual)]),
  )
  return [...new Set(parts.map(([path]) => path))].filter((path) => {
    const [table, ...steps] = stepsOf(path)
    const records = documents.flatMap((tables) => tables[table] ?? [])
    return steps
      .reduce((values, step) => values.flatMap((value) => follow(value, step)), records)
      .every((value) => isEqual(value, defaults.get(path)))
  })
}
