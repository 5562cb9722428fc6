import { computed, type Component, type WritableComputedRef } from 'vue'
import { useRoute, useRouter, type RouteLocationRaw } from 'vue-router'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { TABLES, type Id, type TableOptions, type TableWith } from '@shared/campaign'
import * as icons from './icons'

export const tableIcon = (table: TableWith<'icon'>): Component => icons[TABLES[table].icon]

/** Where a record, or a topic of the rules reference, is shown. */
export function routeTo(table: TableWith<'route'> | 'topics', id: Id): RouteLocationRaw {
  if (table === 'topics') return { path: '/rules', query: { topic: id } }
  const { view, tab }: NonNullable<TableOptions['route']> = TABLES[table].route
  return { path: `/${view}`, query: tab ? { tab } : { [TABLES[table].noun]: id } }
}

/** One value of the view's query. Kept there, a selection can be linked to and survives a restart. */
export function useQueryValue(key: string): WritableComputedRef<string | null> {
  const route = useRoute()
  const router = useRouter()
  return computed({
    get: () => [route.query[key]].flat()[0] ?? null,
    set: (value) => router.replace({ query: { ...route.query, [key]: value ?? undefined } }).catch(showError),
  })
}
