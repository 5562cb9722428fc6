import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { DAY, dateOf, layoutOf, timeOf, yearlyDay } from '@shared/world/calendar'
import { namesOf } from '@shared/world/prose'
import { readLocation } from '@shared/world/veil'
import { pin, square, world } from '@shared/world/veil/testing/worlds'
import { concerning, timelineOf, timelineRows } from '.'

const land = world({
  zones: { Marsh: { shape: square(40, 40, 20) } },
  locations: { Town: { pin: pin(50, 50) }, Inn: { parentId: 'Town' }, Hill: { pin: pin(5, 5) } },
})
const { calendar } = land.settings
const on = (year, month, day) => timeOf(calendar, { year, month, day, festival: 0, timeOfDay: 0 })
const NOW = on(1000, 3, 10)

const event = (draft, id, start, more = {}) =>
  draft.put('events', { id, name: id, when: { kind: 'once', start }, ...more })
const sighting = (draft, id, at) =>
  draft.put('sightings', {
    id,
    at,
    spiritId: 'wisp',
    locationId: 'Inn',
    level: 'presence',
    roll: 9,
    bonus: 0,
    dc: 5,
  })

const story = edited(land, (draft) => {
  draft.updateSettings({ clock: NOW })
  draft.put('spirits', { id: 'wisp', name: 'Wisp' })
  event(draft, 'founding', on(700, 1, 1), { description: 'They built the [[Inn]].' })
  event(draft, 'eclipse', NOW - 4 * DAY, { shift: -4, locationId: 'Hill' })
  draft.put('sessions', {
    id: 'first',
    name: 'First',
    start: NOW - 3 * DAY,
    pins: [{ table: 'locations', id: 'Hill' }],
  })
  draft.put('sessions', { id: 'unplayed', name: 'Next' })
  sighting(draft, 'seen', NOW - DAY)
  sighting(draft, 'undone', NOW + DAY)
  draft.put('clues', { id: 'boot', name: 'Boot', foundAt: NOW })
  draft.put('plots', {
    id: 'plot',
    name: 'Plot',
    start: NOW - 9 * DAY,
    owner: { table: 'spirits', id: 'wisp' },
  })
  const step = { plotId: 'plot', name: 'Step', trigger: { kind: 'after', minutes: 5 * DAY } }
  draft.put('plotSteps', { ...step, id: 'past', order: 1, outcome: { kind: 'happened', at: NOW - 2 * DAY } })
  draft.put('plotSteps', { ...step, id: 'next', order: 2 })
})

const rowsOf = (campaign, open = false) => timelineRows(campaign.settings, timelineOf(campaign), () => open)

describe('the timeline', () => {
  it('puts every kind in order, and leaves out what has no time yet', () =>
    expect(timelineOf(story).map(({ kind, record, at }) => [kind, record.id, at])).toEqual([
      ['history', 'founding', on(700, 1, 1)],
      ['event', 'eclipse', NOW - 4 * DAY],
      ['session', 'first', NOW - 3 * DAY],
      ['step', 'past', NOW - 2 * DAY],
      ['sighting', 'seen', NOW - DAY],
      ['clue', 'boot', NOW],
      ['step', 'next', NOW + 3 * DAY],
    ]))

  it('names a long silence, and marks now before what is foreseen', () => {
    const rows = rowsOf(story)
    expect(rows[1]).toMatchObject({ kind: 'gap', years: 300 })
    expect(rows.slice(-3).map(({ key }) => key)).toEqual(['clues/boot', 'now', 'plotSteps/next'])
  })

  it('enters a repeating event once, where it next happens', () => {
    const day = yearlyDay(layoutOf(calendar), dateOf(calendar, on(1000, 2, 1)))
    const feasts = edited(story, (draft) =>
      draft.put('events', { name: 'Feast', when: { kind: 'yearly', on: day } }),
    )
    const entries = timelineOf(feasts).filter(({ record }) => record.name === 'Feast')
    expect(entries).toMatchObject([{ kind: 'event', at: on(1001, 2, 1) }])
  })

  it('folds a month’s crowd of sightings, and loses none', () => {
    const haunted = edited(story, (draft) => {
      for (const month of [1, 2])
        for (let day = 1; day <= 20; day++) sighting(draft, `${month}/${day}`, on(1000, month, day))
    })
    expect(rowsOf(haunted).flatMap(({ entries }) => entries?.length ?? [])).toEqual([20, 20])
    expect(rowsOf(haunted, true).filter(({ entry }) => entry?.kind === 'sighting')).toHaveLength(41)
  })

  it.each([
    ['locations', 'Inn', ['founding', 'seen']],
    ['locations', 'Town', ['founding', 'seen']],
    ['zones', 'Marsh', ['founding', 'seen']],
    ['locations', 'Hill', ['eclipse', 'first']],
    ['spirits', 'wisp', ['past', 'seen', 'next']],
    ['plots', 'plot', ['past', 'next']],
    ['clues', 'boot', ['boot']],
  ])('finds what concerns %s/%s', (table, id, ids) => {
    const found = timelineOf(story).filter(concerning(story, { table, id }, namesOf(story)))
    expect(found.map(({ record }) => record.id)).toEqual(ids)
  })
})

it('keeps history out of the Veil’s reasons', () => {
  const read = (campaign) => readLocation(campaign, 'Inn', on(700, 1, 1))
  expect(read(story)).toEqual(read(land))
})
