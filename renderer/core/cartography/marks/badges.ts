import { sigilDesignOf } from '@shared/players/edition'
import { hauntsAt, type Marker } from '@shared/world/maps'
import { MANIFESTATION_LEVELS } from '@shared/world/veil'
import type { MapScene } from '../scene'
import type { Sprite, Sprites } from './sprites'

/** Among more pins than this, faces would be clutter, and beads say where spirits are. */
const MOST_PINS_WITH_FACES = 60

/** The one badge for the spirits of a pin or cluster: an eye if any was sighted, or else the first one's face. */
export function spiritBadge(
  sprites: Sprites,
  { campaign, map, side, layers, sightings }: MapScene,
  members: Marker[],
  pinsInView: number,
): Sprite | undefined {
  const seen = sightings?.size ? members.map(({ location }) => sightings.get(location.id)) : []
  const level = MANIFESTATION_LEVELS.findLast((each) => seen.includes(each))
  if (level) return sprites.eye(level)
  const [only, other] = members
  if (!only || other || !layers.spirits || pinsInView > MOST_PINS_WITH_FACES) return undefined
  const [first, second] = hauntsAt(campaign, only.location.id, map, side)
  return first && sprites.sigil(sigilDesignOf(first, campaign), second !== undefined)
}
