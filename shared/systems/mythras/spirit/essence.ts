import { clamp } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import { characteristicsOf, freePick, newSheet, repicked, type Essence, type Rules } from '@shared/rules'
import { abilities } from '../catalogues/abilities'
import { findKind } from '../catalogues/kinds'
import { MAX_CHARACTERISTIC } from '../house'
import { labelOf } from './particulars'
import { spiritProfile } from './profile'
import { distinctPowers, isListed, particulars, spiritSchema } from './sheet'

export function toEssence(sheet: Sheet, rules: Rules): Essence {
  const profile = spiritProfile(sheet, rules)
  const { fields, kind, mind, attributes } = profile
  return {
    // An override may be any number.
    tier: attributes.intensity && Math.max(0, Math.floor(attributes.intensity)),
    kind: kind?.name ?? sheet.kind,
    powers: distinctPowers(profile).map(({ ability, name, detail }) => {
      const id = ability?.id
      return freePick(name, isListed(id) ? particulars(profile, id).map(labelOf).join(', ') : detail)
    }),
    characteristics: { pow: fields.pow, int: mind[1], cha: fields.cha },
  }
}

const within = (least: number, value: number | null): number | null =>
  value === null ? null : clamp(value, least, MAX_CHARACTERISTIC)

export function fromEssence(essence: Essence, rules: Rules): Sheet {
  const { kind: kindName, powers } = essence
  const kind = findKind(kindName, rules)
  const { pow, int, cha } = characteristicsOf(essence, rules)
  const fields = spiritSchema.parse({
    pow: within(1, pow),
    [kind?.mind === 'INS' ? 'ins' : 'int']: within(0, int),
    cha: within(0, cha),
    powers: repicked(abilities, powers, rules),
  })
  return newSheet(kind?.id ?? kindName, fields)
}
