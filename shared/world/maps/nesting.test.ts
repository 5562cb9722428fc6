import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { bringBack, discard, edited, isWithin, outerIdOf, restoreDiscarded } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { DEFAULT_RULES } from '@shared/rules'
import { readLocation } from '@shared/world/veil'
import { pin, world } from '@shared/world/veil/testing/worlds'
import { addLocation, hauntsAt, movePin, nestLocation, removePin, setOpener } from '.'
import { whoIsHere } from '@shared/atlas'

const LOCATIONS = {
  town: { pin: pin(1, 1), base: 'town' },
  moor: { pin: pin(2, 2) },
  inn: { parentId: 'town', pin: pin(3, 3, 'streets') },
  yard: { parentId: 'inn', pin: pin(4, 4, 'streets') },
  stray: { pin: pin(5, 5, 'streets') },
  cellar: { parentId: 'inn' },
}
const MAPS = { streets: { locationId: 'town' }, rooms: { locationId: 'inn' } }
const start = world({ maps: MAPS, locations: LOCATIONS, zones: { market: { mapId: 'streets' } } })

const after = (...edits) => edits.reduce(edited, start)
const pinning = (id, mapId) => (draft) => movePin(draft, draft.get('locations', id), pin(9, 9, mapId))
const nesting = (id, parentId) => (draft) => nestLocation(draft, draft.get('locations', id), parentId)
const unpinning = (id) => (draft) => removePin(draft, draft.get('locations', id))
const opening = (mapId, id) => (draft) => setOpener(draft, draft.get('maps', mapId), id)
const outerOf = (campaign, id) => outerIdOf(campaign, campaign.locations.get(id))

describe('what a place is inside', () => {
  it('is the location on whose map it is first pinned', () => {
    after((draft) => expect(addLocation(draft, 'attic', pin(1, 1, 'rooms'), 'both').parentId).toBe('inn'))
  })

  it.each([
    ['inn', 'world', null],
    ['yard', 'world', null],
    ['stray', 'world', null],
    ['moor', 'streets', 'town'],
    ['stray', 'rooms', 'inn'],
    ['yard', 'streets', 'inn'],
    ['cellar', 'streets', 'inn'],
    ['cellar', 'world', 'inn'],
  ])('for the %s pinned on the %s, is %s', (id, mapId, outerId) => {
    expect(outerOf(after(pinning(id, mapId)), id)).toBe(outerId)
  })

  it('decides its base', () => {
    const dc = (campaign) => readLocation(campaign, 'inn').value
    expect([dc(start), dc(after(pinning('inn', 'world')))]).toEqual([18, 10])
  })

  it('is no further out than its pin allows, and unpinning does not change it', () => {
    expect(outerOf(after(nesting('yard', null)), 'yard')).toBe('town')
    expect(() => after(nesting('inn', null))).toThrow('“inn” is pinned on the map of “town”')
    expect(outerOf(after(unpinning('stray')), 'stray')).toBe('town')
    expect(outerOf(after(unpinning('inn'), nesting('inn', null)), 'inn')).toBeNull()
  })

  it('changes with the location that its map is the inside of', () => {
    const moved = after(opening('streets', 'moor'))
    expect(['inn', 'stray', 'yard'].map((id) => outerOf(moved, id))).toEqual(['moor', 'moor', 'inn'])
    expect(outerOf(after(opening('streets', null)), 'inn')).toBeNull()
  })
})

