import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { InputError } from '@shared/base/errors'
import { bringBack, discard, edited, restoreDiscarded } from '.'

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
    expect(after(...steps, restoring('Ash'))).toEqual(fen)
  })

  it('gives everything back, in whatever order it is deleted and restored', () => {
    const records = ['maps', 'locations', 'zones', 'spirits', 'mortals'].flatMap((table) =>
      [...fen[table].keys()].map((id) => [table, id]),
    )
    fc.assert(
      fc.property(fc.shuffledSubarray(records), fc.infiniteStream(fc.nat()), (doomed, picks) => {
        let campaign = after(...doomed.map(([table, id]) => deleting(table, id)))
        for (let tries = 0; campaign.trash.size > 0 && tries < 200; tries++) {
          const ids = [...campaign.trash.keys()]
          try {
            campaign = edited(campaign, (draft) =>
              restoreDiscarded(draft, ids[picks.next().value % ids.length]),
            )
          } catch (error) {
            expect(error.message).toContain('Bring that back first')
          }
        }
        expect(campaign).toEqual(fen)
      }),
      { numRuns: 200 },
    )
  })

  it('keeps a session’s events in order, however its places are deleted and restored', () => {
    const visit = (id) => ({ kind: 'visited', what: { table: 'locations', id } })
    const places = ['Inn', 'Ford', 'Mill', 'Tor']
    const beats = ['Inn', 'Ford', 'Inn', 'Mill', 'Tor'].map(visit)
    const playing = (draft) => {
      for (const id of places) draft.put('locations', { id, name: id })
      draft.put('sessions', { id: 'night', name: 'Night', beats })
    }
    const goingOn = (draft) =>
      draft.update('sessions', 'night', { beats: [...draft.get('sessions', 'night').beats, visit('crypt')] })
    const twoOrders = fc
      .shuffledSubarray(places, { minLength: 1 })
      .chain((gone) => fc.tuple(fc.constant(gone), fc.shuffledSubarray(gone, { minLength: gone.length })))
    fc.assert(
      fc.property(twoOrders, ([gone, back]) => {
        const deletions = gone.map((id) => deleting('locations', id))
        const restored = after(playing, ...deletions, goingOn, ...back.map(restoring))
        expect(restored.sessions.get('night').beats).toEqual([...beats, visit('crypt')])
      }),
      { seed: 1, numRuns: 100 },
    )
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
    expect(after(deleting('locations', 'village'), from('locations', 'crypt'))).toEqual(fen)
  })

  it('gives a map the pins that it had gained since, from the trash', () => {
    const pin = { mapId: 'map', at: [9, 9] }
    const restored = after(
      (draft) => draft.put('locations', { id: 'inn', name: 'Inn', pin }),
      deleting('maps', 'map'),
      from('maps', 'map'),
    )
    expect([restored.locations.get('inn').pin, restored.trash.size]).toEqual([pin, 0])
  })

  const tell = (id) => (draft) => draft.update('locations', id, { secrets: 'Later' })

  it('takes the places around one from the trash, where they are newer', () => {
    const restored = after(tell('village'), deleting('locations', 'village'), from('locations', 'crypt'))
    expect(restored).toEqual(after(tell('village')))
  })

  it('keeps a later version in the trash when the rest of its deletion is restored', () => {
    const restored = after(
      tell('village'),
      (draft) => draft.put('locations', { id: 'inn', name: 'Inn', parentId: 'village' }),
      deleting('locations', 'village'),
      from('locations', 'village'),
      restoring('Village'),
    )
    expect(restored.locations.get('inn').parentId).toBe('village')
    expect([...restored.trash.values()]).toMatchObject([{ changes: [{ before: { secrets: 'Later' } }] }])
  })

  it('lets the version asked for win over one that comes back with its parent', () => {
    const restored = after(
      tell('crypt'),
      deleting('locations', 'crypt'),
      from('locations', 'crypt'),
      deleting('locations', 'chapel'),
      restoring('Crypt'),
    )
    expect(restored.locations.get('crypt')).toMatchObject({ secrets: 'Later', parentId: 'chapel' })
  })

  it('keeps both versions of a bond that wait for the same mortal', () => {
    const agree = (terms) => (draft) => draft.update('bonds', 'pact', { terms })
    const restored = after(
      agree('Second'),
      deleting('spirits', 'wisp'),
      from('spirits', 'wisp'),
      agree('Third'),
      deleting('mortals', 'ash'),
      deleting('spirits', 'wisp'),
      restoring('Wisp'),
      restoring('Ash'),
    )
    expect(restored.bonds.get('pact').terms).toBe('Third')
    expect(JSON.stringify([...restored.trash.values()])).toContain('Second')
  })

  it('leaves a later version in the trash, until there is room for it', () => {
    const rename = (draft) => draft.update('spirits', 'wisp', { name: 'Later' })
    const steps = [rename, deleting('spirits', 'wisp'), from('spirits', 'wisp')]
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

it('never loses a version of a place by restoring from the trash', () => {
  const versionsIn = ({ locations, trash }) =>
    [
      ...locations.values(),
      ...[...trash.values()].flatMap(({ changes }) =>
        changes.filter(({ table, after }) => table === 'locations' && !after).map(({ before }) => before),
      ),
    ].map(({ id, secrets }) => `${id}: ${secrets}`)
  const step = fc.tuple(
    fc.constantFrom('edit', 'delete', 'bring back', 'restore'),
    fc.constantFrom('village', 'chapel', 'crypt'),
    fc.nat(9),
  )
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 25 }), (steps) => {
      let campaign = fen
      for (const [index, [kind, id, pick]] of steps.entries()) {
        const before = campaign
        const entries = [...campaign.trash.keys()]
        const act = {
          edit: (draft) =>
            draft.get('locations', id) && draft.update('locations', id, { secrets: `${index}` }),
          delete: deleting('locations', id),
          'bring back': (draft) => bringBack(draft, fen, 'locations', id),
          restore: (draft) => restoreDiscarded(draft, entries[pick % entries.length]),
        }[kind]
        try {
          campaign = edited(campaign, act)
        } catch (error) {
          if (!(error instanceof InputError) || kind !== 'restore') throw error
        }
        if (kind === 'restore')
          expect(versionsIn(campaign)).toEqual(expect.arrayContaining(versionsIn(before)))
      }
    }),
    { numRuns: 200 },
  )
})
