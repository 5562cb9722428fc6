import type { PrintedValues } from '@shared/rules'
import { rowsIn } from './entries'
import type { LayoutLabels } from './labels'
import type { LayoutLine } from './tidy'

/** The least sureness with which a system recognises a text. */
export const RECOGNISED = 0.5

/** How surely the lines of one statblock are in this layout. */
export function surenessOf(lines: LayoutLine[], { layout }: LayoutLabels): number {
  const values: PrintedValues = {}
  let [known, unknown] = [0, 0]
  for (const { text, stats } of lines) {
    const subtitle = known === 0 ? layout.subtitle?.exec(text)?.groups : undefined
    for (const [key, value] of [...Object.entries(subtitle ?? {}), ...stats.flatMap((stat) => stat.values)])
      values[key] ??= value
    known += stats.length
    for (const rest of stats.length > 0 ? stats.map((stat) => stat.rest) : [text])
      unknown += rowsIn(rest).length
  }
  return known === 0
    ? 0
    : layout.sureness({ values, text: lines.map(({ text }) => text).join('\n'), known, unknown })
}
