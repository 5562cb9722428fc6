import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { discard, edited, restoreDiscarded } from '@shared/campaign'
import { cellAt, distance, movedPoint } from '@shared/base/geometry'
import { shapeOfCells } from '@shared/world/grid'
import { isClear, isFogged } from '@shared/world/fog'
import { readLocation, readPoint } from '@shared/world/veil'
import { pin, square, world } from '@shared/world/veil/testing/worlds'
import { bringBackInPlace, fitPicture, fromFile, repicture } from '.'

const image = (width: number, height: number) => ({ hash: 'a'.repeat(64), type: 'image/png', width, height })
const pairs = (...numbers: number[]) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]))
const near = (numbers: number[]) => numbers.map((each) => expect.closeTo(each, 6))

const lattice = { kind: 'pointy', origin: [13, 690], size: 47, angle: 0 }
const strokes = [
  { lifts: true, radius: 220, path: pairs(100, 100, 900, 150) },
  { lifts: false, radius: 60, path: pairs(500, 100) },
  { lifts: true, ...shapeOfCells(lattice, pairs(3, 3, 4, 3, 1, 1)) },
]
const campaignWith = (fog: object) =>
  world({
    settings: { scene: { party: pin(420, 310) } },
    maps: {
      world: { fog, grid: lattice, spiritImage: image(10, 7), scale: { metresPerUnit: 40, unit: 'km' } },
      other: {},
    },
    locations: {
      Mill: { pin: pin(200, 100) },
      Edge: { pin: pin(1000, 700) },
      Away: { pin: pin(5, 5, 'other') },
    },
    zones: {
      Moor: { shape: square(100, 100, 400), shift: -2 },
      Ring: { shape: { kind: 'circle', center: [700, 400], radius: 250 }, base: 20 },
      Hexes: { shape: shapeOfCells(lattice, pairs(5, 5, 6, 5, 6, 6, 7, 7)), shift: 4 },
    },
    routes: { Beck: { kind: 'river', path: pairs(0, 0, 300, 400, 900, 500), width: 150, shift: -3 } },
  })
const before = campaignWith({ strokes })

function changed(campaign, picture, onOld, onNew) {
  const map = campaign.maps.get('world')
  const fit = fitPicture(map, picture, onOld, onNew)
  const after = edited(campaign, (draft) => repicture(draft, map, picture, fit))
  return { after, fit, map: after.maps.get('world') }
}

describe('a picture turned a quarter to the left, at twice the sharpness', () => {
  // The old bottom left corner is now the bottom right, so x, y has gone to 700 - y, x.
  const turn = (campaign) =>
    changed(campaign, image(1400, 2000), pairs(0.1, 0.2, 0.9, 0.6), pairs(0.8, 0.1, 0.4, 0.9))
  const { after, map } = turn(before)

  it('takes the pins, the party and the spirit face with it, and leaves the scale and other maps', () => {
    expect([map.width, map.height]).toEqual(near([700, 1000]))
    expect(after.locations.get('Mill').pin.at).toEqual(near([600, 200]))
    expect(after.settings.scene.party.at).toEqual(near([390, 420]))
    expect(map.spiritPlace).toEqual({ origin: near([700, 0]), angle: Math.PI / 2, width: 1000, height: 700 })
    expect(map.scale).toEqual(before.maps.get('world').scale)
    expect(after.locations.get('Away')).toBe(before.locations.get('Away'))
  })

  it('still finds where the coordinates of a file lie', () =>
    expect(movedPoint([200, 100], fromFile(map))).toEqual(near([600, 200])))

  it('adds no fog, as there is no new ground', () =>
    expect(isClear(turn(campaignWith({ lifted: true })).map.fog)).toBe(true))

  it('is followed by what is brought back from before it, and from between two changes', () => {
    const emptied = edited(after, (draft) => draft.update('locations', 'Mill', { pin: null }))
    const twice = turn(emptied).after
    const from = (backup, into) =>
      edited(into, (draft) => bringBackInPlace(draft, backup, 'locations', 'Mill')).locations.get('Mill')
    expect(from(before, emptied).pin.at).toEqual(near([600, 200]))
    const moved = turn(after).after.locations.get('Mill').pin.at
    for (const backup of [before, after]) expect(from(backup, twice).pin.at).toEqual(near(moved))
  })

  it('takes newer pins with it when the old picture is brought back', () => {
    const since = edited(after, (draft) =>
      draft.put('locations', { id: 'Inn', name: 'Inn', pin: pin(50, 300) }),
    )
    const { locations, maps } = edited(since, (draft) => bringBackInPlace(draft, before, 'maps', 'world'))
    expect(locations.get('Inn').pin.at).toEqual(near([300, 650]))
    expect(locations.get('Mill')).toEqual(before.locations.get('Mill'))
    expect(maps.get('world')).toEqual(before.maps.get('world'))
  })

  it('moves what is in the trash too', () => {
    const trashed = turn(edited(before, (draft) => discard(draft, 'locations', ['Mill'], 0))).after
    const restored = edited(trashed, (draft) => restoreDiscarded(draft, [...trashed.trash.keys()][0]))
    expect(restored.locations.get('Mill').pin.at).toEqual(near([600, 200]))
  })
})

