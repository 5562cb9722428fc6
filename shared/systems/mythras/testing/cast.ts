import { Game } from '@shared/play/testing/game'
import { named } from '../../testing/sheets'

/** 2 Action Points, initiative 12, 12 Magic Points, 1d8, and control of POW 21. Six-point limbs, give or take. */
export const SHAMAN = {
  con: 12,
  siz: 13,
  int: 12,
  pow: 12,
  cha: 12,
  rank: 'Shaman',
  trance: 60,
  binding: 70,
  willpower: 50,
  influence: 50,
  endurance: 60,
}

/** 2 Action Points, initiative 10, 10 Magic Points and 1d4. */
export const FARMER = { con: 10, siz: 10, int: 10, pow: 10, cha: 10, willpower: 50, endurance: 40 }

/** Intensity 2, 2 Action Points, initiative 11, Spectral Combat 75%, Willpower 78% and 1d8. */
export const WISP = { ins: 10, pow: 14, cha: 11 }

/** Asha the shaman and a spirit called Wisp. */
export function meeting({
  kind = '',
  powers = [] as string[],
  spirit = {},
  mortal = {},
  attitude = '',
} = {}) {
  const game = new Game('mythras')
  game.mortal('Asha', { ...SHAMAN, ...mortal })
  game.spirit('Wisp', { ...WISP, powers: named(...powers), ...spirit }, { sheetKind: kind, attitude })
  return game
}

export const points = (game: Game, name: string) => game.status(name)['Magic Points']

export const said = (game: Game) => game.lines.join('\n')

/** The labels that the rules allow in the last action's nth choice. */
export const offered = (game: Game, index = 0) =>
  game.prompts
    .filter((prompt) => prompt.kind === 'choice')
    [index]!.options.filter(({ barred }) => !barred)
    .map(({ label }) => label)

/** Asha holds Wisp, at full strength. */
export function bound(options: Parameters<typeof meeting>[0] = {}, vessel = 'fetish') {
  const game = meeting(options)
  game.act('Asha', 'Bind', vessel)
  return game
}
