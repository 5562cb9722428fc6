import { expect, it } from 'vitest'
import { importFiles } from '@shared/exchange/testing/importing'
import { applyDiff } from '@shared/campaign'
import { picksNamed } from '@shared/rules'
import { statblockOf } from '@shared/systems'
import { needActor } from '@shared/systems/mythras/play/actor'
import { meeting } from '@shared/systems/mythras/testing/cast'
import { renameThenDelete } from '@shared/systems/testing/play'
import { DAY } from '@shared/world/calendar'
import { enterBond } from '@shared/play'
import { Game } from '@shared/play/testing/game'

const own = (game: Game, catalogue: string, name: string, rest = {}) =>
  game.edit((draft) => draft.put('homebrew', { id: 'own', catalogue, name, ...rest }))
const OWN = [{ entryId: 'own', name: 'Old' }]
const bind = (game: Game, kind: string) =>
  game.edit((draft) => {
    draft.updateSettings({ systems: [game.system.id] })
    enterBond(draft, { kind, spiritId: 'Wisp', mortalId: 'Asha' })
  })

it('keeps the figures of a blessing that was imported as a detail', async () => {
  const game = new Game('mythras')
  own(game, 'mythras.effects', 'Luck', { fields: { amount: 5 } })
  const csv = 'name,system,pow,powers\nWisp,mythras,14,Bless (Luck)\n'
  game.campaign = applyDiff(
    game.campaign,
    (await importFiles({ 'a.csv': csv }, { into: game.campaign })).diff,
  )
  game.edit((draft) => draft.update('homebrew', 'own', { name: 'Fortune' }))
  const [spirit] = game.campaign.spirits.values()
  // 5 for each of its 2 levels of Intensity.
  expect(JSON.stringify(statblockOf(game.campaign, spirit))).toContain('Bless, Fortune +10')
})

it('leaves a detail its meaning when homebrew takes its name', () => {
  const game = meeting({ powers: ['Bless (Movement Rate)'] })
  const before = statblockOf(game.campaign, game.being('Wisp'))
  own(game, 'mythras.effects', 'Movement Rate', { fields: { amount: 5 } })
  expect(statblockOf(game.campaign, game.being('Wisp'))).toEqual(before)
})

it.each([
  ['Death', null, false],
  ['The long sleep', 'death', true],
])('kills by the condition %s, based on %s: %s', (name, basedOn, dies) => {
  const game = meeting({ powers: ['Disease'], spirit: { conditions: OWN } })
  own(game, 'mythras.conditions', name, { basedOn })
  bind(game, 'disease')
  game.wait(DAY)
  expect(game.being('Asha').ended).toBe(dies)
})

it('calls the conditions of an illness by their present names', () => {
  const game = meeting({ powers: ['Disease'], spirit: { conditions: OWN } })
  own(game, 'mythras.conditions', 'Ague')
  bind(game, 'disease')
  const shown = () => Object.values(game.status('Asha')).find((value) => /^Acute/.test(value))
  expect(renameThenDelete(game, 'own', 'Chill', shown)).toEqual(['Acute: Chill', 'Acute: Chill'])
})

it('calls lent powers by their present names', () => {
  const game = new Game('osr')
  own(game, 'osr.powers', 'Smite')
  game.mortal('Asha', { level: 4 })
  game.spirit('Wisp', { hd: '4', powers: OWN })
  game.act('Asha', 'Host a spirit')
  const shown = () => String(game.status('Asha')['Lent powers']).split(',')[0]
  expect(renameThenDelete(game, 'own', 'Blast', shown)).toEqual(['Blast', 'Blast'])
})

it('keeps up a variant of Spirit Sight through another casting', () => {
  const game = new Game('rip')
  const fields = { path: 'shamanic', concentration: true, power: 1 }
  own(game, 'rip.spells', 'Second sight', { basedOn: 'spirit sight', fields })
  const enchantments = [{ key: 1, name: 'own', until: DAY, concentration: true }]
  const sheet = { paths: [{ name: 'Shamanic', amount: 2 }], prepared: picksNamed('Spirit Hide') }
  game.mortal('Asha', sheet, { state: { rip: { enchantments } } })
  game.act('Asha', 'Cast', '3', [6, 1, 2])
  expect(game.status('Asha')).toHaveProperty(['Second sight, minutes left'])
})

it('keeps a disease that has no name of its own with its spirit', () => {
  const game = new Game('runequest')
  game.mortal('Asha', { pow: 12 })
  game.spirit('Wisp', { pow: 12 }, { sheetKind: 'disease' })
  bind(game, 'disease')
  game.edit((draft) => draft.update('spirits', 'Wisp', { name: 'Shade' }))
  expect(JSON.stringify(game.status('Asha'))).toContain('Shade’s disease')
})

it('takes the skill that a curse lowers from its detail, never from the name of its effect', () => {
  const cursed = (name: string, detail: string) => {
    const game = meeting({ powers: ['Curse'], spirit: { curses: [{ ...OWN[0], detail }] } })
    own(game, 'mythras.effects', name, { basedOn: 'skill' })
    bind(game, 'possession')
    return needActor(game.context, game.being('Asha')).skill('willpower').label.includes('cursed')
  }
  expect([cursed('Willpower', ''), cursed('Hex', 'Willpower')]).toEqual([false, true])
})

it('gives a variant of an effect the rules of its original', () => {
  const game = meeting({ powers: ['Curse'], spirit: { curses: OWN } })
  own(game, 'mythras.effects', 'Sloth', { basedOn: 'initiative bonus' })
  bind(game, 'possession')
  // 12, less 1 for each of its 2 levels of Intensity.
  expect(needActor(game.context, game.being('Asha')).number('initiative')).toBe(10)
})
