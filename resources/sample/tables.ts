import type { Draft } from '@shared/campaign'

const RUMOURS = `| d6 | Rumour |
| --- | --- |
| 1–3 | A bell rings under the mere. %%True, though it has no clapper.%% |
| 4–5 | The wheel at [[Eelpot Mill]] has run backwards 1d4+1 nights together. |
| 6 | Someone has been digging at the old king’s mound. %%[[Reeve Hobb]], looking for something else to sell.%% |`

const ENCOUNTERS = `| 2d6 | On the causeways |
| --- | --- |
| 2 | [[Grandfather Ague]], asking for a place by the fire |
| 3–4 | A [[False Light]], 3d6×10 paces off the path |
| 5–6 | Fog, for 1d4+1 hours |
| 7–8 | 2d4 eel-catchers, with news: [[Rumours in the fen]] |
| 9–10 | A [[Reed Whisperer]], repeating what the party said yesterday |
| 11–12 | An empty punt, with a wet hymn book in it |`

export function addTables(draft: Draft): void {
  draft.put('notes', { id: 'rumours', name: 'Rumours in the fen', revealed: true, notes: RUMOURS })
  draft.put('notes', { id: 'encounters', name: 'Met in the fen', notes: ENCOUNTERS })
  draft.update('locations', 'marrow-fen', { rumourTable: '[[Rumours in the fen]]' })
  draft.update('zones', 'parish', { encounterTable: '[[Met in the fen]]' })
}
