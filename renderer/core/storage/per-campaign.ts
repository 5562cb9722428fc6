import { computed, type WritableComputedRef } from 'vue'
import { z } from 'zod'
import { useCampaign } from './campaign-store'
import { usePreference } from './preferences'

/** A value that outlasts a restart but is no part of the campaign, so changing it is not a step to undo. */
export function usePerCampaign<T>(name: string, schema: z.ZodType<T>): WritableComputedRef<T | null> {
  const store = useCampaign()
  const all = usePreference(name, z.record(z.string(), z.unknown()), {})
  return computed({
    get: () => schema.safeParse(all.value[store.id ?? '']).data ?? null,
    set: (value) => (all.value = { ...all.value, [store.id ?? '']: value ?? undefined }),
  })
}
