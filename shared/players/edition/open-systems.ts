import { uniqBy } from 'es-toolkit'
import type { Being, Campaign, Sheet, SystemDefinition } from '@shared/campaign'
import { currentSheet, isSpirit, rulesOf } from '@shared/rules'
import { sheetIn, sheetsOf } from '@shared/systems'
import { definitionForPlayers, systemFrom, type Side } from '@shared/systems/defined'
import type { Teller } from './teller'

const sideOf = (being: Being): Side => (isSpirit(being) ? 'spirit' : 'mortal')

/** A being's sheets without their secret and removed fields. Of a system that is gone, nobody can say which those are. */
export const openSheets = (being: Being, campaign: Campaign): Being['sheets'] =>
  Object.fromEntries(
    sheetsOf(being, campaign).map(({ system, sheet }) => [
      system.id,
      // A pick may still hold a name that its entry has since lost.
      currentSheet(system[sideOf(being)].forPlayers?.(sheet) ?? sheet, campaign),
    ]),
  )

/** A GM's own system, with only what these beings' open sheets need in order to print. */
export function openDefinition(whole: SystemDefinition, beings: Being[], tell: Teller): SystemDefinition {
  const sheetsOn = (side: Side): Sheet[] =>
    beings.flatMap((being) => (sideOf(being) === side && being.sheets[whole.id]) || [])
  const open = definitionForPlayers(whole, [...sheetsOn('spirit'), ...sheetsOn('mortal')])

  function openSide(side: Side): SystemDefinition[Side] {
    const values = sheetsOn(side).map(({ fields }) => systemFrom(whole)[side].schema.parse(fields))
    if (values.length === 0) return { fields: [], sections: [], pools: [], rolls: [] }
    const fields = open[side].fields.map((field) => {
      const held = new Set(values.map((each) => each[field.key]))
      // Two keys may differ only in their secret parts.
      const options = uniqBy(
        field.options.filter(({ key }) => held.has(key)),
        ({ key }) => tell.name(key),
      )
      return { ...field, group: '', spellings: [], options }
    })
    return { ...open[side], fields }
  }

  return { ...open, spirit: openSide('spirit'), mortal: openSide('mortal') }
}

/** Players get too little of a GM's own system to convert a spirit to it, so that is done before the cut. */
export function withSheetsIn(campaign: Campaign, systemId: string | null | undefined): Campaign {
  const definition = campaign.systems.get(systemId)
  if (!definition) return campaign
  const [system, rules] = [systemFrom(definition), rulesOf(campaign)]
  const spirits = [...campaign.spirits].map(([id, spirit]) => {
    const sheet = spirit.revealed && sheetIn(spirit, system, rules)
    return [id, sheet ? { ...spirit, sheets: { ...spirit.sheets, [system.id]: sheet } } : spirit] as const
  })
  return { ...campaign, spirits: new Map(spirits) }
}
