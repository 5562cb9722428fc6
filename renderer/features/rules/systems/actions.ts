import { useRouter } from 'vue-router'
import { justMade, routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import type { SystemDefinition } from '@shared/campaign'
import { startSystem } from './edits'

interface SystemActions {
  open(system: SystemDefinition): void
  close(): void
  /** Makes a system, blank or as a copy, and opens it ready to be named. */
  start(original?: SystemDefinition): void
  discard(system: SystemDefinition): void
}

/** What can be done with a GM's own system as a whole. */
export function useSystemActions(): SystemActions {
  const store = useCampaign()
  const router = useRouter()
  const open = ({ id }: SystemDefinition): void =>
    void router.push({ path: '/rules', query: { system: id } }).catch(showError)
  return {
    open,
    close: () => void router.push(routeTo('topics', 'systems')).catch(showError),
    start(original) {
      const made = store.edit('New rule system', (draft) => startSystem(draft, original))
      if (!made) return
      justMade.value = made.id
      open(made)
    },
    discard: ({ id }) => store.discard('systems', [id]),
  }
}
