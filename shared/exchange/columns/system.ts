import { mapKeys, mapValues } from 'es-toolkit'
import { z } from 'zod'
import { sheetSchema, type Being } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import type { RuleSystem } from '@shared/rules'
import { findSystem, systemsOf, type SystemSource } from '@shared/systems'
import { cleanLine, isPlaceholder, quoted, squash } from '../clean-text'
import { codecs, type Codec } from './codecs'

const ORDINALS: Record<string, string> = { second: '2', fifth: '5', sixth: '6', seventh: '7' }

/** `Dungeons and Dragons, 5th edition` as `dungeonsdragons5`. */
const withBareEdition = (name: string): string =>
  squash(
    name
      .toLowerCase()
      .replace(/\b(?:second|fifth|sixth|seventh)\b/, (word) => ORDINALS[word] ?? word)
      .replace(/\band\b|(?<=\d)(?:nd|th)?[ -]?(?:edition|ed|e)?\b/g, ''),
  )

/** The system that a text stands for: by its id, its very name, either however it is spelled, or another name. */
export function systemCalled(source: SystemSource, text: string): RuleSystem | undefined {
  const [systems, typed, squashed] = [systemsOf(source), cleanLine(text), squash(text)]
  const isSpelled = (word: string): boolean => squashed !== '' && squash(word) === squashed
  return (
    findSystem(source, typed) ??
    systems.find(({ name }) => name === typed) ??
    systems.find(({ id }) => isSpelled(id)) ??
    systems.find(({ name }) => isSpelled(name)) ??
    systems.find(({ importing }) =>
      importing.otherNames?.map(withBareEdition).includes(withBareEdition(text)),
    )
  )
}

/** What files call a system: a GM's own by its name, unless that would be read as another, and any other by its id. */
export function systemInFiles(source: SystemSource, id: string): string {
  const name = source.systems.get(id)?.name
  return name && !isPlaceholder(name) && systemCalled(source, name)?.id === id ? name : id
}

/** The system that a file or the command names. Throws an InputError if there is none. */
export function namedSystem(source: SystemSource, text: string): RuleSystem {
  const system = systemCalled(source, text)
  if (system) return system
  const allowed = systemsOf(source).map(({ id }) => systemInFiles(source, id))
  throw new InputError(`${quoted(text.trim())} is not one of ${allowed.join(', ')}.`)
}

export const systemCodec = (source: SystemSource): Codec<string> => ({
  read: (text) => (isPlaceholder(text) ? undefined : namedSystem(source, text).id),
  write: (id) => systemInFiles(source, id),
})

const sheetsJson = codecs.json(z.record(z.string(), sheetSchema))

const withSystems = (sheets: Being['sheets'], spell: (system: string) => string): Being['sheets'] =>
  mapKeys(
    mapValues(sheets, (sheet) => ({
      ...sheet,
      convertedFrom: sheet.convertedFrom && spell(sheet.convertedFrom),
    })),
    (_, system) => spell(system),
  )

/** Whole sheets as JSON. One of a system that the campaign lacks is kept as it is. */
export const sheetsCodec = (source: SystemSource): Codec<Being['sheets']> => ({
  read: (text) => withSystems(sheetsJson.read(text) ?? {}, (name) => systemCalled(source, name)?.id ?? name),
  write: (sheets) => sheetsJson.write(withSystems(sheets, (id) => systemInFiles(source, id))),
})
