import { expect } from 'vitest'
import { discard, toDocument } from '@shared/campaign'
import { overruling, perform } from '@shared/play'
import type { Game } from '@shared/play/testing/game'
import { detachHomebrew } from '../homebrew'
import { withNumbers } from './sheets'

export const bondsIn = (game: Game) => [...game.campaign.bonds.values()]

export function firstPrompt(game: Game, actor: string, label: string) {
  const { run } = game.action(actor, label)!
  return perform(game.campaign, { system: game.system, title: label, seed: '', run }, []).prompt
}

/** Types a new number into a status line, as the GM would, and gives what the log says of it. */
export function overrule(game: Game, name: string | null, label: string, value: number) {
  const being = name === null ? null : game.being(name)
  const status = game.system.play!.status(game.context, being).find((line) => line.label === label)!
  const { diff, lines } = perform(game.campaign, overruling(game.system, being, status, value), [])
  game.edit((draft) => draft.apply(diff))
  return lines
}

/** Waits in one jump, and checks that steps of ten minutes would have done exactly the same. */
export function waitBothWays(game: Game, minutes: number) {
  const start = game.campaign
  const seen = () => {
    const { log, ...rest } = toDocument(game.campaign)
    return { ...rest, log: log.map(({ at, title, lines }) => ({ at, title, lines })) }
  }
  for (let waited = 0; waited < minutes; waited += 10) if (game.wait(10).stoppedFor) break
  const stepped = seen()
  game.campaign = start
  const passage = game.wait(minutes)
  expect(seen()).toEqual(stepped)
  return passage
}

/** Odds to four decimal places, for comparing with figures worked out by hand. */
export const rounded = (odds: Record<string, number>) =>
  Object.fromEntries(Object.entries(odds).map(([outcome, chance]) => [outcome, Number(chance.toFixed(4))]))

/** Changes some values in a house table of named numbers or switches. */
export const setHouse = (game: Game, ...change: Parameters<typeof withNumbers>) =>
  game.edit((draft) =>
    draft.updateSettings({ house: { ...draft.campaign.settings.house, ...withNumbers(...change).house } }),
  )

/** What `read` gives once a homebrew entry is renamed, and again once it is deleted. */
export function renameThenDelete(game: Game, id: string, name: string, read: () => unknown) {
  game.edit((draft) => draft.update('homebrew', id, { name }))
  const renamed = read()
  const entry = game.campaign.homebrew.get(id)
  game.edit((draft) => discard(draft, 'homebrew', [id], 0, (deletion) => detachHomebrew(deletion, entry)))
  return [renamed, read()]
}
