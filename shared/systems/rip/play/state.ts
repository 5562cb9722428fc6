import { clamp, omit } from 'es-toolkit'
import { z } from 'zod'
import { isNight } from '@shared/world/calendar'
import type { Being } from '@shared/campaign'
import { step, type Explained } from '@shared/base/explained'
import {
  beingTracker,
  entryName,
  moment,
  nameOf,
  sceneTracker,
  type Play,
  type PlayContext,
  type PlayState,
} from '@shared/rules'
import { manaAt, MAX_MANA } from '../mana'
import type { ManaSource } from '../paths'
import { readFields, type RipFields } from '../sheet'

const enchantment = z.object({ key: z.int(), name: entryName, until: z.int(), concentration: z.boolean() })
export type Enchantment = z.infer<typeof enchantment>

export const casterState = beingTracker({
  enchantments: z.array(enchantment).default([]),
  /** A lock on no spell in particular stops all casting. */
  locks: z.array(z.object({ spell: entryName.nullable(), until: z.int() })).default([]),
  neglectsUpkeep: z.boolean().default(false),
  /** The dawn at which whatever is neglected, or beyond the reserve, is lost. */
  settlesAt: moment,
})

/** The GM's word on the place where the scene is. It lapses when the scene moves. */
const sceneState = sceneTracker({
  locationId: z.string().nullable().default(null),
  sunlit: z.boolean().default(false),
  mana: z.record(z.string(), z.int()).default({}),
})

export const playState: PlayState = {
  spirits: casterState.schema,
  mortals: casterState.schema,
  scene: sceneState.schema,
}

type Surroundings = Omit<ReturnType<typeof sceneState.of>, 'locationId'>

export function surroundings(context: PlayContext): Surroundings {
  const { locationId, ...rest } = sceneState.of(context, null)
  return locationId === context.campaign.settings.scene.locationId ? rest : { sunlit: false, mana: {} }
}

export const setSurroundings = (play: Play, changes: Partial<Surroundings>): void =>
  sceneState.set(play, null, {
    ...surroundings(play),
    ...changes,
    locationId: play.campaign.settings.scene.locationId,
  })

export const isDaylight = ({ campaign, now }: PlayContext): boolean =>
  !isNight(campaign.settings.calendar, now)

function naturalMana(context: PlayContext, source: ManaSource): Explained {
  const { zones, holy, sacred, realm, drawn } = context.place
  return manaAt(source, zones, context.rules, {
    holy,
    sacred,
    realm,
    drawn,
    sunlit: surroundings(context).sunlit && isDaylight(context),
  })
}

export function manaHere(context: PlayContext, source: ManaSource): Explained {
  const natural = naturalMana(context, source)
  const value = surroundings(context).mana[source]
  if (value === undefined) return natural
  return {
    value,
    steps: [step('Set for this scene', value), ...natural.steps.map((each) => ({ ...each, counted: false }))],
  }
}

/** Setting the level that the place has anyway hands it back to the map. */
export function setManaHere(play: Play, source: ManaSource, level: number): void {
  const value = clamp(Math.round(level), 0, MAX_MANA)
  const others = omit(surroundings(play).mana, [source])
  const natural = value === naturalMana(play, source).value
  setSurroundings(play, { mana: natural ? others : { ...others, [source]: value } })
}

export const fieldsOf = (context: PlayContext, being: Being): RipFields =>
  readFields(context.sheetOf(being)?.fields)

/** Why a flashback stops this spell, or any spell if none is named. */
export function whyLocked(
  context: PlayContext,
  caster: Being,
  spell: string | null = null,
): string | undefined {
  const lock = casterState.of(context, caster).locks.find((each) => each.spell === spell)
  return (
    lock &&
    `A flashback has locked ${nameOf(spell ?? 'all casting', context.rules)} until ${context.formatTime(lock.until)}.`
  )
}
