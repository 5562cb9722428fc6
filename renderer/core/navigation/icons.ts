import {
  CalendarDays,
  Ghost,
  Handshake,
  Map,
  MapPin,
  NotebookPen,
  Pentagon,
  Route,
  ScrollText,
  User,
  Waves,
} from '@lucide/vue'
import type { Component } from 'vue'
import { TABLES, type TableWith } from '@shared/campaign'

/** Named one by one, since the whole of Lucide would be bundled otherwise. */
const ICONS = {
  CalendarDays,
  Ghost,
  Handshake,
  Map,
  MapPin,
  NotebookPen,
  Pentagon,
  Route,
  ScrollText,
  User,
  Waves,
}

export const tableIcon = (table: TableWith<'icon'>): Component => ICONS[TABLES[table].icon]
