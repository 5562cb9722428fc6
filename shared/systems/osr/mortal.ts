import { rollTotal } from '@shared/base/dice'
import { blankInt, describeSheet, field, levelOf, newSheet, plainRow, type MortalRules } from '@shared/rules'
import { describeCost, hostingCost } from './hosting'
import { rankTable } from './house'

const mortalSheet = describeSheet('In the Mediums and pacts sheet', {
  level: field.number('Level', blankInt(0, 99), { hint: 'Level or HD.' }),
  con: field.number('CON', blankInt(1, 99)),
})
export const readMortal = mortalSheet.read

export const mortal: MortalRules = {
  ...mortalSheet,
  generate: (request, random) =>
    newSheet('', { level: levelOf(request, random), con: rollTotal('3d6', random), ...request.locked }),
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
