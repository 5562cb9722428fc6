import { DAY } from '@shared/world/calendar'
import { recordsOf, TABLE_NAMES, type Campaign } from '@shared/campaign'
import { LinkIndex, linksIn } from '@shared/world/prose'
import { agenda, cardsFor, chanceToManifest, spiritsNear } from '@shared/play'
import { rulesOf } from '@shared/rules'
import { sheetsOf, systemsOf } from '@shared/systems'
import { readLocation } from '@shared/world/veil'

const byId = (records, read) => Object.fromEntries([...records].map((record) => [record.id, read(record)]))

/** What the rules make of a campaign, with no name in it: readings, figures, dates and what can be done. */
export function meaningOf(campaign: Campaign) {
  const { clock } = campaign.settings
  const rules = rulesOf(campaign)
  const figures = (side) => (being) =>
    sheetsOf(being, campaign).map(({ system, sheet }) =>
      system[side].derive(sheet, rules).flatMap(({ type, value }) => (type === 'text' ? [] : value)),
    )
  return {
    readings: byId(campaign.locations.values(), ({ id }) =>
      [0, 3.5, 40].map((days) => readLocation(campaign, id, clock + days * DAY).value),
    ),
    spirits: byId(campaign.spirits.values(), figures('spirit')),
    mortals: byId(campaign.mortals.values(), figures('mortal')),
    chances: byId(campaign.spirits.values(), (spirit) => chanceToManifest(campaign, spirit)),
    near: new Set(spiritsNear(campaign).map(({ id }) => id)),
    agenda: byId(agenda(campaign), ({ at }) => at),
    openActions: cardsFor(campaign, systemsOf(campaign)).map(({ parts }) =>
      parts.map(({ actions }) => actions.filter(({ barred }) => !barred).length),
    ),
  }
}

/** Where each link leads, by the place where it is written. A link that leads nowhere is left out. */
export function linkTargetsIn(campaign: Campaign) {
  const { names } = new LinkIndex(campaign)
  const targets = {}
  for (const table of TABLE_NAMES)
    for (const record of recordsOf(campaign, table))
      for (const [field, text] of Object.entries(record))
        if (typeof text === 'string' && field !== 'name')
          for (const [index, { target }] of linksIn(text, names).entries())
            if (target) targets[`${table}/${record.id}/${field}/${index}`] = `${target.table}/${target.id}`
  return targets
}
