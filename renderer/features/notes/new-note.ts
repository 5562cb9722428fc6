import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import type { Id } from '@shared/campaign'

/** The note just made, and which of its fields should take the focus when it opens. */
export const pendingFocus = ref<{ id: Id; field: 'name' | 'notes' } | null>(null)

/** Gives a function that makes a note and opens it, ready for typing. */
export function useNewNote(): (name?: string) => void {
  const store = useCampaign()
  const router = useRouter()
  return (name) => {
    const id = store.edit('New note', (draft) => draft.put('notes', { name: name ?? 'New note' }).id)
    if (!id) return
    pendingFocus.value = { id, field: name ? 'notes' : 'name' }
    router.push(routeTo('notes', id)).catch(showError)
  }
}
