import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useCampaign } from '@renderer/storage'
import { NOUNS, type Being, type Id } from '@shared/campaign'
import type { BeingTable } from './beings'

interface Selection {
  table: ComputedRef<BeingTable>
  selected: ComputedRef<Being[]>
  select(ids: Id[], table?: BeingTable): void
}

/** What is selected in the roster. A link may name several; the query then keeps only the first. */
export function useSelection(): Selection {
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
      if (linked[0] !== ids.value[0]) ids.value = linked
    },
    { immediate: true },
  )

  function select(chosen: Id[], among: BeingTable = table.value): void {
    ids.value = chosen
    void router.replace({ query: { [NOUNS[among]]: chosen[0] ?? '' } })
  }

  return { table, selected, select }
}