describe('a map inside its own pin', () => {
  it.each([
    ['pinning a place on its own map', pinning('town', 'streets')],
    ['pinning it on a map further in', pinning('town', 'rooms')],
    ['choosing a place that is pinned on the map', opening('world', 'moor')],
    ['nesting a place in one on its map', nesting('town', 'stray')],
  ])('cannot be made by %s', (_, edit) => expect(() => after(edit)).toThrow('cannot both lie inside'))

  it('still opens where it is stored, with every place in the tree, and can be put right', () => {
    const looped = world({ maps: { ...MAPS, world: { locationId: 'stray' } }, locations: LOCATIONS })
    expect(['town', 'stray', 'moor'].map((id) => outerOf(looped, id))).toEqual([null, null, 'stray'])
    expect(readLocation(looped, 'moor').value).toBe(18)
    expect(hauntsAt(looped, 'town', looped.maps.get('rooms'), 'material')).toEqual([])
    const mended = [pinning('moor', 'world'), opening('world', null)].reduce(edited, looped)
    expect(readLocation(mended, 'moor').value).toBe(10)
  })
})

describe('deleting a place', () => {
  const deleting = (table, id) => (draft) => discard(draft, table, [id], 0)
  const restoring = (draft) => restoreDiscarded(draft, [...draft.campaign.trash.keys()][0])

  it('takes its maps and all that is on them, and restoring gives them back', () => {
    const { maps, locations, zones, trash } = after(deleting('locations', 'town'))
    expect([[...maps.keys()], [...locations.keys()], zones.size]).toEqual([['world'], ['moor'], 0])
    expect([...trash.values()][0].name).toMatch(/2 maps/)
    expect(after(deleting('locations', 'town'), restoring)).toEqual(start)
  })

  it('is undone when its map is restored, or brought back from a backup', () => {
    expect(after(deleting('maps', 'rooms'), deleting('locations', 'inn'), restoring)).toEqual(start)
    expect(after(deleting('locations', 'town'), (draft) => bringBack(draft, start, 'maps', 'rooms'))).toEqual(
      start,
    )
  })

  it('for good leaves its deleted map free to return at the top', () => {
    const restored = after(
      deleting('maps', 'rooms'),
      (draft) => draft.remove('locations', ['inn']),
      restoring,
    )
    expect(restored.maps.get('rooms').locationId).toBeNull()
  })
})

it('the reading, Who is here? and the tree agree on what a place is within, after any moves', () => {
  const ids = Object.keys(LOCATIONS)
  // Each place has a shift and a spirit that bear its name, so that both answers can be read off.
  const marked = edited(start, (draft) => {
    for (const id of ids) {
      draft.update('locations', id, { shift: 1 })
      draft.put('spirits', { name: id, locationId: id })
    }
  })
  const [place, map] = [fc.constantFrom(...ids), fc.constantFrom(...start.maps.keys())]
  const move = fc.oneof(
    fc.tuple(fc.constant(pinning), place, map),
    fc.tuple(fc.constant(nesting), place, fc.option(place, { freq: 2 })),
    fc.tuple(fc.constant(unpinning), place),
    fc.tuple(fc.constant(opening), map, fc.option(place)),
  )
  const treeAbove = (campaign, id) => (id ? [id, ...treeAbove(campaign, outerOf(campaign, id))] : [])

  fc.assert(
    fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      let campaign = marked
      for (const [edit, ...args] of moves) {
        try {
          campaign = edited(campaign, edit(...args))
        } catch (error) {
          if (!(error instanceof InputError)) throw error
        }
      }
      for (const id of ids) {
        const here = whoIsHere(campaign, { locationId: id }, DEFAULT_RULES)
        const tied = (...ties) =>
          here.filter(({ tie }) => ties.includes(tie)).map(({ spirit }) => spirit.name)
        const read = readLocation(campaign, id).steps.flatMap(({ label }) =>
          ids.includes(label) ? label : [],
        )
        expect(read).toEqual(treeAbove(campaign, id))
        expect(tied('haunts', 'around').sort()).toEqual(read.toSorted())
        expect(tied('haunts', 'inside').sort()).toEqual(
          ids.filter((other) => treeAbove(campaign, other).includes(id)).sort(),
        )
        const ownMap = campaign.maps.get(campaign.locations.get(id).pin?.mapId)
        expect(isWithin(campaign, ownMap?.locationId ?? null, id)).toBe(false)
      }
    }),
  )
})
