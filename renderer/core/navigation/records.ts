import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter, type RouteLocationRaw } from 'vue-router'
import type { Id } from '@shared/campaign'

const HOMES = {
  maps: ['/atlas', 'map'],
  locations: ['/atlas', 'location'],
  zones: ['/atlas', 'zone'],
  spirits: ['/roster', 'spirit'],
  mortals: ['/roster', 'mortal'],
  bonds: ['/table', 'bond'],
  notes: ['/notes', 'note'],
  topics: ['/rules', 'topic'],
} as const

export type Linkable = keyof typeof HOMES

/** Where a record, or a topic of the rules reference, is shown. */
export function routeTo(table: Linkable, id: Id): RouteLocationRaw {
  const [path, key] = HOMES[table]
  return { path, query: { [key]: id } }
}

/** One value of the view's query. Kept there, a selection can be linked to and survives a restart. */
export function useQueryValue(key: string): WritableComputedRef<string | null> {
  const route = useRoute()
  const router = useRouter()
  return computed({
    get: () => [route.query[key]].flat()[0] ?? null,
    set: (value) => void router.replace({ query: { ...route.query, [key]: value ?? undefined } }),
  })
}
