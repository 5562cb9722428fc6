import { z } from 'zod'
import { flag, text } from './fields'

export const THEME_IDS = ['churchyard', 'steppe', 'north', 'jungle', 'desert', 'city'] as const
export type ThemeId = (typeof THEME_IDS)[number]

/** What the generator draws: first a spirit's whole fields, then the parts from which its story is made. */
export const LIST_IDS = [
  'name',
  'trueName',
  'looks',
  'sign',
  'voice',
  'origin',
  'wants',
  'taboo',
  'bargain',
  'laidToRest',
  'given',
  'family',
  'trade',
  'thing',
  'place',
  'beast',
  'plant',
  'stuff',
  'cloth',
  'swarm',
  'when',
] as const
export type ListId = (typeof LIST_IDS)[number]

/** A link to one of the GM's rollable tables, which is mixed into a list unless it `replaces` it. */
const ownList = z.object({ list: z.enum(LIST_IDS), link: text, replaces: flag })

export const generatorSchema = z.object({
  theme: z.enum(THEME_IDS).default('churchyard'),
  ownLists: z.array(ownList).default([]),
})
