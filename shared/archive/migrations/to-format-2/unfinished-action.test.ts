import { expect, it } from 'vitest'
import { underwaySchema } from '@shared/campaign'
import { standingOf } from '@shared/play'
import { bound, WISP } from '@shared/systems/mythras/testing/cast'
import { unfinishedAction } from './unfinished-action'

it('keeps the dice of a summons that went ahead though the spirit was bound', () => {
  const game = bound()
  game.spirit('Other', WISP)
  const replies = [
    { answer: 'Wisp', asked: 'choice|Summon which spirit?' },
    { answer: 'yes', asked: 'choice|Wisp is bound. Summon it anyway?' },
    { answer: [50], asked: 'roll|Summon Wisp|1d100' },
  ]
  const stored = {
    systemId: 'mythras',
    source: 'action',
    id: 'Asha/Summon',
    title: '',
    seed: '',
    overruled: true,
    replies,
  }
  expect(standingOf(game.campaign, underwaySchema.parse(unfinishedAction(stored)))).toMatchObject({
    prompt: { label: 'Its arrival, in minutes' },
  })
})

it.each([
  ['Command', 'Command Wisp'],
  ['Break', 'Break the binding of This/That'],
])('finds the action to %s a spirit, which had its name in its id', (verb, label) => {
  const game = bound()
  const [bondId] = game.campaign.bonds.keys()
  expect(unfinishedAction({ id: `Asha/${label}/${bondId}`, replies: [] }).id).toBe(
    game.action('Asha', new RegExp(`^${verb} .*Wisp`)).id,
  )
})
