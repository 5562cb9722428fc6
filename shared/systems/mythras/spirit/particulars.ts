import { pickedEntry, type CataloguePick, type Rules } from '@shared/rules'
import { counted, signed } from '@shared/base/text'
import { conditions, effects, effectSize, type Effect } from '../catalogues/afflictions'
import type { SpiritProfile } from './profile'
import { particulars, type Build } from './sheet'

export const pickLabel = ({ name, detail }: Pick<CataloguePick, 'name' | 'detail'>): string =>
  detail ? `${name} (${detail})` : name

/** A curse or blessing that names no row of the table names a skill. */
export const effectOf = (pick: CataloguePick, rules: Rules): Effect | undefined =>
  pickedEntry(effects, pick, rules) ?? effects.find(rules, 'skill')

/** A spirit's disease conditions in the order that they strike. One in the GM's own words costs 1. */
export const diseaseOf = (
  build: Build,
  rules: Rules,
): { id: string | null; name: string; intensity: number; lasting: boolean }[] =>
  particulars(build, 'disease')
    .map(
      (pick) =>
        pickedEntry(conditions, pick, rules) ?? { id: null, name: pick.name, intensity: 1, lasting: false },
    )
    .map(({ id, name, intensity, lasting }) => ({ id, name, intensity, lasting }))
    .sort((a, b) => a.intensity - b.intensity)

/** One curse or blessing, worked out. */
export interface EffectChange {
  /** The attribute or skill. */
  name: string
  /** The skill that it changes, if any. An entry's own name is never taken for one. */
  skill: string
  effect: Effect | undefined
  /** Negative for a curse, and null while the spirit has no Intensity. */
  size: number | null
}

export function changesOf(
  profile: SpiritProfile,
  abilityId: 'bless' | 'curse',
  rules: Rules,
): EffectChange[] {
  const { intensity } = profile.attributes
  return particulars(profile, abilityId).map((pick) => {
    const effect = effectOf(pick, rules)
    const skill =
      effect?.baseId !== 'skill' ? '' : pickedEntry(effects, pick, rules) ? pick.detail : pickLabel(pick)
    const size = effect && intensity !== null ? effectSize(effect, intensity) : null
    return {
      name: skill || pickLabel(pick),
      skill,
      effect,
      size: size && (abilityId === 'bless' ? size : -size),
    }
  })
}

/** "Movement Rate +2", or "Athletics −1 grade". */
export function describeChange({ name, effect, size }: EffectChange): string {
  if (!effect || size === null) return name
  return `${name} ${signed(size)}${effect.unit && counted(Math.abs(size), effect.unit).replace(/^\S+/, '')}`
}
