import { describe, expect, it } from 'vitest'
import { patchBetween } from '@shared/archive/patch'
import { discard, Draft, edited, emptyCampaign, restoreDiscarded } from '@shared/campaign'
import { findClue } from '../clues'
import {
  addSession,
  beginSession,
  carryPins,
  currentSession,
  endSession,
  inPlayOrder,
  isPinned,
  pin,
  pinsToCarry,
  unpin,
} from '.'

const [FEN, MILL] = ['Fen', 'Mill'].map((id) => ({ table: 'locations', id }))
const [WISP, HAG] = ['Wisp', 'Hag'].map((id) => ({ table: 'spirits', id }))
const BELL = { table: 'clues', id: 'Bell' }

const start = edited(emptyCampaign({ name: 'Coast' }), (draft) => {
  for (const { table, id } of [FEN, MILL, WISP, HAG, BELL]) draft.put(table, { id, name: id })
})
const after = (...edits) => edits.reduce((campaign, edit) => edited(campaign, edit), start)
const add = (id) => (draft) => addSession(draft, id)
const begin = (id) => (draft) => beginSession(draft, id)
const end = (id) => (draft) => endSession(draft, id)
const scene = (patch) => (draft) =>
  draft.updateSettings({ scene: { ...draft.campaign.settings.scene, ...patch } })
const reveal =
  ({ table, id }, revealed = true) =>
  (draft) =>
    draft.update(table, id, { revealed })
const beatsOf = (campaign, id) =>
  campaign.sessions.get(id).beats.map(({ kind, what }) => `${kind} ${what.id}`)

describe('pins', () => {
  it('make a session for a GM who has none, and are listed once', () => {
    const campaign = after(
      (draft) => pin(draft, [FEN]),
      (draft) => pin(draft, [FEN, WISP]),
    )
    expect([...campaign.sessions.values()]).toMatchObject([{ name: 'Session 1', pins: [FEN, WISP] }])
    const unpinned = edited(campaign, (draft) => unpin(draft, [FEN]))
    expect([FEN, WISP].map((each) => isPinned(unpinned, each))).toEqual([false, true])
  })

  it('stay with their session when it ends', () => {
    const campaign = after(add('a'), add('b'), (draft) => pin(draft, [FEN]), begin('a'), end('a'))
    expect(currentSession(campaign).id).toBe('b')
    expect(isPinned(campaign, FEN)).toBe(false)
    expect(campaign.sessions.get('a').pins).toEqual([FEN])
  })

  it('go with a deleted record, and come back with it', () => {
    const gone = after(
      (draft) => pin(draft, [WISP]),
      (draft) => discard(draft, 'spirits', ['Wisp'], 0),
    )
    expect(currentSession(gone).pins).toEqual([])
    const back = edited(gone, (draft) => restoreDiscarded(draft, [...gone.trash.keys()][0]))
    expect(isPinned(back, WISP)).toBe(true)
  })

  it('are carried to the next session if nothing happened to them', () => {
    const played = after(
      add('a'),
      (draft) => pin(draft, [FEN, MILL, WISP, HAG, BELL]),
      begin('a'),
      scene({ locationId: 'Fen', spiritIds: ['Hag'] }),
      (draft) => findClue(draft, 'Bell'),
      end('a'),
    )
    const carried = edited(played, (draft) => carryPins(draft, played.sessions.get('a')))
    expect(currentSession(carried)).toMatchObject({ name: 'Session 2', pins: [MILL, WISP] })
    expect(pinsToCarry(carried, carried.sessions.get('a'))).toEqual([])
  })
})

describe('sessions', () => {
  it.each([
    [['Session 12: The bell'], 'Session 13'],
    [['Session 12', 'An interlude'], 'Session 14'],
    [['Prologue'], 'Session 2'],
  ])('are numbered on from %j', (names, next) => {
    const campaign = after(
      (draft) => names.forEach((name, order) => draft.put('sessions', { name, order })),
      add('new'),
    )
    expect(campaign.sessions.get('new').name).toBe(next)
  })

  it('fall into the order in which they were played', () => {
    const campaign = after(add('a'), add('b'), add('c'), begin('a'), end('a'), begin('c'))
    expect(inPlayOrder(campaign.sessions).map(({ id }) => id)).toEqual(['a', 'c', 'b'])
    expect(currentSession(campaign).id).toBe('c')
  })

  it('are played one at a time, and keep their start when resumed', () => {
    expect(() => after(add('a'), add('b'), begin('a'), begin('b'))).toThrow(
      '“Session 1” is still being played',
    )
    expect(() => after(add('a'), end('a'))).toThrow('not being played')
    const resumed = after(
      add('a'),
      begin('a'),
      end('a'),
      (draft) => draft.updateSettings({ clock: 9000 }),
      begin('a'),
    )
    expect(resumed.sessions.get('a')).toMatchObject({ start: 720, end: null })
  })
})

describe('what happens', () => {
  it('is noted in order, and only while a session is being played', () => {
    const campaign = after(
      add('a'),
      reveal(HAG),
      scene({ locationId: 'Fen' }),
      begin('a'),
      reveal(WISP),
      reveal(WISP, false),
      reveal(WISP),
      (draft) => [findClue(draft, 'Bell'), scene({ locationId: 'Mill' })(draft)],
      scene({ locationId: 'Fen', spiritIds: ['Wisp'] }),
      (draft) => draft.put('notes', { name: 'Imported', revealed: true }),
      end('a'),
      reveal(MILL),
    )
    expect(beatsOf(campaign, 'a')).toEqual([
      'visited Fen',
      'revealed Wisp',
      'visited Mill',
      'found Bell',
      'visited Fen',
      'appeared Wisp',
    ])
  })

  it('is noted once when one edit is made part of another', () => {
    const playing = after(add('a'), begin('a'))
    const inner = new Draft(playing)
    for (const edit of [scene({ locationId: 'Fen' }), reveal(WISP)]) edit(inner)
    const campaign = edited(playing, (draft) => draft.apply(inner.finish()))
    expect(beatsOf(campaign, 'a')).toEqual(['visited Fen', 'revealed Wisp'])
  })

  it('costs as few bytes late in a long session as early', () => {
    const bytesAfter = (moves) => {
      const walk = Array.from({ length: moves }, (_, index) =>
        scene({ locationId: index % 2 ? 'Fen' : 'Mill' }),
      )
      const before = after(add('a'), begin('a'), ...walk)
      const [old, now] = [before, edited(before, reveal(WISP))].map(({ sessions }) => sessions.get('a'))
      return JSON.stringify(patchBetween(old, now)).length
    }
    expect(bytesAfter(400) - bytesAfter(4)).toBeLessThan(10)
  })
})
