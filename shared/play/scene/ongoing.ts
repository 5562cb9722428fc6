import { isEqual } from 'es-toolkit'
import type { Campaign, Draft, Minutes, Scene } from '@shared/campaign'
import type { Ongoing, RuleSystem } from '@shared/rules'
import { systemsOf } from '@shared/systems'
import { contextFor } from '../context'
import type { Attempt } from '../procedures/attempt'
import { updateScene } from './scene'

type Mark = Scene['lastPlayed'][number]

export type SystemOngoing = Ongoing & { system: RuleSystem }

/** A fight or trance that the story has left behind. */
export interface Lapsed extends SystemOngoing {
  /** What has changed since it was last played. Null if there is no telling when that was. */
  because: 'time' | 'place' | null
}

export const allOngoing = (campaign: Campaign): SystemOngoing[] =>
  systemsOf(campaign).flatMap((system) =>
    (system.play?.ongoing?.(contextFor(campaign, system)) ?? []).map((each) => ({
      ...each,
      id: `${system.id}/${each.id}`,
      system,
    })),
  )

const markOf = ({ settings }: Campaign, id: string): Mark | undefined =>
  settings.scene.lastPlayed.find((mark) => mark.id === id)

function markAt({ settings }: Campaign, id: string, at: Minutes): Mark {
  const { locationId, party } = settings.scene
  return { id, at, locationId, party }
}

/** The party's marker says where the scene is only between locations. */
const isSamePlace = (mark: Mark, { locationId, party }: Scene): boolean =>
  mark.locationId === locationId && (locationId !== null || isEqual(mark.party, party))

export function lapsedIn(campaign: Campaign): Lapsed[] {
  const { clock, scene } = campaign.settings
  return allOngoing(campaign).flatMap((each): Lapsed[] => {
    const mark = markOf(campaign, each.id)
    if (!mark) return [{ ...each, because: null }]
    if (!isSamePlace(mark, scene)) return [{ ...each, because: 'place' }]
    return clock > mark.at ? [{ ...each, because: 'time' }] : []
  })
}

/**
 * Notes when and where each fight and trance stands after a procedure that takes until a given time.
 * That time is part of play, so it leaves nothing behind. What had lapsed stays so, unless it was played on.
 */
export function markPlayed(draft: Draft, before: Campaign, until: Minutes): void {
  const { campaign } = draft
  const lapsed = lapsedIn(before)
  const lastPlayed = allOngoing(campaign).flatMap(({ id, progress }) =>
    lapsed.some((each) => each.id === id && isEqual(each.progress, progress))
      ? (markOf(campaign, id) ?? [])
      : markAt(campaign, id, until),
  )
  if (!isEqual(lastPlayed, campaign.settings.scene.lastPlayed)) updateScene(draft, { lastPlayed })
}

export const ending = ({ system, name, end }: SystemOngoing): Attempt => ({
  system,
  title: `End ${name}`,
  seed: '',
  run: end,
})

/** The GM's word that it still goes on, here and now. */
export function keepGoing(draft: Draft, { id }: SystemOngoing): void {
  const { campaign } = draft
  const { clock, scene } = campaign.settings
  const others = scene.lastPlayed.filter((mark) => mark.id !== id)
  updateScene(draft, { lastPlayed: [...others, markAt(campaign, id, clock)] })
}
