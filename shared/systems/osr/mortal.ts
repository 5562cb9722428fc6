import { z } from 'zod'
import { blankInt, fieldReader, plainRow, type SheetRules } from '@shared/rules'
import { describeCost, hostingCost } from './hosting'
import { rankTable } from './house'

const schema = z.object({ level: blankInt(0, 99), con: blankInt(1, 99) })
export const readMortal = fieldReader(schema, 'In the Mediums and pacts sheet')

export const mortal: SheetRules = {
  schema,
  form: () => [
    { key: 'level', label: 'Level', type: 'number', min: 0, max: 99, hint: 'Level or HD.' },
    { key: 'con', label: 'CON', type: 'number', min: 1, max: 99 },
  ],
  derive: () => [],
  problems: () => [],
  statblock(sheet, rules) {
    const { level, con } = readMortal(sheet.fields)
    const costs = rankTable
      .rows(rules)
      .flatMap(({ rank, hd }) =>
        level === null
          ? []
          : [{ name: rank, text: `${describeCost(hostingCost(level, hd))}.`, reference: 'osr.hosting' }],
      )
    return {
      subtitle: 'Medium',
      characteristics: [plainRow('Level', level), plainRow('CON', con)],
      rows: [],
      sections: [{ title: 'Hosting', entries: costs }],
    }
  },
}
