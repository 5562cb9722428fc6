import { groupBy, range, sumBy } from 'es-toolkit'

/** A column, counted to the right, and a row, counted downward. */
export type Cell = [column: number, row: number]

/** Cells side by side in a row. A painted shape is kept as runs, so it costs what its outline does, not its area. */
export type CellRun = [row: number, first: number, last: number]

export const countCells = (runs: readonly CellRun[]): number =>
  sumBy(runs, ([, first, last]) => last - first + 1)

export const cellsOfRuns = (runs: readonly CellRun[]): Cell[] =>
  runs.flatMap(([row, first, last]) => range(first, last + 1).map((column): Cell => [column, row]))

const leavesGap = ([row, , last]: CellRun, [nextRow, nextFirst]: CellRun): boolean =>
  row < nextRow || (row === nextRow && last + 1 < nextFirst)

/** Whether runs go row by row and left to right, and none touches the next. A set of cells has one such form. */
export const areInOrder = (runs: readonly CellRun[]): boolean =>
  runs.every((run, at) => run[1] <= run[2] && (at === 0 || leavesGap(runs[at - 1] as CellRun, run)))

export function runHolding(runs: readonly CellRun[], [column, row]: Cell): CellRun | undefined {
  for (let low = 0, high = runs.length; low < high;) {
    const middle = (low + high) >> 1
    const run = runs[middle] as CellRun
    if (run[0] < row || (run[0] === row && run[2] < column)) low = middle + 1
    else if (run[0] > row || run[1] > column) high = middle
    else return run
  }
  return undefined
}

/** The runs that do not change keep their identity, here and in `withoutCells`, so they are not checked again. */
export function withCells(runs: readonly CellRun[], cells: readonly Cell[]): CellRun[] {
  const all = [...runs, ...cells.map(([column, row]): CellRun => [row, column, column])]
  const joined: CellRun[] = []
  for (const run of all.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const previous = joined.at(-1)
    if (!previous || leavesGap(previous, run)) joined.push(run)
    else if (run[2] > previous[2]) joined[joined.length - 1] = [run[0], previous[1], run[2]]
  }
  return joined
}

export function withoutCells(runs: readonly CellRun[], cells: readonly Cell[]): CellRun[] {
  const cutsByRow = groupBy(withCells([], cells), ([row]) => row)
  return runs.flatMap((run) => {
    const [row, first, last] = run
    const cuts = cutsByRow[row]?.filter(([, from, to]) => from <= last && to >= first)
    if (!cuts?.length) return [run]
    const starts = [first, ...cuts.map(([, , to]) => to + 1)]
    return starts
      .map((start, at): CellRun => [row, start, (cuts[at]?.[1] ?? last + 1) - 1])
      .filter(([, start, end]) => start <= end)
  })
}
