import type { RouteLocationRaw } from 'vue-router'
import type { RefTo } from '@shared/campaign'

/** The records whose own view has room for their text only in an inspector. */
const FULL_PAGE_TABLES = ['locations', 'zones', 'spirits', 'mortals'] as const
export type FullPageTable = (typeof FULL_PAGE_TABLES)[number]

export const FULL_PAGE_PATH = `/page/:table(${FULL_PAGE_TABLES.join('|')})/:id`

export const fullPageOf = ({ table, id }: RefTo<FullPageTable>): RouteLocationRaw =>
  `/page/${table}/${encodeURIComponent(id)}`
