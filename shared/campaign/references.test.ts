import { describe, expect, it } from 'vitest'
import { discard, edited, emptyCampaign, restoreDiscarded } from '.'

const [wisp, ann] = [
  { table: 'spirits', id: 'same' },
  { table: 'mortals', id: 'same' },
]
const fen = { table: 'locations', id: 'fen' }
const move = { kind: 'move', spiritId: 'same', locationId: 'fen' }

const story = edited(emptyCampaign({ name: 'Test' }), (draft) => {
  draft.put('spirits', { id: 'same', name: 'Wisp' })
  draft.put('mortals', { id: 'same', name: 'Ann' })
  draft.put('locations', { id: 'fen', name: 'Fen' })
  draft.put('relations', { id: 'sister', from: wisp, label: 'is the sister of', to: ann })
  draft.put('clues', { id: 'ring', name: 'Ring', sources: [wisp, ann] })
  draft.put('plots', { id: 'flood', name: 'Flood', owner: wisp, start: 0 })
  const trigger = { kind: 'manifestation' }
  draft.put('plotSteps', { id: 'rise', plotId: 'flood', order: 1, name: 'Rise', trigger, effects: [move] })
})
const withoutWisp = edited(story, (draft) => discard(draft, 'spirits', ['same'], 0))

describe('a reference inside a union', () => {
  it('must lead to a record of its own table', () => {
    const owner = { table: 'courts', id: 'same' }
    expect(() => edited(story, (draft) => draft.update('plots', 'flood', { owner }))).toThrow(
      'refers to a court that does not exist',
    )
  })

  it('is cut when its target is deleted, and spares another table’s record with that id', () => {
    expect(withoutWisp.relations.size).toBe(0)
    expect(withoutWisp.clues.get('ring').sources).toEqual([ann])
    expect(withoutWisp.plots.get('flood').owner).toBeNull()
    expect(withoutWisp.plotSteps.get('rise').effects).toEqual([{ ...move, spiritId: null }])
  })

  it('comes back from the trash into a list that has been edited since', () => {
    const open = { kind: 'crossing', crossingId: null }
    const restored = edited(withoutWisp, (draft) => {
      draft.update('clues', 'ring', { sources: [fen, ann] })
      draft.update('plotSteps', 'rise', { effects: [open, { ...move, spiritId: null }] })
      restoreDiscarded(draft, [...withoutWisp.trash.keys()][0])
    })
    expect(restored.clues.get('ring').sources).toEqual([wisp, fen, ann])
    expect(restored.plotSteps.get('rise').effects).toEqual([open, move])
    expect(restored.relations).toEqual(story.relations)
  })
})
