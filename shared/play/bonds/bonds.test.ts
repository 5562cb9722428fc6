import { describe, expect, it } from 'vitest'
import { DAY, HOUR, NOON } from '@shared/world/calendar'
import type { BondKind } from '@shared/campaign'
import { bound, meeting, SHAMAN } from '@shared/systems/mythras/testing/cast'
import { named } from '@shared/systems/testing/sheets'
import { agenda, allTimers, enterBond, explainRules, recastBond, settleBond, bondSummary } from '..'
import { Game } from '../testing/game'

const only = (game: Game) => [...game.campaign.bonds.values()][0]!

function entered(kind: BondKind, game = meeting()) {
  game.edit((draft) => enterBond(draft, { kind, spiritId: 'Wisp', mortalId: 'Asha' }))
  return game
}

it.each([
  ['fetish', 'fetish'],
  ['binding', 'place'],
] as const)('a %s entered by hand is the same to Mythras as one made in play', (kind, vessel) => {
  const played = meeting()
  played.act('Asha', 'Bind', vessel)
  const game = entered(kind)
  expect(game.status('Wisp')['Bound by Asha']).toBe(`In a ${vessel}`)
  for (const name of ['Asha', 'Wisp']) expect(game.status(name)).toEqual(played.status(name))
  const labels = (each: Game) => each.system.play!.actions(each.context).map(({ label }) => label)
  expect(labels(game)).toEqual(labels(played))
})

describe('a bond that the rules time, entered by hand', () => {
  const timers = (game: Game) => allTimers(game.campaign).map(({ at, label }) => [at - NOON, label])

  function seance(medium: object = { level: 4, con: 13 }) {
    const game = new Game('osr')
    game.edit((draft) => draft.updateSettings({ systems: ['osr'] }))
    game.mortal('Asha', medium)
    game.spirit('Wisp', { hd: '2' })
    return game
  }

  it('as a hosting costs CON after an hour for each level above the spirit', () => {
    const [game, played] = [entered('hosting', seance()), seance()]
    played.act('Asha', 'Host a spirit')
    expect(timers(game)).toEqual([[2 * HOUR + 10, 'Hosting Wisp costs Asha CON']])
    expect(game.status('Asha')).toEqual(played.status('Asha'))
    game.wait(2 * HOUR + 30)
    expect(game.status('Asha').CON).toBe(10)
  })

  it('is timed afresh for another mortal, and loses its date with its rules', () => {
    const game = entered('hosting', seance())
    game.mortal('Bran', { level: 1 })
    game.edit((draft) => recastBond(draft, only(game), { mortalId: 'Bran' }))
    expect(timers(game)).toEqual([[10, 'Hosting Wisp costs Bran CON']])
    game.edit((draft) => recastBond(draft, only(game), { kind: 'pact' }))
    expect(agenda(game.campaign)).toEqual([])
  })

  it('is kept as story, with the reason, while a sheet lacks what the rules need', () => {
    const game = entered('hosting', seance({}))
    expect([only(game).system, explainRules(game.campaign, only(game))]).toEqual([
      null,
      'Asha needs a level on a Mediums and pacts sheet.',
    ])
    expect(() => game.edit((draft) => recastBond(draft, only(game), { system: 'osr' }))).toThrow(
      'needs a level',
    )
  })

  it('as a Mythras disease strikes daily, until its course is changed', () => {
    const game = entered(
      'disease',
      meeting({ kind: 'sickness', spirit: { pow: 19, conditions: named('Fever') } }),
    )
    expect([game.status('Asha').Disease, timers(game)]).toEqual([
      'Acute: Fever',
      [[DAY, 'Disease strikes Asha']],
    ])
    game.edit((draft) => draft.update('bonds', only(game).id, { terms: 'From the well' }))
    game.act('Asha', 'Change a disease’s course', 'Terminal')
    expect([only(game).terms, timers(game)]).toEqual(['From the well', [[HOUR, 'Disease strikes Asha']]])
  })

  it('as a RuneQuest disease is the one that the spirit carries', () => {
    const game = new Game('runequest')
    game.edit((draft) => draft.updateSettings({ systems: ['runequest'] }))
    game.mortal('Asha', { pow: 14 })
    game.spirit('Wisp', { pow: 10, diseases: named('Marsh ague') })
    expect(entered('disease', game).status('Asha')['Infected by']).toBe('Wisp (Marsh ague, acute)')
  })

  it('as an oppression has one level that fades, and is not counted twice', () => {
    const game = entered('oppression', entered('oppression'))
    expect([...game.campaign.bonds.values()].map(({ system, state }) => [system, state.levels])).toEqual([
      ['veil', 1],
      [null, undefined],
    ])
    expect(bondSummary(game.campaign, only(game))).toBe('1 level')
    game.wait(2 * DAY)
    expect([...game.campaign.bonds.values()].map(({ system }) => system)).toEqual([null])
  })
})

it('a binding passes to another mortal in its own vessel', () => {
  const game = bound({}, 'creature')
  game.mortal('Bran', SHAMAN)
  game.edit((draft) => recastBond(draft, only(game), { mortalId: 'Bran' }))
  expect(game.status('Wisp')['Bound by Bran']).toBe('In a creature')
})

it('goes to the rules in which its parties have sheets', () => {
  const game = new Game('runequest')
  game.edit((draft) => draft.updateSettings({ systems: ['mythras', 'runequest'] }))
  game.mortal('Asha', { pow: 14 })
  game.spirit('Wisp', { pow: 10 })
  expect(entered('binding', game).status('Asha')['Has bound']).toBe('Wisp')
})

it('is story only when no rules in use act on its kind', () => {
  const game = meeting()
  game.edit((draft) => draft.updateSettings({ systems: ['mythras'] }))
  expect(only(entered('hosting', game)).system).toBeNull()
})

it('changes hands between rules when its kind changes, and leaves its figures behind', () => {
  const game = entered('fetish')
  game.edit((draft) => recastBond(draft, only(game), { kind: 'oppression' }))
  expect([only(game).system, only(game).state]).toEqual(['veil', { levels: 1, fadesAt: expect.any(Number) }])
  game.edit((draft) => recastBond(draft, only(game), { system: null }))
  expect(only(game).system).toBeNull()
})

it.each([
  [null, null],
  [7 * DAY, 8 * DAY],
])('once honoured, with a period of %s, is next due at %s', (every, next) => {
  const game = entered('pact')
  game.edit((draft) => settleBond(draft, draft.update('bonds', only(game).id, { due: DAY, every })))
  expect(only(game).due).toBe(next)
})
