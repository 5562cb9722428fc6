import type { Draft, VaultFile } from '@shared/campaign'
import { LEAFLET_DATA } from '../../file-names'
import { readSavedMarkers, type SavedMarkers } from '../../vault/leaflet'
import { sourceBytes } from '../../vault/source'
import { rowIdFor } from './place-pages'

/** Keeps the markers that Leaflet saves outside the pages, in its own format, as a part of the next merge's base. */
export function rememberMarkers(draft: Draft, vault: string, saved: SavedMarkers): void {
  if (saved.size === 0) return
  const mapMarkers = [...saved].map(([id, markers]) => ({
    id,
    markers: markers.map(({ at, ...rest }) => ({ ...rest, loc: at })),
  }))
  const source = JSON.stringify({ mapMarkers })
  draft.put('vaultFiles', { id: rowIdFor(vault, LEAFLET_DATA), vault, path: LEAFLET_DATA, source })
}

export function markersOf(rows: VaultFile[]): SavedMarkers | undefined {
  const row = rows.find(({ path }) => path === LEAFLET_DATA)
  return row && readSavedMarkers({ name: row.path, bytes: sourceBytes(row) })
}
