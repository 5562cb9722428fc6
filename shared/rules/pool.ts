import type { Minutes } from '@shared/campaign'
import type { Play, PlayContext, Timer } from './play'

/** Points lost, and when they began to return: null while they cannot. */
interface Loss {
  lost: number
  since: Minutes | null
}

export interface PoolRules<Owner> {
  read(context: PlayContext, owner: Owner): Loss
  write(play: Play, owner: Owner, loss: Loss): void
  canRecover?(context: PlayContext, owner: Owner, lost: number): boolean
  /** The minutes of rest after which the pool's timer fires, if it ever does. */
  restNeeded(context: PlayContext, owner: Owner, lost: number): number | null
  /** The points that come back before the timer does. A change keeps them, and starts the rest again. */
  trickle?(context: PlayContext, owner: Owner, rested: number): number
}

/** Points that are lost in play and come back with time, such as magic points. */
export class RecoveringPool<Owner> {
  constructor(private readonly rules: PoolRules<Owner>) {}

  lost(context: PlayContext, owner: Owner): number {
    const { lost, since } = this.rules.read(context, owner)
    if (since === null || !this.rules.trickle) return lost
    return Math.max(0, lost - this.rules.trickle(context, owner, Math.max(0, context.now - since)))
  }

  setLost(play: Play, owner: Owner, lost: number): void {
    const { read, write, canRecover, trickle } = this.rules
    const rests = lost > 0 && (canRecover?.(play, owner, lost) ?? true)
    const since = (trickle ? null : read(play, owner).since) ?? play.now
    write(play, owner, { lost: Math.max(0, lost), since: rests ? since : null })
  }

  recoversAt(context: PlayContext, owner: Owner): Minutes | null {
    const { lost, since } = this.rules.read(context, owner)
    return since === null ? null : addMinutes(since, this.rules.restNeeded(context, owner, lost))
  }

  /** The timer that ends the present rest. Its `run` sets what is still lost, which starts the next. */
  timers(context: PlayContext, owner: Owner, timer: Omit<Timer, 'at'>): Timer[] {
    const at = this.recoversAt(context, owner)
    const run: Timer['run'] = (play) => {
      this.rules.write(play, owner, { lost: this.lost(play, owner), since: null })
      return timer.run(play)
    }
    return at === null ? [] : [{ ...timer, at, run }]
  }
}

export const addMinutes = (time: Minutes | null, minutes: number | null): Minutes | null =>
  time === null || minutes === null ? null : time + minutes
