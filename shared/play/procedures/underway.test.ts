import { expect, it } from 'vitest'
import { underwaySchema, type Underway } from '@shared/campaign'
import { locate, perform, setPresent, standingOf, withReply, type Asking } from '..'
import { Game } from '../testing/game'

function begun(label: string, ...answers: (number[] | string)[]) {
  const game = new Game('veil', { base: 10 })
  game.spirit('Ghost', { hd: '4' })
  for (const name of ['Asha', 'Bran', 'Cael']) game.mortal(name, {})
  const { id } = game.action('Ghost', label)!
  let underway = underwaySchema.parse({ systemId: 'veil', source: 'action', id, title: label, seed: '1' })
  for (const answer of answers) underway = { ...underway, replies: withReply(asked(game, underway), answer) }
  return { game, underway }
}

const asked = (game: Game, underway: Underway) => standingOf(game.campaign, underway) as Asking

const finish = (game: Game, underway: Underway) =>
  perform(game.campaign, locate(game.campaign, underway)!.attempt, underway.replies)

it('comes back from storage at the same question, with the dice so far', () => {
  const { game, underway } = begun('Oppress', 'Bran', [17])
  const { prompt, lines } = asked(game, underwaySchema.parse(JSON.parse(JSON.stringify(underway))))
  expect(prompt.label).toBe('Bran’s Will save')
  expect(lines[0]).toBe('Veil Check: rolled 17 on 1d20 → Gets through')
})

it('never gives a roll to a question that it was not made for', () => {
  const { game, underway } = begun('Oppress', 'Bran', [17])
  game.act('Ghost', 'Veil Check', 20)
  // Fully manifested, it skips the check, and the 17 must not become Bran's save.
  expect(asked(game, underway)).toMatchObject({
    prompt: { label: 'Bran’s Will save' },
    replies: [{ answer: 'Bran' }],
  })
})

it('asks again when the one who was chosen has left', () => {
  const { game, underway } = begun('Oppress', 'Bran', [17])
  game.edit((draft) => setPresent(draft, game.being('Bran'), false))
  expect(asked(game, underway)).toMatchObject({ prompt: { label: 'Oppress whom?' }, replies: [] })
})

it('asks again rather than finishing by itself when the DC rises past the roll', () => {
  const { game, underway } = begun('Oppress', 'Bran', [17])
  game.edit((draft) => draft.update('locations', 'Here', { base: 20 }))
  expect(asked(game, underway).prompt.label).toBe('Veil Check')
})

it('is stuck once its actor has left', () => {
  const { game, underway } = begun('Veil Check')
  game.edit((draft) => setPresent(draft, game.being('Ghost'), false))
  expect(standingOf(game.campaign, underway).state).toBe('stuck')
})

it('says why it is barred, and logs that the GM went ahead', () => {
  const { game, underway } = begun('Veil Check')
  game.edit((draft) => draft.update('locations', 'Here', { holy: true }))
  expect(standingOf(game.campaign, underway)).toMatchObject({
    state: 'barred',
    reason: 'This is holy ground.',
  })
  expect(asked(game, { ...underway, overruled: true }).lines).toEqual([
    'The GM overrules: This is holy ground.',
  ])
})

it('logs a ruling as a ruling', () => {
  const { game, underway } = begun('Veil Check')
  const replies = withReply(asked(game, underway), [13], true)
  expect(finish(game, { ...underway, replies }).lines[0]).toBe('Veil Check: the GM rules Apparition')
})

it('looks one question ahead', () => {
  const { game, underway } = begun('Oppress', 'Bran')
  const { after } = asked(game, underway)
  expect([after([1]), after([20])?.label]).toEqual([null, 'Bran’s Will save'])
})
