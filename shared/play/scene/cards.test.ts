import { expect, it } from 'vitest'
import { picksNamed } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { namesOf } from '@shared/world/prose'
import { meeting, SHAMAN } from '@shared/systems/mythras/testing/cast'
import { builtIn } from '@shared/systems/testing/built-in'
import { abilitiesOf, cardsFor, enterBond, fittingSystem, overruling, perform, titleFor } from '..'
import { Game } from '../testing/game'

const cardOf = (game: Game, name: string) =>
  cardsFor(game.campaign, [game.system]).find(({ being }) => being?.id === name)!

it.each([
  // 14 − 3 needs 11, which is ten faces of twenty.
  [
    'veil',
    { willBonus: 3, willTarget: 14, ac: '5 [14]' },
    { 'Will save': '11 or more', 'Chance to resist': '50%', AC: '5 [14]' },
  ],
  ['mythras', SHAMAN, { 'Magic Points': 12, Willpower: '50%', Trance: '60%', 'Spirits bound': 0 }],
  ['runequest', { pow: 14, cha: 10, armour: 2 }, { 'Magic points': 14, POW: 14, 'Spirit armour': 2 }],
  ['osr', { level: 4, con: 13 }, { Level: 4, CON: 13 }],
  [
    'rip',
    { paths: [{ name: 'Shamanic', amount: 2 }], prepared: picksNamed('Hold') },
    { Paths: 'Shamanic 2', Prepared: 'Hold' },
  ],
])('a mortal’s card in %s has their figures, and asks for a missing sheet', (systemId, fields, figures) => {
  const game = new Game(systemId)
  game.mortal('Asha', fields)
  game.mortal('Bran', {}, { sheets: {} })
  expect(game.status('Asha')).toMatchObject(figures)
  expect(['Asha', 'Bran'].map((name) => cardOf(game, name).parts[0]!.wanted)).toEqual([
    undefined,
    `Add a sheet for ${game.system.name}`,
  ])
})

it.each([
  ['mythras', { pow: 20 }, 'Fill in INT and CHA'],
  ['runequest', { cha: 10 }, 'Fill in POW'],
  ['veil', {}, 'Fill in Hit Dice'],
  ['osr', {}, 'Fill in the Mediums and pacts sheet'],
])('asks for the blanks on a %s sheet to be filled in', (systemId, fields, wanted) => {
  const game = new Game(systemId)
  game.spirit('Wisp', fields)
  expect(cardOf(game, 'Wisp').parts[0]!.wanted).toBe(wanted)
})

it.each([
  ['mythras', { pow: 20 }, {}, 'int'],
  ['mythras', { pow: 20, cha: 10 }, { sheetKind: 'guardian' }, 'ins'],
  ['mythras', { int: 10, cha: 10 }, {}, 'pow'],
  ['runequest', { pow: 10 }, {}, 'cha'],
  ['veil', {}, {}, 'hd'],
])('gives the key of the first blank on a %s sheet of %o', (systemId, fields, extra, key) => {
  const game = new Game(systemId)
  game.spirit('Wisp', fields, extra)
  expect(cardOf(game, 'Wisp').parts[0]!.wantedKey).toBe(key)
})

it('tells apart two lines of a card that read the same', () => {
  const game = new Game('veil')
  game.mortal('Asha', {})
  for (const [id, levels] of [
    ['first', 1],
    ['second', 2],
  ]) {
    game.spirit(id, { hd: '2' }, { name: 'Wisp' })
    const bond = { kind: 'oppression', system: 'veil', spiritId: id, mortalId: 'Asha', since: 0 }
    game.edit((draft) => draft.put('bonds', { ...bond, state: { levels } }))
  }
  const lines = () => cardOf(game, 'Asha').parts[0]!.status.filter(({ set }) => set)
  const { diff } = perform(game.campaign, overruling(game.system, game.being('Asha'), lines()[1], 1), [])
  game.edit((draft) => draft.apply(diff))
  expect(lines().map(({ label, value }) => [label, value])).toEqual([
    ['Oppression by Wisp', 1],
    ['Oppression by Wisp', 1],
  ])
})

it('says which way a service is owed', () => {
  const game = meeting()
  game.edit((draft) =>
    draft.put('bonds', {
      kind: 'service',
      spiritId: 'Wisp',
      mortalId: 'Asha',
      since: 0,
      mortalOwes: 'One service',
    }),
  )
  const titles = ['Asha', 'Wisp'].map((name) =>
    titleFor(game.campaign, cardOf(game, name).bonds[0]!, game.being(name)),
  )
  expect(titles).toEqual(['Service owed to Wisp', 'Service owed by Asha'])
})

it('lists debts, and the bonds that its figures do not tell of', () => {
  const game = new Game('mythras')
  game.mortal('Asha', SHAMAN)
  game.spirit('Wisp', { pow: 10 })
  for (const kind of ['pact', 'fetish', 'oppression'] as const)
    game.edit((draft) => enterBond(draft, { kind, spiritId: 'Wisp', mortalId: 'Asha' }))
  expect(cardOf(game, 'Asha').bonds.map(({ kind }) => kind)).toEqual(['pact', 'oppression'])
})

it('marks whose turn it is in a Mythras combat', () => {
  const game = meeting()
  const acting = () =>
    cardsFor(game.campaign, [game.system])
      .filter((card) => card.acting)
      .map(({ being }) => being?.name)
  expect(acting()).toEqual([])
  game.act(null, 'Start spirit combat', [1, 10])
  expect(acting()).toEqual(['Wisp'])
  game.act('Wisp', 'Hold to parry')
  expect(acting()).toEqual(['Asha'])
})

it('shows the system with a fight on, else the one in play, else the one with most sheets', () => {
  const systems = ['veil', 'mythras'].map(builtIn)
  const shown = ({ campaign }: Game) => fittingSystem(campaign, systems)?.id
  expect(shown(new Game('mythras'))).toBe('veil')
  const game = meeting()
  expect(shown(game)).toBe('mythras')
  for (const name of ['Bram', 'Cael', 'Dara']) game.mortal(name, {}, { sheets: { veil: {} } })
  expect(shown(game)).toBe('veil')
  game.edit((draft) => draft.update('spirits', 'Wisp', { state: { mythras: { away: true } } }))
  expect(shown(game)).toBe('mythras')
  game.edit((draft) => draft.update('spirits', 'Wisp', { state: { veil: { checksUsed: 1 } } }))
  game.edit((draft) => draft.update('mortals', 'Bram', { state: { veil: { damage: 1 } } }))
  expect(shown(game)).toBe('veil')
  game.act(null, 'Start spirit combat', [10, 1])
  expect(shown(game)).toBe('mythras')
})

it.each(BUILT_IN_SYSTEMS.map(({ id }) => id))('lists a spirit’s abilities in %s, once each', (id) => {
  const game = new Game(id)
  const spirit = game.spirit('Wisp', { powers: [{ name: 'Sours milk' }] })
  const abilities = abilitiesOf(spirit, BUILT_IN_SYSTEMS, game.context.rules, namesOf(game.campaign))
  expect(abilities.filter(({ name }) => name === 'Sours milk')).toHaveLength(1)
  expect(abilitiesOf(spirit, [game.system], game.context.rules, namesOf(game.campaign))).toMatchObject([
    { name: 'Sours milk' },
  ])
})
