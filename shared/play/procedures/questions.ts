import { escapeRegExp } from 'es-toolkit'
import type { Campaign } from '@shared/campaign'
import type { Prompt } from '@shared/rules'

/** Whatever a question may call by its name. */
const NAMED = ['locations', 'homebrew', 'spirits', 'mortals'] as const

const wordsOf = (prompt: Prompt, label = prompt.label): string =>
  [
    prompt.kind,
    label,
    ...(prompt.kind === 'roll' ? prompt.dice.map(({ expression }) => expression) : []),
  ].join('|')

/** A question as it is kept beside its answer: with ids for names, so that a rename loses no dice. */
export function questionIn(campaign: Campaign, prompt: Prompt): string {
  const { spiritIds, mortalIds } = campaign.settings.scene
  const present = new Set<string>([...spiritIds, ...mortalIds])
  const mentioned = NAMED.flatMap((table) =>
    [...campaign[table].values()].filter(({ name }) => prompt.label.includes(name)),
  )
  if (mentioned.length === 0) return wordsOf(prompt)
  // The longest name is meant, and of namesakes the one who is present.
  mentioned.sort(
    (a, b) => b.name.length - a.name.length || Number(present.has(b.id)) - Number(present.has(a.id)),
  )
  const names = new RegExp(
    `(?<!\\p{L})(?:${mentioned.map(({ name }) => escapeRegExp(name)).join('|')})(?!\\p{L})`,
    'gu',
  )
  const idOf = (name: string): string => `⟨${mentioned.find((each) => each.name === name)?.id}⟩`
  return wordsOf(prompt, prompt.label.replace(names, idOf))
}

export function isSameQuestion(campaign: Campaign, kept: string, prompt: Prompt): boolean {
  const nameOf = (mark: string, id: string): string =>
    NAMED.map((table) => campaign[table].get(id)).find(Boolean)?.name ?? mark
  return kept.replace(/⟨([^⟨⟩]+)⟩/g, nameOf) === wordsOf(prompt)
}
