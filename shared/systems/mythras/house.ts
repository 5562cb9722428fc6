import { z } from 'zod'
import {
  diceWithin,
  emptyByDefault,
  field,
  headingField,
  houseNumbers,
  houseSwitches,
  houseTable,
  type Rules,
} from '@shared/rules'
import { fold } from '@shared/base/text'

export const MAX_CHARACTERISTIC = 999

export const characteristicDice = diceWithin(0, MAX_CHARACTERISTIC)

export const GRADES = [
  'Very Easy',
  'Easy',
  'Standard',
  'Hard',
  'Formidable',
  'Herculean',
  'Hopeless',
] as const
export type Grade = (typeof GRADES)[number]

export const gradeTable = houseTable({
  id: 'mythras.grades',
  title: 'Difficulty grades',
  about: 'A skill is multiplied by the first number, divided by the second and rounded up.',
  heading: 'grade',
  columns: {
    grade: field.text('Grade', { schema: z.enum(GRADES) }),
    times: field.number('Multiply by', z.number().min(0)),
    over: field.number('Divide by', z.number().min(1)),
  },
  defaults: [
    { grade: 'Very Easy', times: 2, over: 1 },
    { grade: 'Easy', times: 3, over: 2 },
    { grade: 'Standard', times: 1, over: 1 },
    { grade: 'Hard', times: 2, over: 3 },
    { grade: 'Formidable', times: 1, over: 2 },
    { grade: 'Herculean', times: 1, over: 10 },
    { grade: 'Hopeless', times: 0, over: 1 },
  ],
})

export function graded(skill: number, grade: Grade, rules: Rules): number {
  const { times = 1, over = 1 } = gradeTable.rows(rules).find((row) => row.grade === grade) ?? {}
  return Math.ceil((skill * times) / over)
}

export const diceTable = houseTable({
  id: 'mythras.dice',
  title: 'Characteristics that the book leaves out',
  about: 'Dice for elementals, and for the spirits of mortals: ancestors, haunts and awakened fetches.',
  heading: 'source',
  columns: {
    source: headingField('Spirit'),
    mind: field.dice('INT or INS', characteristicDice),
    cha: field.dice('CHA', characteristicDice),
  },
  defaults: [
    { source: 'mortal', mind: '2d6+6', cha: '3d6' },
    { source: 'element', mind: '2d6', cha: '2d6' },
  ],
})

/** A seed picks by position, so a new species goes at the end. */
const ANIMALS: [name: string, ins: number, siz: number, traits: string][] = [
  ['Hare', 11, 2, 'Leaper, Keen Hearing'],
  ['Raven', 14, 2, 'Flying, Mimicry'],
  ['Owl', 13, 2, 'Flying, Night Sight'],
  ['Adder', 9, 1, 'Venomous, Camouflaged'],
  ['Spider', 8, 1, 'Adhering, Venomous'],
  ['Salmon', 8, 3, 'Swimmer, Leaper'],
  ['Otter', 13, 7, 'Swimmer, Hold Breath'],
  ['Lynx', 13, 8, 'Night Sight, Leaper'],
  ['Wolf', 14, 10, 'Night Sight, Keen Scent'],
  ['Boar', 12, 16, 'Frenzy, Keen Scent'],
  ['Stag', 11, 20, 'Leaper, Intimidate'],
  ['Horse', 11, 28, 'Trample, Keen Hearing'],
  ['Shark', 10, 30, 'Blood Sense, Swimmer'],
  ['Bear', 13, 34, 'Intimidate, Keen Scent'],
  ['Aurochs', 10, 40, 'Trample, Intimidate'],
  ['Mammoth', 13, 55, 'Trample, Cold Resistance'],
  ['Orca', 15, 70, 'Echolocation, Swimmer'],
  ['Whale', 14, 100, 'Hold Breath, Swimmer'],
  ['Scorpion', 7, 1, 'Venomous, Burrower'],
  ['Viper', 9, 1, 'Venomous, Camouflaged'],
  ['Rat', 12, 1, 'Keen Scent, Swimmer'],
  ['Pigeon', 10, 1, 'Flying, Keen Sight'],
  ['Crow', 14, 1, 'Flying, Mimicry'],
  ['Cat', 13, 2, 'Night Sight, Leaper'],
  ['Marmot', 10, 3, 'Burrower, Keen Hearing'],
  ['Heron', 11, 3, 'Flying, Keen Sight'],
  ['Fox', 14, 4, 'Night Sight, Keen Hearing'],
  ['Eagle', 13, 4, 'Flying, Keen Sight'],
  ['Vulture', 12, 4, 'Flying, Keen Scent'],
  ['Monkey', 15, 4, 'Leaper, Mimicry'],
  ['Jackal', 13, 5, 'Night Sight, Keen Scent'],
  ['Dog', 13, 8, 'Keen Scent, Keen Hearing'],
  ['Hyena', 13, 11, 'Keen Scent, Intimidate'],
  ['Antelope', 11, 12, 'Leaper, Keen Hearing'],
  ['Python', 9, 13, 'Camouflaged, Swimmer'],
  ['Jaguar', 14, 15, 'Camouflaged, Night Sight'],
  ['Oryx', 11, 19, 'Keen Scent, Intimidate'],
  ['Caiman', 10, 22, 'Swimmer, Hold Breath'],
  ['Tapir', 11, 24, 'Swimmer, Keen Scent'],
  ['Elk', 11, 30, 'Trample, Swimmer'],
  ['Camel', 11, 32, 'Trample, Heat Resistance'],
  ['Elephant', 14, 50, 'Trample, Keen Hearing'],
]

