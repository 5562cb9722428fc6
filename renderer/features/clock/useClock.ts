import { defineStore } from 'pinia'
import { computed, onScopeDispose, type ComputedRef } from 'vue'
import { z } from 'zod'
import { runCommand } from '@renderer/core/commands'
import { useCampaign, usePerCampaign } from '@renderer/core/storage'
import { showError, showToast } from '@renderer/core/ui/overlays/toasts'
import { checkTime, DAY, formatTime, type Calendar } from '@shared/world/calendar'
import { Draft, type Minutes } from '@shared/campaign'
import { advanceClock, spendHere, type Passage } from '@shared/play'
import { dueSteps } from '@shared/story/plots'
import { countedNews, newsSince } from '@shared/story/sightings'
import { clockAfter } from '@shared/world/travel'
import { isLongMove, useLongMove } from './long-move'

const MOST_NAMED = 3

type Prelude = (draft: Draft) => void

interface Clock {
  now: ComputedRef<Minutes>
  calendar: ComputedRef<Calendar>
  /** Where a move that stopped short was bound, for as long as the clock stands where it stopped. */
  destination: ComputedRef<Minutes | null>
  /** When the last jump began, unless the clock has gone back there. */
  awaySince: ComputedRef<Minutes | null>
  /**
   * The one way to move the clock: one step to undo, in which timers run and spirits stir. `first` is part of it.
   * A long move is made later, once a worker has worked it out.
   */
  moveTo(time: Minutes, first?: Prelude): void
  /** Lets minutes pass for the party, or takes them back. In a realm, the clock moves by its rate of time. */
  spend(minutes: number): void
}

/** The last move that lasted a day, brought news or stopped short. Carrying on from a stop is the same jump. */
const useLastJump = defineStore('last jump', () => ({
  jump: usePerCampaign('clock.jump', z.object({ from: z.number(), reached: z.number(), to: z.number() })),
}))

let reporters = 0

/** For a component that tells what the clock brought. While it lives, no toast repeats it. */
export function useClockReporter(): void {
  reporters++
  onScopeDispose(() => reporters--)
}

function summarise(labels: string[]): string {
  const distinct = [...new Set(labels)]
  const named = distinct.slice(0, MOST_NAMED).map((label) => `${label}.`)
  const more = distinct.length - named.length
  return [...named, ...(more ? [`The log has ${more} more.`] : [])].join(' ')
}

export function useClock(): Clock {
  const store = useCampaign()
  const longMove = useLongMove()
  const last = useLastJump()
  const now = computed(() => store.campaign.settings.clock)
  const calendar = computed(() => store.campaign.settings.calendar)
  const destination = computed(() =>
    last.jump?.reached === now.value && last.jump.to > now.value ? last.jump.to : null,
  )

  function report({ happened, reached, stoppedFor }: Passage, from: Minutes, to: Minutes): void {
    const stillThen = (): boolean => store.campaign.settings.clock === reached
    // A step that is due has its own banner, and one that happened is in the digest.
    const roll = dueSteps(store.campaign).length > 0 ? null : stoppedFor
    const others = happened.filter(({ stepId }) => !stepId)
    const labels = [...(roll ? [roll] : []), ...others.map(({ label }) => label)]
    const news = newsSince(store.campaign, from)
    if (news.length > 0 || to - from >= DAY || reached < to) last.jump = { from, reached, to }
    if (news.length > 0)
      showToast({
        message: `While you were away: ${countedNews(news)}.`,
        action: store.offer('Read', () => runCommand('story.away'), stillThen),
      })
    if (labels.length > 0 && reporters === 0)
      showToast({
        message: summarise(labels),
        action: store.offer('Open the Table', () => runCommand('table.scene'), stillThen),
      })
    if (roll && reached < to)
      showToast({
        message: `The clock stopped at ${formatTime(store.campaign.settings.calendar, reached)}.`,
        action: store.offer('Carry on', () => move(to, true), stillThen),
      })
  }

  async function moveLater(begin: Prelude, to: Minutes, passRolls: boolean): Promise<Passage | undefined> {
    const begun = new Draft(store.campaign)
    begin(begun)
    const prelude = begun.finish()
    const worked = await longMove.workOut(begun.campaign, to, passRolls)
    if (!worked) return undefined
    return store.edit('Move the clock', (draft) => {
      draft.apply([...prelude, ...worked.diff])
      return worked.passage
    })
  }

  function move(to: Minutes, passRolls: boolean, first?: Prelude): void {
    const { campaign } = store
    const { clock, calendar } = campaign.settings
    const from = last.jump?.reached === clock && last.jump.to === to ? last.jump.from : clock
    const begin: Prelude = (draft) => {
      checkTime(calendar, to)
      first?.(draft)
    }
    const end = (passage: Passage | undefined): void => passage && report(passage, from, to)
    longMove.cancel()
    if (isLongMove(campaign, to)) moveLater(begin, to, passRolls).then(end, showError)
    else
      end(
        store.edit('Move the clock', (draft) => {
          begin(draft)
          return advanceClock(draft, to, { passRolls })
        }),
      )
  }

  return {
    now,
    calendar,
    destination,
    awaySince: computed(() => (last.jump && last.jump.from < now.value ? last.jump.from : null)),
    moveTo: (time, first) => move(time, false, first),
    spend: (minutes) =>
      move(clockAfter(store.campaign, minutes).clock, false, (draft) => spendHere(draft, minutes)),
  }
}
