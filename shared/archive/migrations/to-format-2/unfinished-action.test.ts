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