it('keeps a crop straight though the clicks are a little off, and keeps what it cuts off', () => {
  const { after, fit } = changed(
    before,
    image(500, 350),
    pairs(0.1, 0.1, 0.4, 0.4),
    pairs(0.2, 0.202, 0.8, 0.799),
  )
  expect(fit.motion.angle).toBeCloseTo(0, 12)
  expect(after.locations.get('Edge').pin.at[0]).toBeGreaterThan(1.9 * fit.width)
})

it('asks for two points that lie apart', () => {
  const fit = (onNew) => () => fitPicture(before.maps.get('world'), image(9, 9), pairs(0, 0, 1, 1), onNew)
  expect(fit(pairs(0, 0))).toThrow('Mark a second point on the new image.')
  expect(fit(pairs(0.5, 0.5, 0.5, 0.501))).toThrow('must lie further apart')
})

it('changes no reading, distance, cell or fog however it is matched, and hides all new ground', () => {
  const share = fc.integer({ min: 0, max: 997 }).map((part) => part / 997)
  const point = fc.tuple(share, share)
  const two = fc.tuple(point, point).filter(([a, b]) => distance(a, b) > 0.1)
  const spots = fc.array(point, { minLength: 30, maxLength: 30 })
  const campaigns = fc.constantFrom(before, campaignWith({ lifted: true, strokes }))
  fc.assert(
    fc.property(campaigns, two, two, spots, (campaign, onOld, onNew, shares) => {
      const { after, fit, map } = changed(campaign, image(900, 800), onOld, onNew)
      const old = campaign.maps.get('world')
      const pins = (of) => ['Mill', 'Edge'].map((id) => of.locations.get(id).pin.at)
      expect(distance(...pins(after))).toBeCloseTo(1000, 6)
      for (const id of ['Mill', 'Edge'])
        expect(readLocation(after, id).steps).toEqual(readLocation(campaign, id).steps)
      expect(pins(after).map((at) => isFogged(map.fog, at))).toEqual(
        pins(campaign).map((at) => isFogged(old.fog, at)),
      )
      for (const [across, up] of shares) {
        const at = [across * 1400 - 200.3, up * 1100 - 200.3]
        const to = movedPoint(at, fit.motion)
        expect(readPoint(after, 'world', to).steps).toEqual(readPoint(campaign, 'world', at).steps)
        expect(cellAt(map.grid, to)).toEqual(cellAt(old.grid, at))
        const isOn = ({ width, height }, [x, y]) => x >= 0 && y >= 0 && x <= width && y <= height
        if (isOn(old, at)) expect(isFogged(map.fog, to)).toBe(isFogged(old.fog, at))
        else if (isOn(map, to)) expect(isFogged(map.fog, to)).toBe(true)
      }
    }),
    { numRuns: 30 },
  )
})
