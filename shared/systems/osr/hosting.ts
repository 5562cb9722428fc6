import { counted } from '@shared/base/text'

export const DAMAGE_INTERVAL = 10

interface HostingCost {
  safeMinutes: number
  /** CON lost for each full ten minutes after the safe time. */
  conPerInterval: number
}

/** What a spirit of this DT costs a medium of this level. */
export const hostingCost = (level: number, dt: number): HostingCost =>
  level >= dt
    ? { safeMinutes: 60 * Math.max(1, level - dt), conPerInterval: 1 }
    : { safeMinutes: 0, conPerInterval: dt - level }

export const describeCost = ({ safeMinutes, conPerInterval }: HostingCost): string =>
  safeMinutes > 0
    ? `${counted(safeMinutes / 60, 'safe hour')}, then ${conPerInterval} CON every 10 minutes`
    : `${conPerInterval} CON every 10 minutes from the start`
