import { useLocalStorage } from '@vueuse/core'
import { computed, type WritableComputedRef } from 'vue'
import type { z } from 'zod'
import { useCampaign } from './campaign-store'

/** A value that outlasts a restart but is no part of the campaign, so changing it is not a step to undo. */
export function usePerCampaign<T>(name: string, schema: z.ZodType<T>): WritableComputedRef<T | null> {
  const store = useCampaign()
  const all = useLocalStorage<Record<string, unknown>>(
    `veilkeeper.${name}`,
    {},
    { flush: 'sync', shallow: true },
  )
  return computed({
    get: () => schema.safeParse(all.value[store.id ?? '']).data ?? null,
    set: (value) => (all.value = { ...all.value, [store.id ?? '']: value ?? undefined }),
  })
}
