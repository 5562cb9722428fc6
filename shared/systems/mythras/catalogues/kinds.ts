import { upperFirst } from 'es-toolkit'
import { z } from 'zod'
import {
  blankInt,
  blankText,
  catalogue,
  choicesOf,
  DEFAULT_RULES,
  emptyByDefault,
  entryChoices,
  field,
  headingField,
  houseTable,
  offByDefault,
  typedItems,
  type BuiltIn,
  type Choice,
  type Entry,
  type RuleField,
  type Rules,
  type ValuesOf,
  type WrittenValues,
} from '@shared/rules'
import { fold } from '@shared/base/text'
import { LARGEST_SHAPE_INTENSITY } from '../attributes'
import { figuresField } from '../figures'
import { characteristicDice } from '../house'
import { abilities } from './abilities'

const SOURCES = ['own dice', 'mortal', 'animal', 'element'] as const
const PICK_COUNTS = ['none', 'up to Intensity', 'Intensity', '1d3 + Intensity'] as const
const ids = z.array(z.string()).default([])

/** Its options depend on what it holds, so the form gives them. */
export const abilityList = (label: string): RuleField<typeof ids> => ({
  type: 'choices',
  label,
  schema: ids,
  catalogue: abilities.id,
  options: [],
})

const fields = {
  mind: field.choice('Thinks with', z.enum(['INS', 'INT']).default('INS')),
  /** Where INT or INS and CHA come from. All but its own dice are house tables. */
  source: field.choice('Characteristics from', z.enum(SOURCES).default('own dice')),
  mindDice: field.dice('INT or INS dice', characteristicDice.default('2d6')),
  chaDice: field.dice('CHA dice', characteristicDice.default('2d6')),
  minIntensity: field.number('Least Intensity', z.int().min(0).max(100).default(0)),
  maxIntensity: field.number('Greatest Intensity', blankInt(0, 100), { notBelow: 'minIntensity' }),
  willpowerBase: field.number('Willpower before POW', z.int().default(50), { unit: '%' }),
  figures: figuresField,
  innate: abilityList('Always has'),
  options: abilityList('Picks from'),
  pickCount: field.choice('Number of picks', z.enum(PICK_COUNTS).default('none')),
  repeatable: abilityList('May pick more than once'),
  /** The body's STR, CON, SIZ and DEX go on the spirit's sheet. */
  hosted: field.flag('Wears a body', offByDefault),
  restraint: field.text('When it starts a fight', emptyByDefault),
}
export type Kind = Entry<ValuesOf<typeof fields>>

/** In the order of the d20 table. */
const FETCH_ABILITIES = [
  ...['animate', 'autonomy', 'cannibalistic', 'comprehension', 'conjugate', 'covert', 'deadly'],
  ...['discorporate', 'domination', 'healing', 'eternal', 'mana', 'manifestation', 'perceptive'],
  ...['persistent', 'sagacity', 'shapechange', 'spellcasting', 'subjugate', 'warding'],
]

const fetchKind = {
  mind: 'INT',
  figures: 'Tradition Lore: 100+2×INT%',
  options: FETCH_ABILITIES,
  pickCount: '1d3 + Intensity',
} satisfies WrittenValues<typeof fields>

const natureKind = {
  minIntensity: 1,
  options: ['bless', 'demesne', 'domination', 'endowment'],
  pickCount: 'up to Intensity',
  repeatable: ['bless', 'endowment'],
  restraint: 'Starts spirit combat only with enemy nature spirits.',
} satisfies WrittenValues<typeof fields>

