import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { pin, world } from '@shared/world/veil/testing/worlds'
import { steadyPlaces } from '.'

function keepsLayout(edit) {
  const before = world({ locations: { Fen: { pin: pin(1, 1) }, Mill: {} } })
  return steadyPlaces(before.locations) === steadyPlaces(edited(before, edit).locations)
}

it.each([{ holy: true }, { shift: -2 }, { notes: 'Wet.' }, { revealed: true }])('outlives %o', (patch) =>
  expect(keepsLayout((draft) => draft.update('locations', 'Fen', patch))).toBe(true),
)

it.each([
  { name: 'Mire' },
  { spiritName: 'Mire' },
  { icon: 'mill' },
  { face: 'spirit' },
  { parentId: 'Mill' },
  { pin: pin(2, 1) },
])('follows %o', (patch) =>
  expect(keepsLayout((draft) => draft.update('locations', 'Fen', patch))).toBe(false),
)

it('follows the loss of the last place', () =>
  expect(keepsLayout((draft) => draft.remove('locations', ['Mill']))).toBe(false))
