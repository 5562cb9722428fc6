import { describe, expect, it } from 'vitest'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { LIMITS } from '@shared/base/limits'
import { applyDiff, diffCampaigns, Draft, edited, fromDocument, joinDiffs, reverseDiff, toDocument } from '.'

const fen = fenCampaign()

function diffOf(campaign, edit) {
  const draft = new Draft(campaign)
  edit(draft)
  return draft.finish()
}

describe('an edit', () => {
  it('replaces only what it touches', () => {
    const after = edited(fen, (draft) => draft.update('locations', 'crypt', { name: 'Vault' }))
    expect([fen, after].map(({ locations }) => locations.get('crypt').name)).toEqual(['Crypt', 'Vault'])
    expect(after.spirits).toBe(fen.spirits)
    expect(after.locations.get('chapel')).toBe(fen.locations.get('chapel'))
  })

  it('is empty when it ends where it began', () => {
    const diff = diffOf(fen, (draft) => {
      draft.update('locations', 'crypt', { name: 'Crypt' })
      draft.remove('notes', [draft.put('notes', { name: 'Fleeting' }).id])
    })
    expect(diff).toEqual([])
  })

  it.each([
    ['name cannot be blank', (draft) => draft.update('spirits', 'wisp', { name: ' ' })],
    ['no longer exists', (draft) => draft.update('spirits', 'nobody', { name: 'A' })],
    ['location that does not exist', (draft) => draft.update('spirits', 'wisp', { locationId: 'nowhere' })],
    ['inside itself', (draft) => draft.update('locations', 'village', { parentId: 'crypt' })],
  ])('is refused with “%s”', (message, edit) => expect(() => edited(fen, edit)).toThrow(message))

  it('cannot nest the contents of a moved place too deep', () => {
    const tower = edited(fen, (draft) => {
      for (let floor = 0; floor < LIMITS.nesting; floor++)
        draft.put('locations', { id: `f${floor}`, name: 'Floor', parentId: floor ? `f${floor - 1}` : null })
    })
    const parentId = `f${LIMITS.nesting - 1}`
    expect(() => edited(tower, (draft) => draft.update('locations', 'village', { parentId }))).toThrow(
      'places deep',
    )
  })

  it('cannot apply a stale removal that would leave a reference dangling', () => {
    const stale = diffOf(fen, (draft) => draft.remove('locations', ['crypt']))
    const later = edited(fen, (draft) => draft.update('mortals', 'ash', { locationId: 'crypt' }))
    expect(() => edited(later, (draft) => draft.apply(stale))).toThrow('“Ash” refers to a location')
  })
})

describe('removing', () => {
  it('takes what a place owns, detaches the rest, and is undone in one step', () => {
    const diff = diffOf(fen, (draft) => draft.remove('locations', ['chapel']))
    const after = applyDiff(fen, diff)
    expect([...after.locations.keys()]).toEqual(['village'])
    expect(after.veilChanges.size).toBe(0)
    expect(after.spirits.get('wisp').locationId).toBeNull()
    expect(after.settings.scene.locationId).toBeNull()
    expect(applyDiff(after, reverseDiff(diff))).toEqual(fen)
  })

  it('takes a map’s zones and pins, but not its places', () => {
    const after = edited(fen, (draft) => draft.remove('maps', ['map']))
    expect([after.zones.size, after.locations.size, after.locations.get('village').pin]).toEqual([0, 3, null])
  })

  it('takes a spirit out of its bonds and the scene', () => {
    const after = edited(fen, (draft) => draft.remove('spirits', ['wisp']))
    expect([after.bonds.size, after.settings.scene.spiritIds]).toEqual([0, []])
  })
})

it('joins two diffs into the difference between their ends', () => {
  const first = diffOf(fen, (draft) => {
    draft.put('notes', { id: 'n', name: 'Note' })
    draft.update('mortals', 'ash', { name: 'Ashe' })
  })
  const middle = applyDiff(fen, first)
  const second = diffOf(middle, (draft) => {
    draft.remove('notes', ['n'])
    draft.update('mortals', 'ash', { name: 'Ashen' })
  })
  const ash = fen.mortals.get('ash')
  const expected = [{ table: 'mortals', id: 'ash', before: ash, after: { ...ash, name: 'Ashen' } }]
  expect(joinDiffs(first, second)).toEqual(expected)
  expect(diffCampaigns(fen, applyDiff(middle, second))).toEqual(expected)
})

it('reads its own document back from JSON, and refuses a faulty one', () => {
  const document = JSON.parse(JSON.stringify(toDocument(fen)))
  expect(fromDocument(document)).toEqual(fen)
  expect(() => fromDocument({ ...document, settings: [] })).toThrow('no name and settings')
  expect(() => fromDocument({ ...document, maps: [document.maps[0], document.maps[0]] })).toThrow(
    'used twice',
  )
  expect(() => fromDocument({ ...document, mortals: [] })).toThrow('mortal that does not exist')
})
