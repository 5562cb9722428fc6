import { z } from 'zod'
import { InputError } from '@shared/base/errors'
import { asList, isObject, looseText } from '@shared/base/values'
import { SYSTEMS } from '@shared/systems'
import { cleanLine, quoted } from '../../clean-text'
import { attempt, emptyBatch, type Batch, type Incoming, type ReadOptions } from '../batch'
import { knownCells, withCustom } from '../cells'
import { SpiritReader } from '../spirits'
import { htmlToText } from '../html'
import { parseAs, jsonImporter } from './json'

/** Foundry's links, `@UUID[address]{label}`, keep their label; inline rolls keep their dice. */
const plain = (html: string): string =>
  htmlToText(html)
    .replace(/@\w{1,20}\[[^\][]*\](?:\{([^{}]*)\})?/g, '$1')
    .replace(/\[\[\/\w+ ([^\][]*)\]\]/g, '$1')
    .trim()

const ACTORS = SYSTEMS.flatMap(({ id, importing: { foundryActors } }) =>
  foundryActors ? { ...foundryActors, system: id } : [],
)

function actorValues(actor: unknown): Record<string, unknown> {
  for (const { system, read } of ACTORS) {
    const values = read(actor, { cleanLine, htmlToText: plain })
    if (values) return { ...values, system }
  }
  const known = ACTORS.map(({ noun }) => noun).join(', ')
  throw new InputError(
    `${quoted(String(Object(actor).name))} is not ${known} or a journal, which are all that Veilkeeper reads from Foundry.`,
  )
}

const journalSchema = z.object({
  name: looseText,
  pages: z.array(
    z.object({
      name: looseText,
      sort: z.number().default(0),
      text: z.object({ content: looseText.transform(plain), markdown: looseText }).prefault({}),
    }),
  ),
})

/** A note for each page that has text, tagged with the journal's name. */
function journalNotes(json: unknown, row: number): Incoming<'notes'>[] {
  const { name, pages } = parseAs(journalSchema, json, 'Foundry journal')
  const tags = [cleanLine(name)].filter(Boolean)
  return pages
    .toSorted((a, b) => a.sort - b.sort)
    .map(({ name: page, text }) => ({
      row,
      values: { name: cleanLine(page || name), notes: text.content || text.markdown, tags },
    }))
    .filter(({ values }) => values.notes !== '')
}

const isJournal = (json: unknown): boolean => isObject(json) && Array.isArray(json.pages)
const isActor = (json: unknown): boolean => isObject(json) && isObject(json.system) && 'type' in json

function readDocuments(json: unknown, _title: string, options: ReadOptions): Batch {
  const batch = emptyBatch('Foundry VTT export', 'entry')
  const reader = new SpiritReader(options)
  asList(json).forEach((document, index) =>
    attempt(batch.problems, index + 1, () => {
      const row = index + 1
      if (isJournal(document)) return batch.notes.push(...journalNotes(document, row))
      const cells = knownCells(actorValues(document))
      const { spirit, rest } = reader.read({ row, cells, problems: batch.problems })
      return batch.spirits.push(withCustom(spirit, rest))
    }),
  )
  return batch
}

export const foundryImporter = jsonImporter({
  hints: { Statblocks: `Foundry (${ACTORS.map(({ game }) => game).join(', ')})`, Notes: 'a Foundry journal' },
  recognises: (json) => isJournal(asList(json)[0]) || isActor(asList(json)[0]),
  read: readDocuments,
})
