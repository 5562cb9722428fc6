import { z } from 'zod'
import { HOUR } from '@shared/world/calendar'
import type { Being } from '@shared/campaign'
import {
  addMinutes,
  beingTracker,
  bondTracker,
  entryName,
  moment,
  nameOf,
  RecoveringPool,
  sceneTracker,
  type Play,
  type PlayContext,
  type PlayState,
  type Timer,
} from '@shared/rules'
import { counted } from '@shared/base/text'
import { mostMagicPoints } from './sheets'

const RECOVERY_INTERVAL = 6 * HOUR

export const beingState = beingTracker({
  spent: z.int().min(0).default(0),
  recoversAt: moment,
  /** How many quarters have come back, so that four of them are exactly the whole. */
  quarters: z.int().default(0),
  wounds: z.int().min(0).default(0),
  usedPow: z.boolean().default(false),
  immunities: z.array(z.object({ disease: entryName, until: z.int() })).default([]),
  /** Those whom this spirit has healed, and when it can again. */
  patients: z.array(z.object({ id: z.string(), until: z.int() })).default([]),
})

const fight = z.object({ first: z.string(), second: z.string(), round: z.int() })
export type Fight = z.infer<typeof fight>

export const sceneState = sceneTracker({ fights: z.array(fight).default([]) })

export const diseaseState = bondTracker({ disease: entryName.default(''), degree: z.int().default(0) })

const UNNAMED = 'spirits/'

/** What is stored for the disease of a spirit that lists none. */
export const unnamedDisease = (spirit: Being): string => UNNAMED + spirit.id

export function diseaseName({ campaign, rules }: PlayContext, stored: string): string {
  if (!stored.startsWith(UNNAMED)) return nameOf(stored, rules)
  return `${campaign.spirits.get(stored.slice(UNNAMED.length))?.name ?? 'a lost spirit'}’s disease`
}

export const playState: PlayState = {
  spirits: beingState.schema,
  mortals: beingState.schema,
  scene: sceneState.schema,
  bonds: { disease: diseaseState.schema },
}

const magicPool = new RecoveringPool<Being>({
  read(context, being) {
    const { spent, recoversAt } = beingState.of(context, being)
    return { lost: spent, since: addMinutes(recoversAt, -RECOVERY_INTERVAL) }
  },
  write(play, being, { lost, since }) {
    const recoversAt = addMinutes(since, RECOVERY_INTERVAL)
    beingState.set(play, being, { spent: lost, recoversAt, ...(lost === 0 && { quarters: 0 }) })
  },
  restNeeded: () => RECOVERY_INTERVAL,
})

export const magicPointsOf = (context: PlayContext, being: Being): number =>
  Math.max(0, mostMagicPoints(context, being) - magicPool.lost(context, being))

export const pointsLeft = (context: PlayContext, being: Being): string =>
  `${magicPointsOf(context, being)}/${mostMagicPoints(context, being)} MP`

export const setMagicPoints = (play: Play, being: Being, points: number): void =>
  magicPool.setLost(play, being, mostMagicPoints(play, being) - Math.max(0, Math.round(points)))

function recover(play: Play, being: Being): void {
  const { quarters } = beingState.of(play, being)
  const most = mostMagicPoints(play, being)
  const quarter = Math.round((most * (quarters + 1)) / 4) - Math.round((most * quarters) / 4)
  beingState.set(play, being, { quarters: (quarters + 1) % 4 })
  setMagicPoints(play, being, magicPointsOf(play, being) + quarter)
  play.say(`${being.name} has ${counted(magicPointsOf(play, being), 'magic point')}.`)
}

export function timersOf(context: PlayContext, being: Being): Timer[] {
  const { immunities } = beingState.of(context, being)
  return [
    ...magicPool.timers(context, being, {
      id: `${being.id}/recovery`,

      label: `${being.name} regains magic points`,
      run: (play) => recover(play, being),
    }),
    ...immunities.map(({ disease, until }): Timer => ({
      id: `${being.id}/immunity/${disease}`,
      at: until,
      label: `${being.name}’s immunity to ${diseaseName(context, disease)} ends`,
      run: (play) =>
        beingState.set(play, being, { immunities: immunities.filter((each) => each.disease !== disease) }),
    })),
  ]
}
