import { z } from 'zod'
import { beingTracker, bondTracker, moment, type PlayState } from '@shared/rules'
import { MANIFESTATION_LEVELS } from '@shared/world/veil'

const ids = z.array(z.string()).default([])

export const spiritState = beingTracker({
  resonant: z.boolean().default(false),
  modifier: z.int().default(0),
  level: z.enum(MANIFESTATION_LEVELS).nullable().default(null),
  /** Null for a Chimera, which stays. */
  until: moment,
  /** Stops the clock for a new check when its time is up, instead of fading. */
  renews: z.boolean().default(false),
  /** The start of the day that clears the three fields below. */
  dayEnds: moment,
  checksUsed: z.int().default(0),
  cannotOppress: ids,
  cannotPossess: ids,
})

export const mortalState = beingTracker({ damage: z.int().default(0) })

export const oppressionState = bondTracker({ levels: z.int().default(0), fadesAt: moment })

/** The bond is due at the host's next save, and never once the spirit is anchored. */
export const possessionState = bondTracker({
  interval: z.int().min(1).default(10),
  failures: z.int().default(0),
})

export const playState: PlayState = {
  spirits: spiritState.schema,
  mortals: mortalState.schema,
  bonds: { oppression: oppressionState.schema, possession: possessionState.schema },
}
