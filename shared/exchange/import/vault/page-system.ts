import { attempt, sortBy } from 'es-toolkit'
import type { Campaign } from '@shared/campaign'
import { rulesOf, type RuleSystem } from '@shared/rules'
import { systemsOf } from '@shared/systems'
import { isPlaceholder } from '../../clean-text'
import type { FilledCell } from '../cells'
import { SheetReader } from '../sheets'

/** A system that reads so many more of a page's stats shows that they are not the other one's. */
const CLEAR_LEAD = 3

/**
 * Makes a function that says whose stats a spirit's page gives, if it names no system. As in a table, that takes a
 * key stat. But a vault may hold any game's monsters, so the system that reads most of the page comes first, and
 * then one that the campaign uses.
 */
export function systemFinder(campaign: Campaign): (cells: FilledCell[]) => RuleSystem | undefined {
  const rules = rulesOf(campaign)
  const readers = systemsOf(rules).map((system) => ({
    system,
    reader: new SheetReader(system.spirit, rules),
  }))
  return (cells) => {
    const stats = cells.filter(({ text }) => !isPlaceholder(text))
    const fits = readers.map(({ system, reader }) => {
      const key = stats.find(({ target }) => target === system.importing.keyStat.key)
      const isKeyed = !!key && !attempt(() => reader.read({ row: null, cells: [key], problems: [] }, {}))[0]
      return { system, isKeyed, fit: stats.filter((cell) => reader.takes(cell)).length }
    })
    const [best] = sortBy(
      fits.filter(({ isKeyed }) => isKeyed),
      [({ fit }) => -fit, ({ system }) => !campaign.settings.systems.includes(system.id)],
    )
    return best && fits.every(({ fit }) => fit < best.fit + CLEAR_LEAD) ? best.system : undefined
  }
}
