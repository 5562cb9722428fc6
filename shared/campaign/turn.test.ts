import { omit } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { PORTRAIT } from '@shared/archive/testing/campaigns'
import { afterEdit, fullCampaign, linkTargetsIn } from '@shared/testing/laws'
import { linksIn, namesOf } from '@shared/world/prose'
import {
  discard,
  edited,
  emptyCampaign,
  NOTE_BECOMES,
  recordsOf,
  restoreDiscarded,
  TABLE_NAMES,
  turnInto,
} from '.'

function turned(before, from, table) {
  let turning
  const campaign = afterEdit(before, (draft) => (turning = turnInto(draft, from, table, 0)))
  return { campaign, record: campaign[table].get(turning.into.id), ...turning }
}

const NOTE = { table: 'notes', id: 'annis' }
const OTHER = { table: 'notes', id: 'log' }
const WRITTEN = {
  name: 'Annis',
  aliases: ['Grey Lady'],
  tags: ['hag'],
  notes: 'She is [[Annis]].',
  secrets: 'She lies.',
  revealed: true,
  portrait: PORTRAIT.ref,
}

const fen = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('notes', { id: 'annis', ...WRITTEN, folder: 'Folk/Hags', custom: { Age: '300' } })
  draft.put('notes', {
    id: 'log',
    name: 'Log',
    notes: '[[Annis#note#Youth|her]] [[grey lady]] [[Annis#zone]]',
  })
  draft.put('maps', { id: 'map', name: 'Map' })
  draft.put('zones', {
    id: 'zone',
    name: 'annis',
    mapId: 'map',
    shape: { kind: 'circle', center: [1, 1], radius: 9 },
  })
  draft.put('relations', { id: 'fears', from: OTHER, label: 'fears', to: NOTE })
  draft.put('sessions', { id: 'one', name: 'One', pins: [NOTE, OTHER] })
  draft.put('clues', { id: 'clue', name: 'Clue', sources: [NOTE] })
  draft.put('vaultFiles', { id: 'file', vault: 'Fen', path: 'Annis.md', record: NOTE })
})

describe.each(NOTE_BECOMES)('a note turned into one of the %s', (table) => {
  const { campaign, record, into, asCustom, inTrash } = turned(fen, NOTE, table)

  it('has all that was written on it', () => {
    expect(record).toMatchObject({ ...WRITTEN, custom: { Age: '300', Folder: 'Folk/Hags' } })
    expect([asCustom, inTrash, campaign.trash.size, campaign.notes.size]).toEqual([['Folder'], [], 0, 1])
  })

  it('has its links and references', () => {
    const links = linksIn(campaign.notes.get('log').notes, namesOf(campaign))
    expect(links.map(({ target, words, heading }) => [target.id, words, heading])).toEqual([
      [into.id, 'her', '#Youth'],
      [into.id, 'grey lady', ''],
      ['zone', 'Annis', ''],
    ])
    expect(campaign.relations.get('fears').to).toEqual(into)
    expect(campaign.sessions.get('one').pins).toEqual([into, OTHER])
    expect(campaign.clues.get('clue').sources).toEqual([into])
    expect(campaign.vaultFiles.get('file').record).toEqual(into)
  })

  it('turns back into the same note', () => {
    const back = turned(campaign, into, 'notes')
    expect(omit(back.record, ['id'])).toEqual(omit(fen.notes.get('annis'), ['id']))
    expect(back.campaign.clues.get('clue').sources).toEqual([back.into])
  })
})

it('takes along a relation that waits in the trash', () => {
  const before = edited(fen, (draft) => discard(draft, 'relations', ['fears'], 0))
  const { campaign, into } = turned(before, NOTE, 'spirits')
  const restored = edited(campaign, (draft) => restoreDiscarded(draft, [...campaign.trash.keys()][0]))
  expect(restored.relations.get('fears').to).toEqual(into)
})

it('says what a note cannot hold of a spirit, and keeps the words as custom fields', () => {
  const before = edited(fen, (draft) => {
    draft.put('spirits', {
      id: 's',
      name: 'Wisp',
      wants: 'A name',
      kind: 'haunt',
      taboo: 'Iron',
      custom: { Taboo: 'Salt' },
    })
    draft.put('mortals', { id: 'm', name: 'Tom' })
    draft.put('bonds', { kind: 'pact', spiritId: 's', mortalId: 'm', since: 0 })
  })
  const { campaign, record, into, asCustom, inTrash } = turned(before, { table: 'spirits', id: 's' }, 'notes')
  expect(record.custom).toEqual({ Taboo: 'Salt', Wants: 'A name' })
  expect([asCustom, inTrash]).toEqual([['Wants'], ['its kind', 'its taboo', '1 bond']])
  const rewritten = edited(campaign, (draft) =>
    draft.update('notes', into.id, { custom: { ...record.custom, Wants: 'Rest' } }),
  )
  expect(turned(rewritten, into, 'spirits').record).toEqual({ ...before.spirits.get('s'), wants: 'Rest' })
})

it('deletes no place inside a place, whether by parent or by pin', () => {
  const before = edited(fen, (draft) => {
    draft.put('locations', { id: 'land', name: 'Land' })
    draft.put('locations', { id: 'town', name: 'Town', parentId: 'land' })
    draft.put('locations', { id: 'inn', name: 'Inn', parentId: 'town' })
    draft.update('maps', 'map', { locationId: 'town' })
    draft.put('locations', { id: 'well', name: 'Well', pin: { mapId: 'map', at: [5, 5] } })
  })
  const { campaign, placesFreed } = turned(before, { table: 'locations', id: 'town' }, 'notes')
  expect(recordsOf(campaign, 'locations').map(({ id, parentId }) => [id, parentId])).toEqual([
    ['land', null],
    ['inn', 'land'],
    ['well', 'land'],
  ])
  expect([placesFreed, campaign.maps.size]).toEqual([2, 1])
})

it('gives back every place, spirit and mortal of a full campaign whole, after a spell as a note', () => {
  const start = fullCampaign()
  for (const table of NOTE_BECOMES)
    for (const { id } of recordsOf(start, table)) {
      const note = turned(start, { table, id }, 'notes')
      const { campaign, into } = turned(note.campaign, note.into, table)
      expect(into.id).toBe(id)
      for (const each of TABLE_NAMES) expect(campaign[each]).toEqual(start[each])
      expect(linkTargetsIn(campaign)).toEqual(linkTargetsIn(start))
    }
}, 60_000)
