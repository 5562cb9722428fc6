import type { Point } from '@shared/campaign'
import { sigilDesignOf } from '@shared/players/edition'
import { hauntsAt, type Cluster, type Marker } from '@shared/world/maps'
import type { MapScene } from '../scene'
import type { Steps } from '@shared/base/steps'
import { boxAround, type MarkLayout } from './mark-layout'
import { PIN_RADIUS, SIGIL_RADIUS } from './sprites'

/** Among more pins than this, faces would be clutter, and the beads alone say where spirits are. */
const MOST_PINS = 60

/** Hangs the sigil of a pin's first spirit over the bead that stands for it. */
export function* paintFaces(
  layout: MarkLayout,
  { campaign, map, side }: MapScene,
  clusters: Cluster<Marker>[],
): Steps<void> {
  if (clusters.length > MOST_PINS) return
  for (const { lead, members } of clusters) {
    const [spirit] = members.length === 1 ? hauntsAt(campaign, lead.location.id, map, side) : []
    if (!spirit) continue
    yield
    const [x, y] = layout.pixel(lead.at)
    const spot: Point = [x - 4, y - PIN_RADIUS - 7]
    layout.stamp(layout.sprites.sigil(sigilDesignOf(spirit, campaign)), spot)
    layout.space.take(boxAround(spot, 2 * SIGIL_RADIUS))
  }
}
