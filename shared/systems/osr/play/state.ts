import { z } from 'zod'
import type { Being } from '@shared/campaign'
import {
  beingTracker,
  bondTracker,
  entryName,
  moment,
  sceneTracker,
  SheetGap,
  type PlayContext,
  type PlayState,
} from '@shared/rules'
import { readMortal } from '../mortal'
import { figuresOf } from '../sheet'

export const mediumState = beingTracker({
  conLost: z.int().min(0).default(0),
  recoversAt: moment,
  /** The shape that Shapeshifting left them in. */
  form: z.string().default(''),
})

const lentPower = z.object({ name: entryName, detail: z.string() })
export type LentPower = z.infer<typeof lentPower>

/** The bond is due when it next costs CON. */
export const hostingState = bondTracker({
  conPerInterval: z.int().min(1).default(1),
  powers: z.array(lentPower).default([]),
})

const circle = z.object({
  name: entryName,
  trap: z.number(),
  resist: z.number(),
  locationId: z.string().nullable(),
  keeperId: z.string(),
  captiveId: z.string().nullable(),
})
export type Circle = z.infer<typeof circle>

/** A circle stays where it was drawn, one to a place. */
export const sceneState = sceneTracker({ circles: z.array(circle).default([]) })

export const playState: PlayState = {
  mortals: mediumState.schema,
  scene: sceneState.schema,
  bonds: { hosting: hostingState.schema },
}

export function mediumLevel(context: PlayContext, mortal: Being): number {
  const { level } = readMortal(context.sheetOf(mortal)?.fields)
  if (level === null) throw new SheetGap(mortal, 'a level on a Mediums and pacts sheet', 'level')
  return level
}

export function knownDt(context: PlayContext, spirit: Being): number | null {
  const sheet = context.sheetOf(spirit)
  return sheet && figuresOf(sheet, context.rules).dt
}

export function dtOf(context: PlayContext, spirit: Being): number {
  const dt = knownDt(context, spirit)
  if (dt === null) throw new SheetGap(spirit, 'a rank or Hit Dice', 'hd')
  return dt
}
