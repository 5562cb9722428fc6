import { pickedEntry, type CataloguePick, type Rules } from '@shared/rules'
import { conditions, effects, type Effect } from '../catalogues/afflictions'
import { particulars, type Build } from './sheet'

export const labelOf = ({ name, detail }: Pick<CataloguePick, 'name' | 'detail'>): string =>
  detail ? `${name} (${detail})` : name

/** A curse or blessing that names no row of the table names a skill. */
export const effectOf = (pick: CataloguePick, rules: Rules): Effect | undefined =>
  pickedEntry(effects, pick, rules) ?? effects.find(rules, 'skill')

/** A spirit's disease conditions in the order that they strike. One in the GM's own words costs 1. */
export const diseaseOf = (
  build: Build,
  rules: Rules,
): { name: string; intensity: number; lasting: boolean }[] =>
  particulars(build, 'disease')
    .map((pick) => pickedEntry(conditions, pick, rules) ?? { name: pick.name, intensity: 1, lasting: false })
    .map(({ name, intensity, lasting }) => ({ name, intensity, lasting }))
    .sort((a, b) => a.intensity - b.intensity)
