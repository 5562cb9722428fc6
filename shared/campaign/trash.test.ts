import { describe, expect, it } from 'vitest'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { bringBack, discard, edited, restoreDiscarded, tidyTrash } from '.'

const fen = fenCampaign()

const after = (...edits) => edits.reduce(edited, fen)
const deleting = (table, id) => (draft) => discard(draft, table, [id], 0)
const restoring = (name) => (draft) =>
  restoreDiscarded(draft, [...draft.campaign.trash.values()].find((entry) => entry.name.includes(name)).id)

describe('the trash', () => {
  it.each([
    ['locations', 'village'],
    ['maps', 'map'],
    ['spirits', 'wisp'],
  ])('gives back all that went with one of the %s', (table, id) => {
    expect(after(deleting(table, id))[table].has(id)).toBe(false)
    expect(after(deleting(table, id), restoring(''))).toEqual(fen)
  })

  it('keeps later edits, and reattaches only what has not been moved since', () => {
    const restored = after(
      deleting('locations', 'village'),
      (draft) => {
        draft.update('spirits', 'wisp', { name: 'Renamed' })
        draft.update('mortals', 'ash', { locationId: draft.put('locations', { id: 'inn', name: 'Inn' }).id })
      },
      restoring('Village'),
    )
    expect(restored.spirits.get('wisp')).toMatchObject({ name: 'Renamed', locationId: 'crypt' })
    expect(restored.mortals.get('ash').locationId).toBe('inn')
  })

  it('returns a place with the places around it, however they were deleted', () => {
    const deletions = ['crypt', 'chapel', 'village'].map((id) => deleting('locations', id))
    expect(after(...deletions, restoring('Crypt'))).toEqual(fen)
  })

  it('puts a place at the top when its parent is gone for good', () => {
    const restored = after(
      deleting('locations', 'crypt'),
      (draft) => draft.remove('locations', ['chapel']),
      restoring('Crypt'),
    )
    expect(restored.locations.get('crypt').parentId).toBeNull()
  })

  it('holds a bond until both its parties are back', () => {
    const steps = [deleting('spirits', 'wisp'), deleting('mortals', 'ash'), restoring('Wisp')]
    expect(after(...steps).bonds.size).toBe(0)
    expect(after(...steps, restoring('Ash'), restoring('bond'))).toEqual(fen)
  })

  it('says why a zone cannot return without its map', () => {
    expect(() => after(deleting('zones', 'mire'), deleting('maps', 'map'), restoring('Mire'))).toThrow(
      'The zone “Mire” belongs to a map that is gone.',
    )
  })
})

describe('bringing back from a backup', () => {
  const from = (table, id) => (draft) => bringBack(draft, fen, table, id)

  it('returns a spirit with its bond and its place in the scene', () => {
    expect(after((draft) => draft.remove('spirits', ['wisp']), from('spirits', 'wisp'))).toEqual(fen)
  })

  it('returns a place inside the places that were deleted with it, and clears them from the trash', () => {
    expect(after(deleting('locations', 'village'), from('locations', 'crypt'), tidyTrash)).toEqual(fen)
  })

  it('leaves a later version in the trash, until there is room for it', () => {
    const rename = (draft) => draft.update('spirits', 'wisp', { name: 'Later' })
    const steps = [rename, deleting('spirits', 'wisp'), from('spirits', 'wisp'), tidyTrash]
    expect(() => after(...steps, restoring('Later'))).toThrow('Another version')
    expect(after(...steps, deleting('spirits', 'wisp'), restoring('Later')).spirits.get('wisp').name).toBe(
      'Later',
    )
  })

  it('rewinds one spirit and nothing else', () => {
    const restored = after(
      (draft) => {
        draft.update('spirits', 'wisp', { name: 'Renamed' })
        draft.update('bonds', 'pact', { terms: 'New terms' })
        draft.remove('locations', ['crypt'])
      },
      from('spirits', 'wisp'),
    )
    expect(restored.spirits.get('wisp')).toEqual({ ...fen.spirits.get('wisp'), locationId: null })
    expect(restored.bonds.get('pact').terms).toBe('New terms')
  })

  it('returns a map with its zones and pins as they were, and removes nothing new', () => {
    const restored = after(
      (draft) => {
        draft.update('zones', 'mire', { shift: 3 })
        draft.put('zones', { ...fen.zones.get('mire'), id: 'new' })
        draft.update('locations', 'village', { name: 'Town', pin: { mapId: 'map', at: [1, 1] } })
      },
      from('maps', 'map'),
    )
    expect([...restored.zones.values()].map(({ id, shift }) => [id, shift])).toEqual([
      ['mire', 0],
      ['new', 0],
    ])
    expect(restored.locations.get('village')).toMatchObject({ name: 'Town', pin: { at: [250, 150] } })
  })

  it('returns a map’s deleted pins', () => {
    const restored = after((draft) => draft.remove('locations', ['village']), from('maps', 'map'))
    expect(restored.locations.get('village')).toEqual(fen.locations.get('village'))
  })

  it('returns the settings without pointing at what is gone', () => {
    const restored = after(
      (draft) => {
        draft.updateSettings({ clock: 5 })
        draft.remove('spirits', ['wisp'])
      },
      from('settings', 'settings'),
    )
    expect(restored.settings).toMatchObject({ clock: 720, scene: { spiritIds: [] } })
  })
})
