import { z } from 'zod'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { findSystem } from '@shared/systems'
import { isObject } from '@shared/base/values'
import { cleanLine, cleanParagraph, squash } from '../../clean-text'
import { attempt, emptyBatch, type Batch, type Incoming, type ReadOptions } from '../batch'
import { knownCells, type FilledCell, type SourceRow } from '../cells'
import { SheetReader } from '../sheets'
import { SpiritReader } from '../spirits'
import { asList, looseText, parseAs, jsonImporter } from './json'

const names = z.array(looseText).default([])
/** The generator writes each stat and skill as an object with one key. */
const pairs = z
  .array(z.record(z.string(), looseText))
  .default([])
  .transform((list) => list.flatMap((pair) => Object.entries(pair)))

const enemySchema = z.object({
  name: looseText,
  cult_rank: looseText,
  stats: pairs,
  skills: pairs,
  attributes: z.record(z.string(), z.unknown()).default({}),
  folk_spells: names,
  theism_spells: names,
  sorcery_spells: names,
  mysticism_spells: names,
  features: names,
  cults: names,
  combat_styles: z
    .array(
      z.object({
        name: looseText,
        value: looseText,
        weapons: z.array(z.object({ name: looseText, damage: looseText })).default([]),
      }),
    )
    .default([]),
  spirits: z.array(z.unknown()).default([]),
  notes: looseText,
})
type Enemy = z.infer<typeof enemySchema>

const ABILITY = /^[^:]*abilit[^:]*:\s*/i

/** "Ability: ***Manifest*** Appears as mist." names an ability, and may describe it. */
function abilityOf(feature: string): { name: string; detail: string } {
  const text = feature.replace(ABILITY, '')
  const [, name = text, detail = ''] =
    /^\*{3}([^*]+)\*{3}[\s:.–-]*(.*)$/s.exec(text) ?? /^([^:]+):(.*)$/s.exec(text) ?? []
  return { name: cleanLine(name), detail: cleanLine(detail) }
}

/** All that has no field on a sheet, as lines of notes. */
function notesOf(enemy: Enemy, features: string[], rest: [label: string, items: string[]][]): string {
  const lists: typeof rest = [
    ...rest,
    ['Cult rank', enemy.cult_rank && enemy.cult_rank !== 'None' ? [enemy.cult_rank] : []],
    ['Cults', enemy.cults],
    ['Folk magic', enemy.folk_spells],
    ['Miracles', enemy.theism_spells],
    ['Sorcery', enemy.sorcery_spells],
    ['Mysticism', enemy.mysticism_spells],
    ...enemy.combat_styles.map(({ name, value, weapons }): (typeof rest)[number] => [
      `${name} ${value}%`,
      weapons.map((weapon) => `${weapon.name} ${weapon.damage}`),
    ]),
  ]
  const lines = lists
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `${label}: ${items.join(', ')}`)
  return cleanParagraph([enemy.notes.trim(), ...features, ...lines].filter(Boolean).join('\n\n'))
}

const cellsOf = (entries: [string, unknown][]): FilledCell[] =>
  knownCells(Object.fromEntries(entries)).map((cell) => ({ ...cell, target: squash(cell.target) }))

const described = (cells: FilledCell[]): string[] => cells.map(({ header, text }) => `${header} ${text}`)

class EnemyReader {
  readonly batch = emptyBatch('Mythras Encounter Generator', 'entry')
  readonly #spirits: SpiritReader
  readonly #mortals: SheetReader | undefined

  constructor(options: ReadOptions) {
    const mortal = findSystem('mythras')?.mortal
    this.#spirits = new SpiritReader(options)
    this.#mortals = mortal && new SheetReader(mortal, options.rules)
  }

  read(json: unknown, row: number, master?: Incoming<'spirits' | 'mortals'>, depth = 0): void {
    attempt(this.batch.problems, row, () => {
      if (depth > LIMITS.nesting)
        throw new InputError(`Its spirits are nested more than ${LIMITS.nesting} deep.`)
      const enemy = parseAs(enemySchema, json, 'enemy')
      const source = { row, problems: this.batch.problems, cells: [] }
      const isSpirit = master !== undefined || 'spirit_intensity' in enemy.attributes
      const being = isSpirit ? this.#spirit(enemy, source, master) : this.#mortal(enemy, source)
      for (const bound of enemy.spirits) this.read(bound, row, being, depth + 1)
    })
  }

  #spirit(enemy: Enemy, source: SourceRow, master?: Incoming<'spirits' | 'mortals'>): Incoming<'spirits'> {
    const { action_points, magic_points, strike_rank, spirit_damage, spirit_intensity } = enemy.attributes
    const skills = cellsOf(enemy.skills)
    const abilities = enemy.features.filter((feature) => ABILITY.test(feature))
    const known = knownCells({
      name: enemy.name,
      system: 'mythras',
      intensity: spirit_intensity,
      actionPoints: action_points,
      magicPoints: magic_points,
      initiative: /^-?\d+/.exec(String(strike_rank))?.[0],
      spiritDamage: String(spirit_damage) === '0' ? null : spirit_damage,
      powers: abilities.map(abilityOf).filter(({ name }) => name),
    })
    const cells = [...known, ...cellsOf(enemy.stats), ...skills]
    // Skills that the rules do not work out go on the sheet's own list, which takes a second reading.
    const spare = this.#spirits
      .read({ ...source, cells, problems: [] })
      .rest.filter((cell) => skills.includes(cell))
    const listed = knownCells({
      skills: spare.map(({ header, text }) => ({ name: header, amount: Number(text) })),
    })
    const { spirit, rest } = this.#spirits.read({
      ...source,
      cells: [...cells.filter((cell) => !spare.includes(cell)), ...listed],
    })
    const features = enemy.features.filter((feature) => !abilities.includes(feature))
    const notes = notesOf(enemy, features, [['Also', described(rest)]])
    const read = { ...spirit, values: { ...spirit.values, ...(notes && { notes }) }, boundTo: master }
    this.batch.spirits.push(read)
    return read
  }

  #mortal(enemy: Enemy, source: SourceRow): Incoming<'mortals'> {
    const cells = [...cellsOf(enemy.stats), ...cellsOf(enemy.skills)]
    const read = this.#mortals?.read({ ...source, cells }, {})
    const notes = notesOf(enemy, enemy.features, [['Other skills', described(read?.rest ?? cells)]])
    const mortal: Incoming<'mortals'> = {
      row: source.row,
      values: { name: cleanLine(enemy.name), notes, sheets: read ? { mythras: read.sheet } : {} },
    }
    this.batch.mortals.push(mortal)
    return mortal
  }
}

const enemiesOf = (json: unknown): unknown[] =>
  isObject(json) && Array.isArray(json.enemies) ? json.enemies : asList(json)

const isCatalogueEntry = (entry: unknown): boolean => isObject(entry) && 'race' in entry && 'owner' in entry

function readEnemies(json: unknown, _title: string, options: ReadOptions): Batch {
  const enemies = enemiesOf(json)
  if (isCatalogueEntry(enemies[0]))
    throw new InputError(
      'This is the Mythras Encounter Generator’s list of templates, which has no stats. Generate enemies, and save their JSON.',
    )
  const reader = new EnemyReader(options)
  enemies.forEach((enemy, index) => reader.read(enemy, index + 1))
  return reader.batch
}

export const encounterGenerator = jsonImporter({
  hints: { Statblocks: 'Mythras Encounter Generator' },
  recognises(json) {
    const [first] = enemiesOf(json)
    return isCatalogueEntry(first) || (isObject(first) && Array.isArray(first.stats))
  },
  read: readEnemies,
})
