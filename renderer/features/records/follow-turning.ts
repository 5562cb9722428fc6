import { useRouter } from 'vue-router'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { NOTE_BECOMES, type RefTo, type TurnableTable } from '@shared/campaign'
import { fullPageOf } from './page-route'

/** When the record on show is turned into another, as an undo or redo may do too, opens that one. */
export function useFollowTurning(shown: () => RefTo<TurnableTable>): void {
  const router = useRouter()
  useCampaign().onDiff((diff) => {
    const from = shown()
    if (!diff.some(({ table, id, after }) => table === from.table && id === from.id && !after)) return
    for (const table of from.table === 'notes' ? NOTE_BECOMES : (['notes'] as const)) {
      const id = diff.find((change) => change.table === table && !change.before)?.id
      if (id)
        router.replace(table === 'notes' ? routeTo(table, id) : fullPageOf({ table, id })).catch(showError)
    }
  })
}
