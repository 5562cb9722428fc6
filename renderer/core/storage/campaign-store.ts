import { isEqual } from 'es-toolkit'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { host } from '@renderer/core/host'
import { currentGesture, type Gesture } from '@renderer/core/ui/gesture'
import type { Offer } from '@renderer/core/ui/overlays/offer'
import { showError, showToast } from '@renderer/core/ui/overlays/toasts'
import type { BackupReason } from '@shared/archive'
import {
  applyDiff,
  describeRecord,
  discard as discardRecords,
  Draft,
  emptyCampaign,
  NOUNS,
  restoreDiscarded,
  reverseDiff,
  type Campaign,
  type Diff,
  type Id,
  type ListName,
} from '@shared/campaign'
import { InputError, messageOf } from '@shared/base/errors'
import { LinkIndex, withLinksKept } from '@shared/world/prose'
import { rulesOf, type Rules } from '@shared/rules'
import { checkEdit } from '@shared/systems'
import { counted } from '@shared/base/text'
import { stepOfGesture, NO_HISTORY, withStep, sharingUnchanged, moveStep } from './history'
import type { WriteQueue } from './saving/write-queue'

/** The open campaign, and the one way to change it. */
export const useCampaign = defineStore('campaign', () => {
  const id = ref<Id | null>(null)
  const campaign = shallowRef<Campaign>(emptyCampaign({ name: 'No campaign' }))
  const history = shallowRef(NO_HISTORY)
  const queue = shallowRef<WriteQueue | null>(null)
  const listeners = new Set<(diff: Diff) => void>()
  /** Changes whenever a campaign is opened or closed. */
  const openCount = ref(0)
  let linkIndex: LinkIndex | null = null

  /** Keeps its identity until a house table, homebrew or system changes, so derived values are not redone. */
  const rules = computed<Rules>((previous) => {
    const now = rulesOf(campaign.value)
    const same = previous?.homebrew === now.homebrew && previous.systems === now.systems
    return same && isEqual(previous.house, now.house) ? previous : now
  })

  function show(campaignId: Id, opened: Campaign, writer: WriteQueue | null = null): void {
    openCount.value++
    queue.value = writer
    id.value = campaignId
    linkIndex = null
    campaign.value = opened
    history.value = NO_HISTORY
  }

  /** The campaign itself stays, for the views that read it as they unmount. */
  function hide(): void {
    openCount.value++
    id.value = null
    queue.value = null
    history.value = NO_HISTORY
  }

  /** Who has each name and who links to it. Built when first asked for; reading it is reactive. */
  function links(): LinkIndex {
    const current = campaign.value
    return (linkIndex ??= new LinkIndex(current))
  }

  function write(diff: Diff): void {
    linkIndex?.apply(diff)
    campaign.value = applyDiff(campaign.value, diff)
    queue.value?.push(campaign.value, diff)
    for (const listener of listeners) listener(diff)
  }

  /**
   * Makes one undoable step, and returns what `change` did. Bad input is shown, and changes nothing.
   * Links follow renamed records, unless the step is `verbatim`. Unfinished play is saved, but is not undone.
   */
  function edit<T>(label: string, change: (draft: Draft) => T, { verbatim = false } = {}): T | undefined {
    try {
      const draft = new Draft(campaign.value)
      const result = change(draft)
      const gesture = currentGesture()
      const made = verbatim
        ? draft.finish()
        : withLinksKept(campaign.value, links, draft.finish(), stepOfGesture(history.value, gesture)?.diff)
      const diff = sharingUnchanged(made)
      checkEdit(draft, diff)
      const undoable = diff.filter(({ table }) => table !== 'unfinished')
      if (undoable.length > 0) {
        history.value = withStep(history.value, { label, diff: undoable, gesture })
        if (gesture) gesture.takeBack = () => takeBack(gesture)
      }
      if (diff.length > 0) write(diff)
      return result
    } catch (error) {
      showError(error)
      return undefined
    }
  }

  function takeBack(gesture: Gesture): boolean {
    const step = stepOfGesture(history.value, gesture)
    if (!step) return false
    history.value = { ...history.value, done: history.value.done.slice(0, -1) }
    write(reverseDiff(step.diff))
    return true
  }

  function move(direction: 'undo' | 'redo'): void {
    const moved = moveStep(history.value, direction)
    if (!moved) return
    history.value = moved.history
    write(moved.diff)
  }

  /** An offer goes stale when the campaign closes, and at the next edit, undo or redo unless `holds` is given. */
  function offer(label: string, run: () => unknown, holds?: () => boolean): Offer {
    const [openCountThen, historyThen] = [openCount.value, history.value]
    const available = (): boolean =>
      openCount.value === openCountThen && (holds?.() ?? history.value === historyThen)
    return { label, available, run: () => available() && run() }
  }

  /** Deletes records to the trash, and offers to undo that alone, whatever is edited meanwhile. */
  function discard(table: ListName, ids: readonly Id[], letGo?: (draft: Draft) => void): void {
    const only = ids.length === 1 && campaign.value[table].get(ids[0])
    const what = only ? describeRecord(table, only, campaign.value) : counted(ids.length, NOUNS[table])
    const entry = edit(`Delete ${what}`, (draft) => discardRecords(draft, table, ids, Date.now(), letGo))
    if (!entry) return
    const step = history.value.done.at(-1)
    const run = (): void =>
      history.value.done.at(-1) === step
        ? move('undo')
        : edit(`Restore ${what}`, (draft) => restoreDiscarded(draft, entry.id))
    const available = (): boolean => campaign.value.trash.has(entry.id)
    showToast({ message: `Deleted ${entry.name}.`, action: offer('Undo', run, available) })
  }

  /** Resolves once the campaign as it stands is in a backup, and throws an InputError if it cannot be. */
  async function backUp(reason: BackupReason): Promise<void> {
    const writer = queue.value
    if (!writer) return
    await writer.flush()
    try {
      if (writer.journalling.problem.value) throw new Error(writer.journalling.problem.value)
      await host.backUp(writer.head.id, reason)
    } catch (error) {
      throw new InputError(`No backup could be taken. ${messageOf(error)}`, { cause: error })
    }
  }

  watch(
    () => queue.value?.saving.problem.value,
    (problem) => {
      const unsaved = (): boolean => Boolean(queue.value?.saving.problem.value)
      const action = offer('Export', () => runCommand('campaign.export'), unsaved)
      if (problem)
        showToast({ message: `Your last change is not saved yet. ${problem}`, tone: 'error', action })
    },
  )

  /** True until an edit is in the database, and in the journal too unless that is failing. */
  const saving = computed(() =>
    Boolean(queue.value?.saving.waiting.value || queue.value?.journalling.underWay),
  )

  /** Hears every change to the open campaign, for as long as the calling component lives. */
  function onDiff(listener: (diff: Diff) => void): void {
    listeners.add(listener)
    onScopeDispose(() => listeners.delete(listener))
  }

  return {
    id,
    campaign,
    rules,
    links,
    queue,
    show,
    hide,
    backUp,
    edit,
    discard,
    onDiff,
    offer,
    undoAction: () => offer('Undo', () => move('undo')),
    undo: () => move('undo'),
    redo: () => move('redo'),
    undoLabel: computed(() => history.value.done.at(-1)?.label),
    redoLabel: computed(() => history.value.undone.at(-1)?.label),
    saving,
  }
})
