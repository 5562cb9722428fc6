import { cloneDeepWith } from 'es-toolkit'
import { type Being, type JsonFields } from '@shared/campaign'
import { rulesOf, sheetRulesFor, tableOf, type Statblock } from '@shared/rules'
import { inPlainWords, plainWords, shownSheet } from '@shared/systems'
import { namesOf } from '@shared/world/prose'
import { beingsOf, notesBesideSheet, statblockFor, withCustomApart, type ExportRequest } from '../format'

/** A statblock for Homebrewery or Fantasy Statblocks. */
export interface ToolStatblock extends Statblock {
  /** Given when its game is the one that these tools are made for, and it is laid out as that game's books are. */
  native?: { rowsAbove: number; creature: JsonFields; story: Statblock }
}

const withoutSheets = (being: Being): Being => ({ ...being, notes: notesBesideSheet(being), sheets: {} })

/** What a statblock says of a being besides its sheet: its haunt, notes and secrets. */
export const storyOf = (request: ExportRequest, being: Being): Statblock =>
  statblockFor(request, withoutSheets(being))

function toolStatblock(request: ExportRequest, being: Being): ToolStatblock {
  const { campaign } = request
  const shown = shownSheet(campaign, being, request.system)
  const layout =
    shown && sheetRulesFor(tableOf(being), shown.system).nativeLayout?.(shown.sheet, rulesOf(campaign))
  if (!layout) return statblockFor(request, being)
  const names = namesOf(campaign)
  const story = storyOf(request, being)
  const [body, rest] = [inPlainWords(layout, names), withCustomApart(request, being, story)]
  const creature = cloneDeepWith(layout.creature, (value: unknown) =>
    typeof value === 'string' ? plainWords(value, names) : undefined,
  )
  return {
    ...rest,
    ...body,
    rows: [...body.rows, ...rest.rows],
    sections: [...body.sections, ...rest.sections],
    native: { rowsAbove: layout.rowsAbove, creature, story },
  }
}

export const toolStatblocksOf = (request: ExportRequest): ToolStatblock[] =>
  beingsOf(request).map((being, index, { length }) => {
    request.onProgress?.('Working out statblocks', index / length)
    return toolStatblock(request, being)
  })
