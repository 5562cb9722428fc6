import { fromDocument } from '@shared/campaign'
import { DAY, HOUR } from '@shared/world/calendar'

/** The campaign starts at noon of day 0. */
export const time = (day: number, hour = 12) => day * DAY + hour * HOUR

export const on = (day: number, hour?: number) => ({ kind: 'date', at: time(day, hour) })
export const after = (days: number) => ({ kind: 'after', minutes: days * DAY })
export const when = (...of: object[]) => ({ kind: 'condition', condition: { kind: 'all', of } })
export const veilFalls = (dc: number, locationId: string | null = 'Mill') => ({
  kind: 'veil',
  locationId,
  dc,
})
export const MANIFESTS = { kind: 'manifestation' }
export const thin = (amount: number, locationId: string | null = 'Mill') => ({
  kind: 'veil',
  locationId,
  amount: -amount,
})

const named = (name: string, fields = {}) => ({ id: name, name, ...fields })
const haunting = (name: string, locationId: string) =>
  named(name, { locationId, attitude: 'hostile', sheets: { veil: { fields: { hd: '8' } } } })

/**
 * A fen of DC 10 with a mill in it, a cave of DC 5, two spirits of one court and a mortal. Each plot is a list of
 * steps, called A1, A2 and so on, and belongs to the Miller unless `owners` says otherwise.
 */
export const plotted = (
  plots: Record<string, object[]>,
  { owners = {}, settings = {}, ...tables }: Parts = {},
) =>
  fromDocument({
    settings: [{ name: 'Test', ...settings }],
    locations: [named('Fen'), named('Mill', { parentId: 'Fen' }), named('Cave', { base: 5 })],
    crossings: [{ id: 'Door', fromId: 'Mill', toId: 'Cave', closed: true }],
    spirits: [haunting('Miller', 'Mill'), haunting('Wisp', 'Cave')],
    mortals: [named('Asha')],
    courts: [named('Reeds')],
    memberships: ['Miller', 'Wisp'].map((id) => ({ id, courtId: 'Reeds', member: { table: 'spirits', id } })),
    clues: [named('Ledger')],
    plots: Object.keys(plots).map((id) =>
      named(id, { start: time(0), owner: id in owners ? owners[id] : { table: 'spirits', id: 'Miller' } }),
    ),
    plotSteps: Object.entries(plots).flatMap(([plotId, steps]) =>
      steps.map((step, order) => named(`${plotId}${order + 1}`, { plotId, order, ...step })),
    ),
    ...tables,
  })

interface Parts {
  owners?: Record<string, object | null>
  settings?: object
  [table: string]: object | undefined
}
