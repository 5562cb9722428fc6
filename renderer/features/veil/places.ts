import type { Location, VeilChange, Zone } from '@shared/campaign'

/** A record that has a Veil of its own, with the table that it is in. */
export interface PlaceProps {
  table: 'locations' | 'zones'
  record: Location | Zone
}

/** A Veil change that may not have been recorded yet. */
export type ChangeInput = Partial<VeilChange> & Omit<VeilChange, 'id' | 'locationId' | 'zoneId'>
