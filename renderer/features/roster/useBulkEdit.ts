import { delay } from 'es-toolkit'
import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { Draft } from '@shared/campaign'
import { InputError } from '@shared/base/errors'

/** This many records take well under a tenth of a second. */
const AT_A_TIME = 250

interface BulkEdit {
  /** Null while idle. */
  progress: ShallowRef<{ label: string; value: number } | null>
  /** Makes one undoable step, in place of any under way. Gives undefined, and changes nothing, if it is stopped. */
  editEach<Item, Result>(
    label: string,
    items: readonly Item[],
    change: (draft: Draft, item: Item) => Result,
  ): Promise<Result[] | undefined>
  cancel(): void
}

/** For an edit of so many records that the window must keep answering while it is made. */
export function useBulkEdit(): BulkEdit {
  const store = useCampaign()
  const progress: BulkEdit['progress'] = shallowRef(null)
  let underWay: Draft | undefined

  function cancel(): void {
    underWay = undefined
    progress.value = null
  }

  const editEach: BulkEdit['editEach'] = async (label, items, change) => {
    const draft = (underWay = new Draft(store.campaign))
    const results: ReturnType<typeof change>[] = []
    try {
      for (const [index, item] of items.entries()) {
        if (index > 0 && index % AT_A_TIME === 0) {
          progress.value = { label, value: index / items.length }
          await delay(0)
          if (underWay !== draft) return undefined
          if (store.campaign !== draft.original)
            throw new InputError(`“${label}” was stopped, because the campaign changed meanwhile.`)
        }
        results.push(change(draft, item))
      }
      return store.edit(label, (step) => {
        step.apply(draft.finish())
        return results
      })
    } catch (error) {
      showError(error)
      return undefined
    } finally {
      if (underWay === draft) cancel()
    }
  }

  onScopeDispose(cancel)
  return { progress, editEach, cancel }
}
