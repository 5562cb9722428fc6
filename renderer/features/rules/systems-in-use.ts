import { computed, type ComputedRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { RuleSystem } from '@shared/rules'
import { systemsOf } from '@shared/systems'

/** The rule systems that the open campaign uses. */
export function useSystems(): ComputedRef<RuleSystem[]> {
  const store = useCampaign()
  const ids = computed(() => store.campaign.settings.systems.join())
  const all = computed(() => systemsOf(store.rules))
  return computed(() => all.value.filter(({ id }) => ids.value.split(',').includes(id)))
}
