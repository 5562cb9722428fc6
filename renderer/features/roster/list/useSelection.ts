import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { NOUNS, type Being, type Id, type BeingTable } from '@shared/campaign'

interface RosterSelection {
  table: ComputedRef<BeingTable>
  selected: ComputedRef<Being[]>
  select(ids: Id[], table?: BeingTable): void
}

/** What is selected in the roster. Choosing several empties the query, so that a link to one of them opens it alone. */
export function useSelection(): RosterSelection {
  const store = useCampaign()
  const route = useRoute()
  const router = useRouter()
  const ids = shallowRef<Id[]>([])

  const table = computed(() => ('mortal' in route.query ? 'mortals' : 'spirits'))
  const selected = computed(() => ids.value.flatMap((id) => store.campaign[table.value].get(id) ?? []))

  watch(
    () => route.query,
    (query) => {
      const linked = [query[NOUNS[table.value]]].flat().filter((id): id is Id => !!id)
      if (linked.length > 0 || ids.value.length < 2) ids.value = linked
    },
    { immediate: true },
  )

  function select(chosen: Id[], among: BeingTable = table.value): void {
    ids.value = chosen
    router.replace({ query: { [NOUNS[among]]: chosen.length === 1 ? chosen[0] : '' } }).catch(showError)
  }

  return { table, selected, select }
}
