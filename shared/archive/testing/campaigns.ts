import { createHash } from 'node:crypto'
import { edited, emptyCampaign } from '@shared/campaign'

export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex')

/** Stand-in image bytes with their reference: archives and backups never decode an image. */
export function picture(text: string) {
  const bytes = new TextEncoder().encode(`picture of ${text}`)
  return { bytes, ref: { hash: hashOf(bytes), type: 'image/png' as const, width: 4, height: 3 } }
}

export const MAP_PICTURE = picture('the fen')
export const PORTRAIT = picture('a wisp')
export const PICTURES = new Map([MAP_PICTURE, PORTRAIT].map(({ ref, bytes }) => [ref.hash, bytes]))

/** A small campaign with something in every table that references lead through. */
export const fenCampaign = () =>
  edited(emptyCampaign({ name: 'Marrow Fen' }), (draft) => {
    draft.put('maps', { id: 'map', name: 'The Fen', background: { kind: 'image', image: MAP_PICTURE.ref } })
    draft.put('locations', { id: 'village', name: 'Village', pin: { mapId: 'map', at: [250, 150] } })
    draft.put('locations', { id: 'chapel', name: 'Drowned Chapel', parentId: 'village' })
    draft.put('locations', { id: 'crypt', name: 'Crypt', parentId: 'chapel', secrets: 'A "door"\nbelow' })
    draft.put('zones', {
      id: 'mire',
      name: 'Mire',
      mapId: 'map',
      shape: { kind: 'circle', center: [9, 9], radius: 5 },
    })
    draft.put('veilChanges', {
      id: 'drowning',
      reason: 'The drowning',
      locationId: 'chapel',
      amount: -4,
      start: 0,
    })
    draft.put('spirits', { id: 'wisp', name: 'Sídhe Wisp', locationId: 'crypt', portrait: PORTRAIT.ref })
    draft.put('mortals', { id: 'ash', name: 'Ash', locationId: 'village' })
    draft.put('bonds', { id: 'pact', kind: 'pact', spiritId: 'wisp', mortalId: 'ash', since: 0 })
    draft.updateSettings({ scene: { locationId: 'chapel', spiritIds: ['wisp'] } })
  })
