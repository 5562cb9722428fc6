import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo } from './records'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { NOUNS, type Draft, type Id, type TableWith } from '@shared/campaign'

/** The record just made, whose name takes the focus when its page opens. */
export const justMade = ref<Id | null>(null)

/** Gives a function that makes a record and opens it, ready to be named. */
export function useNewRecord(table: TableWith<'route'>): (make: (draft: Draft) => { id: Id }) => void {
  const store = useCampaign()
  const router = useRouter()
  return (make) => {
    const id = store.edit(`New ${NOUNS[table]}`, (draft) => make(draft).id)
    if (!id) return
    justMade.value = id
    router.push(routeTo(table, id)).catch(showError)
  }
}
