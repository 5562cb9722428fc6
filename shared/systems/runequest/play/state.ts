import { z } from 'zod'
import { HOUR } from '@shared/world/calendar'
import type { Being } from '@shared/campaign'
import {
  atOnce,
  beingTracker,
  bondTracker,
  moment,
  sceneTracker,
  applicable,
  type Play,
  type PlayContext,
  type Timer,
  type PlayState,
} from '@shared/rules'
import { counted } from '@shared/base/text'
import { mostMagicPoints } from './sheets'

const RECOVERY_INTERVAL = 6 * HOUR

const beingSchema = z.object({
  spent: z.int().min(0).default(0),
  recoversAt: moment,
  /** How many quarters have come back, so that four of them are exactly the whole. */
  quarters: z.int().default(0),
  wounds: z.int().min(0).default(0),
  usedPow: z.boolean().default(false),
  immunities: z.array(z.object({ disease: z.string(), until: z.int() })).default([]),
  /** Those whom this spirit has healed, and when it can again. */
  patients: z.array(z.object({ id: z.string(), until: z.int() })).default([]),
})

export const beingState = beingTracker(beingSchema)

const fight = z.object({ first: z.string(), second: z.string(), round: z.int() })
export type Fight = z.infer<typeof fight>

const sceneSchema = z.object({ fights: z.array(fight).default([]) })

export const sceneState = sceneTracker(sceneSchema)

const diseaseSchema = z.object({ disease: z.string().default(''), degree: z.int().default(0) })

export const diseaseState = bondTracker(diseaseSchema)

export const playState: PlayState = {
  spirits: beingSchema,
  mortals: beingSchema,
  scene: sceneSchema,
  bonds: { disease: diseaseSchema },
}

export const magicPointsOf = (context: PlayContext, being: Being): number =>
  Math.max(0, mostMagicPoints(context, being) - beingState.of(context, being).spent)

export const pointsLeft = (context: PlayContext, being: Being): string =>
  `${magicPointsOf(context, being)}/${mostMagicPoints(context, being)} MP`

export function setMagicPoints(play: Play, being: Being, points: number): void {
  const spent = Math.max(0, mostMagicPoints(play, being) - Math.max(0, Math.round(points)))
  const recoversAt = beingState.of(play, being).recoversAt ?? play.now + RECOVERY_INTERVAL
  beingState.set(play, being, spent > 0 ? { spent, recoversAt } : { spent, recoversAt: null, quarters: 0 })
}

function recover(play: Play, being: Being): void {
  const { quarters } = beingState.of(play, being)
  const most = mostMagicPoints(play, being)
  const quarter = Math.round((most * (quarters + 1)) / 4) - Math.round((most * quarters) / 4)
  beingState.set(play, being, { recoversAt: null, quarters: (quarters + 1) % 4 })
  setMagicPoints(play, being, magicPointsOf(play, being) + quarter)
  play.say(`${being.name} has ${counted(magicPointsOf(play, being), 'magic point')}.`)
}

export function timersOf(context: PlayContext, being: Being): Timer[] {
  const { recoversAt, immunities } = beingState.of(context, being)
  return applicable<Timer>(
    recoversAt !== null && {
      id: `${being.id}/recovery`,
      at: recoversAt,
      label: `${being.name} regains magic points`,
      run: atOnce((play) => recover(play, being)),
    },
    ...immunities.map(({ disease, until }) => ({
      id: `${being.id}/immunity/${disease}`,
      at: until,
      label: `${being.name}’s immunity to ${disease} ends`,
      run: atOnce((play) =>
        beingState.set(play, being, { immunities: immunities.filter((each) => each.disease !== disease) }),
      ),
    })),
  )
}
