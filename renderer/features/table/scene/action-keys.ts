import type { Being, Id } from '@shared/campaign'
import type { Card } from '@shared/play'
import type { Action, RuleSystem } from '@shared/rules'
import { fold } from '@shared/base/text'

/** These letters belong to the clock, to the next thing due and to the encounter. */
const RESERVED = ['j', 'd', 'x']
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'

export interface KeyedAction {
  key: string
  system: RuleSystem
  being: Being | null
  action: Action
  /** Other cards have the same action, and the key is theirs when they are chosen. */
  others: Action[]
}

/** Each name gets its initial if it can, and else the first free letter in it. */
function lettersFor(names: string[]): Map<string, string> {
  const letters = new Map<string, string>()
  const taken = new Set(RESERVED)
  const candidates = [(name: string) => name.slice(0, 1), (name: string) => name + ALPHABET]
  for (const among of candidates)
    for (const name of names.filter((each) => !letters.has(each))) {
      const letter = [...among(fold(name))].find((each) => ALPHABET.includes(each) && !taken.has(each))
      if (!letter) continue
      letters.set(name, letter)
      taken.add(letter)
    }
  return letters
}

/** A letter for each common action. Where several cards have it, the key goes to the chosen card, else the first. */
export function keyedActions(cards: Card[], chosenId: Id | null): KeyedAction[] {
  const common = cards.flatMap(({ being, parts }) =>
    parts.flatMap(({ system, actions }) =>
      actions
        .filter((action) => action.common)
        .map((action) => ({ name: `${action.label} ${system.id}`, system, being, action })),
    ),
  )
  return [...lettersFor([...new Set(common.map(({ name }) => name))])].flatMap(([name, key]) => {
    const holders = common.filter((each) => each.name === name)
    const holder = holders.find(({ being }) => being?.id === chosenId) ?? holders[0]
    return holder
      ? { ...holder, key, others: holders.filter((each) => each !== holder).map(({ action }) => action) }
      : []
  })
}

export type KeyHints = Map<Action, { key: string; live: boolean }>

/** Every button keeps room for its key, so that choosing a card moves nothing under the pointer. */
export const keyHints = (keyed: KeyedAction[]): KeyHints =>
  new Map(
    keyed.flatMap(({ key, action, others }) =>
      [action, ...others].map((each) => [each, { key, live: each === action }]),
    ),
  )
