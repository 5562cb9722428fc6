import { createHash } from 'node:crypto'
import { edited, emptyCampaign } from '@shared/campaign'
import { twoColourPng } from '@shared/base/images/testing/files'

export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex')

/** A PNG with its reference. Each width gives a different one. */
export function picture(width: number) {
  const bytes = new Uint8Array(twoColourPng(width, 28))
  return { bytes, ref: { hash: hashOf(bytes), type: 'image/png' as const, width, height: 28 } }
}

export const MAP_PICTURE = picture(40)
export const PORTRAIT = picture(24)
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
