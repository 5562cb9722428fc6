import { clamp } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import {
  characteristicsOf,
  kindName,
  newSheet,
  pickedEntry,
  pickOf,
  type CataloguePick,
  type Essence,
  type Rules,
} from '@shared/rules'
import { abilities } from '../catalogues/abilities'
import { findKind, kinds } from '../catalogues/kinds'
import { MAX_CHARACTERISTIC } from '../house'
import { pickLabel } from './particulars'
import { spiritProfile } from './profile'
import { buildOf, distinctPowers, isListed, particulars, spiritSheet, type Build, type Power } from './sheet'

function pickFor({ ability, entryId, name, detail }: Power, build: Build): CataloguePick {
  const id = ability?.baseId
  return pickOf(
    { id: entryId, name },
    isListed(id) ? particulars(build, id).map(pickLabel).join(', ') : detail,
  )
}

export function innatePowers(sheet: Sheet, rules: Rules): CataloguePick[] {
  const build = buildOf(sheet, rules)
  const isRestated = ({ ability, name }: Power): boolean =>
    build.fields.powers.some((pick) =>
      ability ? pickedEntry(abilities, pick, rules) === ability : pick.name === name,
    )
  return build.powers
    .filter((power) => power.innate && !isRestated(power))
    .map((power) => pickFor(power, build))
}

export function toEssence(sheet: Sheet, rules: Rules): Essence {
  const profile = spiritProfile(sheet, rules)
  const { fields, kind, mind, attributes } = profile
  return {
    // An override may be any number.
    tier: attributes.intensity && Math.max(0, Math.floor(attributes.intensity)),
    kind: kind?.name ?? kindName(kinds, sheet, rules),
    powers: distinctPowers(profile).map((power) => pickFor(power, profile)),
    characteristics: { pow: fields.pow, int: mind[1], cha: fields.cha },
  }
}

const within = (least: number, value: number | null): number | null =>
  value === null ? null : clamp(value, least, MAX_CHARACTERISTIC)

export function fromEssence(essence: Essence, rules: Rules): Sheet {
  const kind = findKind(essence.kind, rules)
  const { pow, int, cha } = characteristicsOf(essence, rules)
  const fields = spiritSheet.schema.parse({
    pow: within(1, pow),
    [kind?.mind === 'INS' ? 'ins' : 'int']: within(0, int),
    cha: within(0, cha),
    powers: essence.powers,
  })
  return newSheet(kind?.id ?? essence.kind, fields)
}
