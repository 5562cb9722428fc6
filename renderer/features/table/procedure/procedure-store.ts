import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useDice } from '@renderer/features/dice'
import { useCampaign } from '@renderer/core/storage'
import type { Offer } from '@renderer/core/ui/overlays/offer'
import { showError, showToast } from '@renderer/core/ui/overlays/toasts'
import { underwaySchema, type Being, type Diff, type Id, type Underway } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import {
  locate,
  perform,
  setUnfinished,
  standingOf,
  titled,
  withReply,
  type Attempt,
  type AgendaItem,
  type Passage,
} from '@shared/play'
import { SheetGap, type Action, type Answer, type RollPrompt, type RuleSystem } from '@shared/rules'
import { useUnderway } from './useUnderway'

/** The latest edit that wrote in the log. */
interface Result {
  entryIds: Id[]
  /** Null if the edit came of an undo, and so is not the step that Undo takes back. */
  takeBack: Offer | null
  topic?: string
  /** Why the clock stopped short of the time that it took. */
  stoppedFor?: string | null
  minutes: number
}

/** The procedure that the GM is part-way through. The campaign changes only when it ends, as one step. */
export const useProcedure = defineStore('procedure', () => {
  const store = useCampaign()
  const dice = useDice()
  const underway = useUnderway()
  const standing = computed(() => underway.value && standingOf(store.campaign, underway.value))
  const asking = computed(() => (standing.value?.state === 'asking' ? standing.value : null))
  /** Why the last answer was refused. */
  const refusal = ref('')
  const result = shallowRef<Result | null>(null)
  /** What can be resumed, until the same action is finished with other dice. */
  const cancelled = shallowRef<Underway | null>(null)

  store.onDiff((diff) => {
    const entryIds = diff.flatMap(({ table, id, before }) => (table === 'log' && !before ? id : []))
    if (entryIds.length === 0) return
    const takeBack = store.redoLabel ? null : store.offer('Take it back', store.undo)
    result.value = { entryIds, takeBack, minutes: 0 }
  })

  function apply(
    title: string,
    { diff, passage }: { diff: Diff; passage: Passage },
    topic?: string,
    ends = false,
  ): void {
    const [before, minutes] = [result.value, passage.reached - store.campaign.settings.clock]
    store.edit(title, (draft) => {
      draft.apply(diff)
      if (ends) setUnfinished(draft, { action: null })
    })
    if (result.value && result.value !== before)
      result.value = { ...result.value, topic, minutes, stoppedFor: minutes ? passage.stoppedFor : null }
  }

  /** Runs something that asks nothing, such as overruling a number. Gives the reason if it is refused. */
  function atOnce(attempt: Attempt): string | undefined {
    try {
      const progress = perform(store.campaign, attempt, [])
      if (!progress.prompt) apply(attempt.title, progress)
    } catch (error) {
      if (error instanceof InputError) return error.message
      showError(error)
    }
    return undefined
  }

  /** Applies the procedure if it has all the answers it needs. One that lacks a figure waits for it. */
  function finishes(next: Underway): boolean {
    const located = locate(store.campaign, next)
    if (!located || located.barred) return false
    try {
      const progress = perform(store.campaign, located.attempt, next.replies)
      if (progress.prompt) return false
      if (next.id === cancelled.value?.id) cancelled.value = null
      apply(next.title, progress, located.topic, next.id === underway.value?.id)
      return true
    } catch (error) {
      if (error instanceof SheetGap) return false
      throw error
    }
  }

  function show(next: Underway | null): void {
    refusal.value = ''
    underway.value = next
    const prompt = next?.quick ? asking.value?.prompt : undefined
    if (prompt?.kind === 'roll') answer(roll(prompt))
    else if (prompt?.kind === 'choice' && prompt.usual) answer(prompt.usual)
  }

  function advance(change: () => Partial<Underway>): void {
    if (!underway.value) return
    try {
      const next = { ...underway.value, ...change() }
      show(finishes(next) ? null : next)
    } catch (error) {
      if (error instanceof InputError) refusal.value = error.message
      else showError(error)
    }
  }

  function answer(given: Answer, { ruled = false, quick = underway.value?.quick ?? false } = {}): void {
    const question = asking.value
    if (question) advance(() => ({ replies: withReply(question, given, ruled), quick }))
  }

  /** Rolls in the app whatever has no total from real dice. */
  const roll = ({ label, dice: asked }: RollPrompt, typed: (number | null)[] = []): number[] =>
    asked.map(({ expression }, index) => typed[index] ?? dice.roll(expression, label).total)

  /** Dice that have been rolled are never lost to a stray click or key. */
  function cancel(): void {
    const dropped = underway.value
    show(null)
    if (!dropped?.replies.length) return
    cancelled.value = dropped
    const action = store.offer(
      'Resume',
      () => begin({ ...dropped, quick: false }),
      () => cancelled.value === dropped && standingOf(store.campaign, dropped).state !== 'stuck',
    )
    showToast({ message: `Cancelled “${dropped.title}”.`, action })
  }

  /** Something that asks nothing happens at once, and leaves the procedure under way as it is. */
  function begin(next: Underway): void {
    try {
      if (next.replies.length === 0 && finishes(next)) return
      cancel()
      show(next)
    } catch (error) {
      showError(error)
    }
  }

  function act(system: RuleSystem, being: Being | null, { id, label }: Action, quick = false): void {
    const seed = String(dice.random.int(0, 2 ** 30))
    begin(
      underwaySchema.parse({
        systemId: system.id,
        source: 'action',
        id,
        title: titled(being, label),
        seed,
        quick,
      }),
    )
  }

  function resolve(due: AgendaItem, quick = false): void {
    if (!('timer' in due)) return
    const { id, label, system } = due.timer
    begin(underwaySchema.parse({ systemId: system.id, source: 'timer', id, title: label, seed: '', quick }))
  }

  /** Takes back the last answer, or cancels if there is none. */
  function back(): void {
    const replies = asking.value?.replies ?? underway.value?.replies ?? []
    show(
      underway.value && replies.length > 0
        ? { ...underway.value, replies: replies.slice(0, -1), quick: false }
        : null,
    )
  }

  const overrule = (): void => advance(() => ({ overruled: true }))
  const retry = (): void => advance(() => ({}))

  return {
    underway,
    standing,
    refusal,
    result,
    act,
    resolve,
    atOnce,
    answer,
    roll,
    overrule,
    retry,
    back,
    cancel,
  }
})
