import type { JsonFields, Sheet } from '@shared/campaign'
import { isDice } from '@shared/base/dice'
import { nameOf, type ActorIdentity, type Rules } from '@shared/rules'
import { foundryCharacter } from '../foundry'
import { pickLabel } from './particulars'
import { spiritProfile } from './profile'

export function foundryActor(who: ActorIdentity, sheet: Sheet, rules: Rules): JsonFields {
  const { fields, mind, kind, attributes, derived } = spiritProfile(sheet, rules)
  const { str, con, siz, dex, pow, cha } = fields
  const { intensity, spiritDamage } = attributes
  const damage = spiritDamage && isDice(spiritDamage) ? spiritDamage : '—'
  return foundryCharacter(who, {
    ...attributes,
    characteristics: { str, con, siz, dex, int: mind[1], pow, cha },
    skills: [
      ...derived.filter(({ unit }) => unit === '%').map(({ label, value }) => ({ name: label, value })),
      ...fields.skills.map((skill) => ({ name: pickLabel(skill), value: skill.amount })),
    ],
    species: kind?.name ?? nameOf(sheet.kind, rules),
    summary: `Intensity ${intensity ?? '—'}, Spirit Damage ${damage}`,
  })
}
