import { z } from 'zod'
import { diceWithin, field, headingField, houseNumbers, houseSwitches, houseTable } from '@shared/rules'
import { MAX_CHARACTERISTIC } from './tables'

export const characteristicDice = diceWithin(1, MAX_CHARACTERISTIC)

export const USUAL_STRENGTH = 3

export const strengthTable = houseTable({
  id: 'runequest.strengths',
  title: 'Dice for a new spirit',
  about: 'The book gives only the two ends of this range. Ghosts and disease spirits have dice of their own.',
  heading: 'label',
  columns: {
    label: headingField('Strength'),
    pow: field.dice('POW', characteristicDice),
    cha: field.dice('CHA', characteristicDice),
    int: field.dice('INT, if any', characteristicDice),
    powers: field.number('Powers', z.int().min(0).max(8)),
  },
  defaults: [
    { label: 'Insignificant', pow: '1D6', cha: '1D3', int: '2D6', powers: 1 },
    { label: 'Minor', pow: '2D6+3', cha: '1D6+1', int: '2D6', powers: 1 },
    { label: 'Ordinary', pow: '3D6+6', cha: '2D6+2', int: '2D6+3', powers: 1 },
    { label: 'Strong', pow: '5D6+6', cha: '3D6', int: '3D6', powers: 2 },
    { label: 'Great', pow: '7D6+6', cha: '3D6+6', int: '3D6+3', powers: 3 },
    { label: 'Truly powerful', pow: '10D6+6', cha: '4D6+6', int: '4D6', powers: 4 },
  ],
})

export const combatRules = houseSwitches({
  id: 'runequest.combat',
  title: 'Spirit combat',
  about: 'What the chapter on spirits leaves to the core rules.',
  values: {
    tiesHurt: ['Equal successes both deal damage', true],
    specialDoubles: ['A special or critical rolls damage twice', true],
    criticalPierces: ['A critical ignores spirit armour', true],
  },
})

export const numbers = houseNumbers({
  id: 'runequest.numbers',
  title: 'Other RuneQuest defaults',
  about: 'Figures that the chapter does not give.',
  values: {
    mortalSkill: ['Spirit Combat of a mortal whose sheet gives none', 20, 999],
    missingCha: ['CHA, for the damage of a kind that has none', 0, 999],
    powGain: ['POW from a successful gain roll', 1, 99],
  },
})

export const degreeTable = houseTable({
  id: 'runequest.degrees',
  title: 'Degrees of a disease',
  about: 'The first infection gives the first of these, and each further one the next.',
  columns: { name: field.text('Degree', { schema: z.string().min(1) }) },
  defaults: [{ name: 'acute' }, { name: 'serious' }, { name: 'terminal' }],
})
