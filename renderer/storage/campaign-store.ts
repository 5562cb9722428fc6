import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef } from 'vue'
import { currentGesture } from '@renderer/ui/gesture'
import { showError, showToast } from '@renderer/ui/toasts'
import {
  applyDiff,
  describeRecord,
  discard as discardRecords,
  Draft,
  emptyCampaign,
  NOUNS,
  type Campaign,
  type Diff,
  type Id,
  type ListName,
} from '@shared/campaign'
import type { Rules } from '@shared/rules'
import { counted } from '@shared/text'
import { commitDiff } from './database'
import { NO_HISTORY, remember, travel } from './history'

/** The open campaign, and the one way to change it. */
export const useCampaign = defineStore('campaign', () => {
  const id = ref<Id | null>(null)
  const campaign = shallowRef<Campaign>(emptyCampaign({ name: 'No campaign' }))
  const history = shallowRef(NO_HISTORY)
  const unsaved = ref(0)
  const listeners = new Set<(diff: Diff) => void>()

  /** Keeps its identity until a house table or homebrew changes, so derived values are not redone. */
  const rules = computed<Rules>((previous) => {
    const { settings, homebrew } = campaign.value
    const same =
      previous?.homebrew === homebrew && JSON.stringify(previous.house) === JSON.stringify(settings.house)
    return same ? previous : { house: settings.house, homebrew }
  })

  function show(campaignId: Id, opened: Campaign): void {
    id.value = campaignId
    campaign.value = opened
    history.value = NO_HISTORY
  }

  function write(diff: Diff): void {
    campaign.value = applyDiff(campaign.value, diff)
    unsaved.value++
    commitDiff(id.value ?? '', diff).then(() => unsaved.value--, showError)
    for (const listener of listeners) listener(diff)
  }

  /** Makes one undoable step, and returns what `change` did. Bad input is shown, and changes nothing. */
  function edit<T>(label: string, change: (draft: Draft) => T): T | undefined {
    try {
      const draft = new Draft(campaign.value)
      const result = change(draft)
      const diff = draft.finish()
      if (diff.length > 0) {
        history.value = remember(history.value, { label, diff, gesture: currentGesture() })
        write(diff)
      }
      return result
    } catch (error) {
      showError(error)
      return undefined
    }
  }

  function move(direction: 'undo' | 'redo'): void {
    const moved = travel(history.value, direction)
    if (!moved) return
    history.value = moved.history
    write(moved.diff)
  }

  /** Deletes records to the trash, and offers to undo it. */
  function discard(table: ListName, ids: readonly Id[]): void {
    const only = ids.length === 1 && campaign.value[table].get(ids[0] ?? '')
    const what = only ? describeRecord(table, only) : counted(ids.length, NOUNS[table])
    edit(`Delete ${what}`, (draft) => discardRecords(draft, table, ids, Date.now()))
    const step = history.value.done.at(-1)
    const run = (): void => void (history.value.done.at(-1) === step && move('undo'))
    showToast({ message: `Deleted ${what}.`, action: { label: 'Undo', run } })
  }

  /** Hears every change to the open campaign, for as long as the calling component lives. */
  function onDiff(listener: (diff: Diff) => void): void {
    listeners.add(listener)
    onScopeDispose(() => listeners.delete(listener))
  }

  return {
    id,
    campaign,
    rules,
    show,
    edit,
    discard,
    onDiff,
    undo: () => move('undo'),
    redo: () => move('redo'),
    undoLabel: computed(() => history.value.done.at(-1)?.label),
    redoLabel: computed(() => history.value.undone.at(-1)?.label),
    saving: computed(() => unsaved.value > 0),
  }
})
