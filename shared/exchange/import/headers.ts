import { groupBy } from '@shared/base/group-by'
import type { BeingTable } from '@shared/campaign'
import { sheetRulesFor, type Rules, type RuleSystem } from '@shared/rules'
import { systemsOf } from '@shared/systems'
import { squash } from '../clean-text'
import { CUSTOM_PREFIX, headerNames, type Column } from '../columns/column'
import { beingColumns } from '../columns/roster'
import { asTargets, derivedColumns, indexColumns, inputColumns, STANDARD_STATS } from '../columns/sheet'
import { CUSTOM } from './cells'

/** Every column that a roster can have, in any system. */
export function rosterVocabulary(rules: Rules, table: BeingTable = 'spirits'): Column[] {
  const stats = [
    ...systemsOf(rules).flatMap((system) => inputColumns(sheetRulesFor(table, system), rules)),
    ...systemsOf(rules).flatMap((system) => derivedColumns(system, rules, table)),
  ]
  const byKey = groupBy([...beingColumns(table, rules), ...asTargets(stats)], ({ key }) => key)
  return [...byKey].map(([key, columns]) => ({
    ...(columns[0] as Column),
    aliases: [...columns, STANDARD_STATS.get(key)].flatMap((each) => each?.aliases ?? []),
  }))
}

/** For each stat's key, the systems that have it. */
export function systemsByStat(rules: Rules, table: BeingTable): Map<string, { system: RuleSystem }[]> {
  const pairs = systemsOf(rules).flatMap((system) => {
    const stats = [
      ...inputColumns(sheetRulesFor(table, system), rules),
      ...derivedColumns(system, rules, table),
    ]
    return asTargets(stats).map(({ key }) => ({ key, system }))
  })
  return groupBy(pairs, ({ key }) => key)
}

const isMarkedCustom = (header: string): boolean => header.toLowerCase().startsWith(CUSTOM_PREFIX)

export const customName = (header: string): string =>
  isMarkedCustom(header) ? header.slice(CUSTOM_PREFIX.length) : header

/** Makes a function that gives each header its column's key, or CUSTOM. No column is given out twice. */
export function headerMatcher(columns: Column[]): (headers: string[]) => string[] {
  const index = indexColumns(columns)
  const keys = new Map(columns.map(({ key }) => [squash(key), key]))
  // A stat that every roster has keeps its usual names, though another game has a key spelled like one.
  const standardAliases = new Map(
    columns.flatMap(({ key }) =>
      (STANDARD_STATS.get(key)?.aliases ?? [])
        .map(squash)
        .filter((name) => keys.has(name))
        .map((name) => [name, key] as const),
    ),
  )
  const [, ...nameAliases] = columns.filter(({ key }) => key === 'name').flatMap(headerNames)

  return (headers) => {
    const targets = headers.map(() => CUSTOM)
    const names = headers.map((header) => (isMarkedCustom(header) ? '' : squash(header)))
    const taken = new Set<string>()
    const assign = (find: (name: string, header: string) => string | undefined): void =>
      names.forEach((name, at) => {
        const key = name && targets[at] === CUSTOM ? find(name, headers[at] ?? '') : undefined
        if (!key || taken.has(key)) return
        targets[at] = key
        taken.add(key)
      })
    // Surest first: `name` or its stand-in, then keys, other names, and names with a hint, as in `POW (3d6)`.
    for (const wanted of ['name', ...nameAliases]) assign((name) => (name === wanted ? 'name' : undefined))
    assign((name) => (STANDARD_STATS.has(keys.get(name) ?? name) ? keys.get(name) : undefined))
    assign((name) => standardAliases.get(name))
    assign((name) => keys.get(name))
    assign((name) => index.get(name)?.key)
    assign((_, header) =>
      /[)\]]$/.test(header) ? index.get(squash(header.split(/[([]/)[0] ?? ''))?.key : undefined,
    )
    return targets
  }
}
