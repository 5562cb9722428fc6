import { cpus } from 'node:os'
import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter'
import { summarise, type Comparison } from './report'

const HEADINGS = ['Measure', 'Median (95th)', 'Against', 'Median (95th)', 'Ratio', 'Goal', 'Result']

const figure = (value: number) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })

function toRow({ name, samples, against, atMost, by = 'median', unit = 'ms' }: Comparison) {
  const [ours, theirs] = [summarise(samples), summarise(against[1])]
  const describe = ({ median, p95 }: typeof ours) =>
    `${figure(median)} ${unit}${p95 === median ? '' : ` (${figure(p95)})`}`
  const ratio = ours[by] === 0 ? 0 : ours[by] / theirs[by]
  const verdict = atMost === undefined ? ['', ''] : [`≤ ${atMost}`, ratio <= atMost ? 'met' : 'MISSED']
  return [name, describe(ours), against[0], describe(theirs), ratio.toFixed(2), ...verdict]
}

/** Prints every comparison of the run as one Markdown table. */
export default class TableReporter implements Reporter {
  private readonly rows: string[][] = []

  onTestEnd(_test: TestCase, { annotations }: TestResult) {
    for (const { type, description } of annotations)
      if (type === 'comparison') this.rows.push(toRow(JSON.parse(description!)))
  }

  onEnd() {
    const widths = HEADINGS.map((_, column) =>
      Math.max(...[HEADINGS, ...this.rows].map((row) => row[column]!.length)),
    )
    console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`)
    for (const row of [HEADINGS, widths.map((width) => '-'.repeat(width)), ...this.rows])
      console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
  }
}
