import { z } from 'zod'
import type { Json, JsonFields } from '@shared/campaign'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { cleanLine } from './clean-text'
import { htmlToText } from './import/html'
import { fingerprint } from './import/plan/fingerprint'
import { isUnset } from './import/plan/unset'

type Values = Record<string, unknown>

/** Its formula may name a type of damage in brackets of its own, as in `[[/r 2d6[fire]]]`. */
const ROLL = /\[\[\/\w+ ((?:[^\][]|\[[^\][]{0,100}\]){0,500})\]\](?:\{([^{}]*)\})?/g

/** Foundry's links and inline rolls keep their label, and a roll that has none keeps its dice. */
const foundryText = (html: string): string =>
  htmlToText(html)
    .replace(/@\w{1,20}\[[^\][]*\](?:\{([^{}]*)\})?/g, '$1')
    .replace(
      ROLL,
      (_roll, formula: string, label?: string) =>
        label ??
        formula
          .replace(/#.*/, '')
          .replace(/[[\]{}]|,(?=\p{L})/gu, ' ')
          .replace(/ +/g, ' ')
          .trim(),
    )
    .trim()

export const FOUNDRY_ACTORS = BUILT_IN_SYSTEMS.flatMap(({ id, importing: { foundryActors } }) =>
  foundryActors ? { ...foundryActors, system: id } : [],
)

/** A journal does not say which game it is for, so it may hold any game's marks. */
export const journalText = (html: string): string =>
  foundryText(FOUNDRY_ACTORS.reduce((text, { spellOutMarks }) => spellOutMarks?.(text) ?? text, html))

function readActor(actor: unknown): Values | undefined {
  for (const { system, read } of FOUNDRY_ACTORS) {
    const values = read(actor, { cleanLine, htmlToText: foundryText })
    if (values) return { ...values, system }
  }
  return undefined
}

const wordingSchema = z.record(z.string(), z.object({ readsAs: z.string(), value: z.unknown() }))

/**
 * A flag for an actor: each of the GM's values that Foundry's own fields would not give back as written.
 * `figures` are worked out from the others, and so count only where the actor states them.
 */
export function wordingFor(
  actor: JsonFields,
  written: Record<string, Json | undefined>,
  figures: JsonFields,
): JsonFields {
  const read = readActor(actor) ?? {}
  const stated = Object.entries(figures).filter(([key]) => key in read)
  const differs = (a: unknown, b: unknown): boolean =>
    !(isUnset(a) && isUnset(b)) && fingerprint(a) !== fingerprint(b)
  return Object.fromEntries(
    [...stated, ...Object.entries(written)]
      .filter(([key, value]) => differs(value, read[key]))
      .map(([key, value = null]) => [key, { readsAs: fingerprint(read[key]), value }]),
  )
}

/** An actor's values by column key, in the GM's own wording wherever they have not been edited in Foundry since. */
export function actorValues(actor: unknown): Values | undefined {
  const read = readActor(actor)
  if (!read) return undefined
  const flags = Object.entries(wordingSchema.safeParse(Object(actor).flags?.veilkeeper?.wording).data ?? {})
  const unedited = flags.filter(([key, { readsAs }]) => fingerprint(read[key]) === readsAs)
  return { ...read, ...Object.fromEntries(unedited.map(([key, { value }]) => [key, value])) }
}
