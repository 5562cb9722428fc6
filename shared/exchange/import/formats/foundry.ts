import { z } from 'zod'
import { InputError } from '@shared/base/errors'
import { isObject } from '@shared/base/values'
import { cleanLine, quoted } from '../../clean-text'
import { attempt, emptyBatch, type Batch, type Incoming, type ReadOptions } from '../batch'
import { knownCells, withCustom } from '../cells'
import { SpiritReader } from '../spirits'
import { htmlToText } from '../html'
import { asList, looseText, parseAs, jsonImporter } from './json'

/** Foundry's links, `@UUID[address]{label}`, keep their label; inline rolls keep their dice. */
const plain = (html: string): string =>
  htmlToText(html)
    .replace(/@\w{1,20}\[[^\][]*\](?:\{([^{}]*)\})?/g, '$1')
    .replace(/\[\[\/\w+ ([^\][]*)\]\]/g, '$1')
    .trim()

const html = looseText.transform(plain)
const valued = z.object({ value: looseText }).prefault({})

const itemSchema = z.object({
  name: looseText,
  type: looseText,
  system: z
    .object({ description: html, damage: looseText, counter: z.object({ max: looseText }).prefault({}) })
    .prefault({}),
})

const monsterSchema = z.object({
  name: looseText,
  items: z.array(itemSchema).default([]),
  system: z.object({
    hp: z.object({ hd: looseText, max: looseText }),
    ac: valued,
    aac: valued,
    thac0: valued,
    saves: z
      .object({ death: valued, wand: valued, paralysis: valued, breath: valued, spell: valued })
      .prefault({}),
    movement: z.object({ base: looseText }).prefault({}),
    details: z
      .object({
        biography: html,
        alignment: looseText,
        xp: looseText,
        morale: looseText,
        movement: looseText,
      })
      .prefault({}),
  }),
})
type Monster = z.infer<typeof monsterSchema>

/** Foundry keeps the dice to roll, `3d8+1`, where books print `3+1`. A d4 is half a Hit Die. */
function hitDiceOf(rolled: string): string {
  const [, count, sides, modifier = ''] = /^(\d+)d(\d+)([+-]\d+)?$/i.exec(rolled.replace(/\s/g, '')) ?? []
  if (!count) return rolled
  return count === '1' && Number(sides) <= 4 ? `1/2${modifier}` : count + modifier
}

function monsterValues({ name, items, system }: Monster): Record<string, unknown> {
  const { hp, ac, aac, thac0, saves, details } = system
  const weapons = items.filter(({ type }) => type === 'weapon')
  const powers = items.filter(({ type, name }) => ['ability', 'spell'].includes(type) && cleanLine(name))
  const [movement, flight] = details.movement.split(/\s\/\s(?=[^/]*fly)/i)
  return {
    name,
    system: 'veil',
    hd: hitDiceOf(hp.hd),
    hp: hp.max,
    ac: ac.value && aac.value ? `${ac.value} [${aac.value}]` : ac.value || aac.value,
    thac0: thac0.value,
    morale: details.morale,
    attacks: weapons
      .map(({ name, system: { counter, damage, description } }) => {
        const effect = description.startsWith(damage) && description.length < 80 ? description : damage
        return `${Number(counter.max) || 1} × ${name}${effect && ` (${effect})`}`
      })
      .join(', '),
    saves: Object.entries(saves)
      .flatMap(([save, { value }]) => (value ? [save.charAt(0).toUpperCase() + value] : []))
      .join(' '),
    movement: movement || (system.movement.base && `${system.movement.base}’`),
    flight: flight?.replace(/\s?flying/i, ''),
    powers: powers.map((power) => ({ name: cleanLine(power.name), detail: power.system.description })),
    notes: details.biography,
    Alignment: details.alignment,
    XP: details.xp,
  }
}

const journalSchema = z.object({
  name: looseText,
  pages: z.array(
    z.object({
      name: looseText,
      sort: z.number().default(0),
      text: z.object({ content: html, markdown: looseText }).prefault({}),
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
      const { type, name, system } = Object(document)
      if (type !== 'monster' || !system?.thac0)
        throw new InputError(
          `${quoted(String(name))} is not an Old-School Essentials monster or a journal, which are all that Veilkeeper reads from Foundry.`,
        )
      const cells = knownCells(monsterValues(parseAs(monsterSchema, document, 'Foundry monster')))
      const { spirit, rest } = reader.read({ row, cells, problems: batch.problems })
      return batch.spirits.push(withCustom(spirit, rest))
    }),
  )
  return batch
}

export const foundryImporter = jsonImporter({
  hints: { Statblocks: 'Foundry (Old-School Essentials)', Notes: 'a Foundry journal' },
  recognises: (json) => isJournal(asList(json)[0]) || isActor(asList(json)[0]),
  read: readDocuments,
})
