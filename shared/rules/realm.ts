import { sumBy } from 'es-toolkit'
import type { Being, CampaignMap } from '@shared/campaign'
import { step, type Step } from '@shared/base/explained'
import { withoutMarks } from '@shared/base/secrets'
import { signed } from '@shared/base/text'
import { isSpirit, type PlayContext } from './play'

export type RollModifier = [label: string, value: number]

/** What a point of a realm's modifier is worth in a percentile roll: one face of a d20. */
export const PERCENT_A_POINT = 5

/** What a realm adds to the tests of spirits or mortals. More always helps. */
export const modifiersIn = (
  realm: CampaignMap | null,
  kind: 'spirits' | 'mortals',
  worth = 1,
): RollModifier[] =>
  (realm?.laws.modifiers ?? [])
    .filter(({ to, amount }) => amount !== 0 && (to === 'everyone' || to === kind))
    .map(({ name, amount }) => [`${withoutMarks(name)} (${withoutMarks(realm?.name ?? '')})`, amount * worth])

/** Those of the realm that the scene is in. Every rule system asks here, with what a point is `worth` on its dice. */
export const realmModifiers = ({ place }: PlayContext, being: Being, worth = 1): RollModifier[] =>
  modifiersIn(place.realm, isSpirit(being) ? 'spirits' : 'mortals', worth)

export const totalModifier = (modifiers: RollModifier[]): number => sumBy(modifiers, ([, value]) => value)

export const modifierSteps = (modifiers: RollModifier[], unit = ''): Step[] =>
  modifiers.map(([label, value]) => step(label, signed(value) + unit))

/** For the lines under a percentile skill that has its modifiers in it already. */
export const includedSteps = (modifiers: RollModifier[]): Step[] =>
  modifiers.map(([label, value]) => step(`Including ${label}`, `${signed(value)}%`))