const BUILT_IN: Record<string, BuiltIn<typeof fields>> = {
  Ancestor: {
    description: 'One of the honoured dead, who answers descendants and may lend them its skills.',
    mind: 'INT',
    source: 'mortal',
    figures: 'Culture and Lore: 100+2×INT%',
    innate: ['eternal'],
    options: ['discorporate', 'sagacity', 'spellcasting', 'subjugate'],
    pickCount: '1d3 + Intensity',
    repeatable: ['sagacity', 'spellcasting'],
  },
  Bane: {
    description: 'A scrap of ruin that eats other spirits. What it consumes never returns, Eternal or not.',
    mindDice: '1d6',
    chaDice: '1d6',
    innate: ['cannibalistic', 'deadly'],
  },
  Curse: {
    description: 'Lodges unseen in a victim and brings misfortune until it is exorcised.',
    minIntensity: 1,
    innate: ['curse', 'covert', 'manifestation'],
  },
  Death: {
    description: 'Gentle guide or murderer, it parts the souls it defeats from their bodies.',
    mindDice: '3d6',
    chaDice: '3d6',
    innate: ['deadly', 'manifestation'],
  },
  Elemental: {
    description: 'An element or natural force. It can animate its substance, or be worn by an animist.',
    source: 'element',
    minIntensity: 1,
    figures: 'Magnitude to dismiss: 2×Intensity',
    innate: ['animate', 'demesne'],
    restraint: 'Starts spirit combat only with an elemental of the opposite element.',
  },
  'Awakened fetch': {
    ...fetchKind,
    description: 'The other half of a shaman’s soul, with the shaman’s own INT, POW and CHA.',
    source: 'mortal',
  },
  'Allied fetch': {
    ...fetchKind,
    description: 'A guiding spirit sworn to one shaman for life.',
    mindDice: '2d6+6',
    chaDice: '2d6+6',
    minIntensity: 2,
    maxIntensity: 2,
  },
  Guardian: {
    description: 'Stands between its ward and hostile spells or spirits.',
    mindDice: '1d6+6',
    chaDice: '1d6+6',
    minIntensity: 1,
    innate: ['warding'],
    restraint: 'Starts spirit combat only to intercept an attacker.',
  },
  Haunt: {
    description:
      'A dead soul tied to a place or thing. Appearing, and each use of a power, costs it a Magic Point.',
    mind: 'INT',
    source: 'mortal',
    minIntensity: 1,
    figures: 'Appears for: POW min',
    innate: ['eternal', 'manifestation'],
    options: ['glamour', 'miasma', 'spellcasting', 'telekinesis', 'wither'],
    pickCount: 'Intensity',
    repeatable: ['spellcasting'],
    restraint: 'Does not start spirit combat with mortals.',
  },
  Medicine: {
    description: 'A peaceable healer of wounds and spirit-borne disease.',
    mindDice: '1d6+6',
    chaDice: '1d6+6',
    minIntensity: 1,
    innate: ['healing'],
    restraint: 'Starts spirit combat only with sickness spirits.',
  },
  'Animal nature': {
    ...natureKind,
    description: 'The essence of a species, often a people’s totem.',
    source: 'animal',
  },
  'Regional nature': {
    ...natureKind,
    description: 'The life of one stretch of land and all that grows there.',
    mindDice: '1d6',
    chaDice: '3d6',
  },
  Predator: {
    description: 'Takes a creature’s body and hunts one victim in it, never resting.',
    mindDice: '2d6+6',
    chaDice: '1d6+6',
    minIntensity: 1,
    figures: 'Stealth: 50+INS+CHA%',
    innate: ['persistent', 'puppeteer'],
    options: ['bless'],
    pickCount: 'Intensity',
    repeatable: ['bless'],
    hosted: true,
  },
  'Shape-shifting': {
    description: 'Lends an animist an animal’s body, and does not always leave when told.',
    source: 'animal',
    minIntensity: 1,
    maxIntensity: LARGEST_SHAPE_INTENSITY,
    innate: ['shapechange'],
    restraint: 'Does not start spirit combat.',
  },
  Sickness: {
    description: 'Follows a mortal until they sleep, infects them and moves on.',
    minIntensity: 1,
    innate: ['covert', 'disease', 'manifestation'],
  },
  Undeath: {
    description: 'A dead soul that craves a body, and will settle for any corpse.',
    mind: 'INT',
    mindDice: '2d6+6',
    chaDice: '3d6',
    minIntensity: 1,
    willpowerBase: 40,
    figures: [
      'Athletics: STR+DEX+40%',
      'Brawn: STR+SIZ+20%',
      'Endurance: 2×CON+20%',
      'Evade: 2×DEX+40%',
      'Perception: INT+POW+30%',
      'Unarmed: STR+DEX+40%',
      'Combat Style: STR+DEX+40%',
    ].join('; '),
    innate: ['animate dead flesh'],
    hosted: true,
    restraint: 'Cannot start spirit combat.',
  },
  Wraith: {
    description:
      'A furious guardian of its own grave, hurt only by magic. Its blows leave wounds that only magic heals.',
    mind: 'INT',
    mindDice: '2d6+6',
    chaDice: '2d6+6',
    minIntensity: 1,
    figures: 'Armour against magic: Intensity',
    innate: ['eternal', 'manifestation', 'wither'],
    restraint: 'Never starts spirit combat, and cannot pursue beyond its tomb.',
  },
}

