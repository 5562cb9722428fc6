import { edited, emptyCampaign, type Campaign } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { generateSpirit } from '../generate'
import { pickOf, rulesOf } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '..'

/** The name that a catalogue's homebrew entry starts with. No other text holds it. */
const firstName = (catalogueId: string): string => `Qx${catalogueId.replace('.', '')}q`

export const ownId = (catalogueId: string): string =>
  `own-${catalogueId.length}-${[...catalogueId].reverse().join('')}`

const INNATE = {
  id: 'own-innate',
  catalogue: 'mythras.abilities',
  name: 'Qxinnateq',
  fields: { figures: 'Depth: 2×POW m' },
}

const FIELDS = {
  'mythras.abilities': { figures: 'Range: 10×POW m; Lurk: 50+POW%' },
  'mythras.kinds': { innate: [INNATE.id, 'bless', 'curse', 'disease', 'passion'], figures: 'Bulk: POW' },
  'runequest.kinds': { skill: 85 },
  'veil.kinds': { chimera: true },
}

/**
 * A campaign with a homebrew entry in every catalogue, and in each system a revealed spirit of the homebrew kind
 * whose every field holds the homebrew that it can, and whose every number is overridden.
 */
export function homebrewCampaign(seed: string): Campaign {
  const random = seeded(seed)
  const catalogues = BUILT_IN_SYSTEMS.flatMap((system) => system.catalogues)
  return edited(emptyCampaign({ name: 'Homebrew' }), (draft) => {
    draft.put('homebrew', INNATE)
    for (const { id } of catalogues)
      draft.put('homebrew', { id: ownId(id), catalogue: id, name: firstName(id), fields: FIELDS[id] })
    const rules = rulesOf(draft.campaign)
    for (const system of BUILT_IN_SYSTEMS) {
      const spirit = generateSpirit({ seed, system, kind: ownId(system.spirit.kinds.id) }, rules)
      const sheet = spirit.sheets[system.id]
      const fields = { ...sheet.fields }
      for (const { key, type, catalogue } of system.spirit.form(null, rules)) {
        const entry = catalogue && rules.homebrew.get(ownId(catalogue))
        if (entry && type !== 'choices') fields[key] = type === 'picks' ? [pickOf(entry)] : entry.id
      }
      const numbers = system.spirit
        .derive({ ...sheet, fields }, rules)
        .filter(({ type }) => type === 'number')
      const overrides = Object.fromEntries(numbers.map(({ key }) => [key, random.int(2, 9)]))
      const sheets = { [system.id]: { ...sheet, fields, overrides } }
      draft.put('spirits', {
        id: system.id,
        name: `Of ${system.id}`,
        kind: spirit.kind,
        revealed: true,
        sheets,
      })
    }
  })
}