export const animalTable = houseTable({
  id: 'mythras.animals',
  title: 'Animals',
  about:
    'The species behind animal nature and shape-shifting spirits, and the traits that each can endow. These figures are house defaults, not the rulebook’s.',
  columns: {
    name: field.text('Species', emptyByDefault),
    ins: field.number('INS', z.int().min(1).max(MAX_CHARACTERISTIC).default(10)),
    siz: field.number('SIZ', z.int().min(1).default(10)),
    traits: field.text('Traits', emptyByDefault),
  },
  defaults: ANIMALS.map(([name, ins, siz, traits]) => ({ name, ins, siz, traits })),
})
export type Animal = (typeof animalTable.defaults)[number]

export const findAnimal = (name: string, rules: Rules): Animal | undefined =>
  animalTable.rows(rules).find((animal) => fold(animal.name) === fold(name))

export const elementTable = houseTable({
  id: 'mythras.elements',
  title: 'Opposed elements',
  about: 'An embodied elemental takes double damage from the element that opposes it.',
  columns: {
    name: field.text('Element', emptyByDefault),
    opposedBy: field.text('Opposed by', emptyByDefault),
  },
  defaults: [
    { name: 'Earth', opposedBy: 'Air' },
    { name: 'Air', opposedBy: 'Earth' },
    { name: 'Fire', opposedBy: 'Water' },
    { name: 'Water', opposedBy: 'Fire' },
    { name: 'Darkness', opposedBy: 'Fire' },
  ],
})

export const opposingElement = (name: string, rules: Rules): string | undefined =>
  elementTable.rows(rules).find((element) => fold(element.name) === fold(name))?.opposedBy

export const numbers = houseNumbers({
  id: 'mythras.numbers',
  title: 'Other Mythras defaults',
  about: 'Figures that the book does not give.',
  values: {
    recoveryHours: ['Hours for all Magic Points to return', 24],
    returnHours: ['Hours before a dissipated Eternal spirit returns', 24],
    hauntCombat: ['A haunt’s Spectral Combat, before POW and CHA', 50, MAX_CHARACTERISTIC],
  },
})

export const deadly = houseSwitches({
  id: 'mythras.deadly',
  title: 'What Deadly permits',
  about: 'The chapter names this ability among the consequences of defeat, and never describes it.',
  values: {
    dissipates: ['Dissipating a beaten spirit or soul', true],
    sunders: ['Sundering a soul from its body', true],
  },
})