const isAbility = (name: string): boolean => abilities.find(DEFAULT_RULES, name) !== undefined

export const kindLimits = houseTable({
  id: 'mythras.limits',
  title: 'Intensity and repeated picks, by type',
  about: 'The book seldom says how weak or strong a type can be, or which abilities it may take twice.',
  heading: 'type',
  columns: {
    type: headingField('Type'),
    least: field.number('Least Intensity', z.int().min(0).max(100)),
    most: field.number('Greatest, if any', blankInt(0, 100)),
    repeats: field.text('May pick more than once', {
      schema: blankText
        .transform((text) => text ?? '')
        .refine((text) => typedItems(text).every(isAbility), 'must name abilities, such as Bless, Endowment'),
    }),
  },
  row: (row) =>
    row.refine(({ least, most }) => least <= (most ?? least), 'has its greatest Intensity below its least'),
  defaults: Object.entries(BUILT_IN).map(([type, kind]) => ({
    type,
    least: kind.minIntensity ?? 0,
    most: kind.maxIntensity ?? null,
    repeats: (kind.repeatable ?? []).map(upperFirst).join(', '),
  })),
})

/** Every ability, and those of `listed` that are only the name that a deleted one left behind. */
export const abilityChoices = (listed: string[], rules: Rules): Choice[] => [
  ...entryChoices(abilities, rules),
  ...choicesOf([...new Set(listed)].filter((id) => !abilities.find(rules, id))),
]

export const kinds = catalogue({
  id: 'mythras.kinds',
  title: 'Spirit types',
  noun: 'type',
  fields,
  formChanges(rules, entry) {
    const choices = abilityChoices(
      entry ? [...entry.innate, ...entry.options, ...entry.repeatable] : [],
      rules,
    )
    const hasOwnDice = !entry || entry.source === 'own dice'
    return {
      shown: { mindDice: hasOwnDice, chaDice: hasOwnDice },
      options: { innate: choices, options: choices, repeatable: choices },
    }
  },
  builtIn: BUILT_IN,
  house: {
    tables: [kindLimits],
    amend({ name }, rules) {
      const row = kindLimits.rows(rules).find(({ type }) => type === name)
      return row
        ? { minIntensity: row.least, maxIntensity: row.most, repeatable: typedItems(row.repeats).map(fold) }
        : {}
    },
  },
})

/** Finds "Sickness spirit" as well as "sickness". */
export const findKind = (name: string, rules: Rules): Kind | undefined =>
  kinds.find(rules, name) ?? kinds.find(rules, name.replace(/\sspirits?(?!\s*\p{L})/iu, ''))

/** How many abilities a spirit of this kind picks, beside those it always has. */
export function pickRange({ pickCount }: Kind, intensity: number): { min: number; max: number } {
  return {
    none: { min: 0, max: 0 },
    'up to Intensity': { min: Math.min(1, intensity), max: intensity },
    Intensity: { min: intensity, max: intensity },
    '1d3 + Intensity': { min: intensity + 1, max: intensity + 3 },
  }[pickCount]
}
