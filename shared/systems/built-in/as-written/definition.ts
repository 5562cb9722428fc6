import { range } from 'es-toolkit'
import { defineSystem } from '../../defined'
import { abilityLists, list, number, text } from '../parts'
import { PLAIN_POWERS } from '../powers'

const WRITTEN = [
  text('subtitle', 'Subtitle', { place: 'subtitle' }),
  list('lines', 'Lines', { spread: true, hint: 'Each has its own label, such as Armor, and its words.' }),
]
const LISTS = { powers: 'Abilities' }
const { fields, sections } = abilityLists(LISTS, { powers: { from: '1', to: '2' } })

/** The game is unknown, so damage is only counted, and the GM judges the dice. */
const AT_THE_TABLE = {
  pools: [{ key: 'damage', label: 'Damage taken' }],
  rolls: ['d20', 'd100', '2d6'].map((dice) => ({
    key: `roll${dice}`,
    label: `Roll ${dice}`,
    type: 'total' as const,
    dice,
  })),
}

export const definition = defineSystem({
  id: 'as-written',
  name: 'As written',
  summary: 'Keeps any game’s statblock in its own lines and labels. You give only a strength.',
  spirit: {
    fields: [
      // Many games have a line called Strength.
      number('tier', 'Spirit strength', {
        spellings: ['Strength'],
        min: 0,
        max: 10,
        hint: 'From 0, a wisp, to 5, a great power, and on to 10.',
        from: 'strength',
      }),
      ...WRITTEN,
      ...fields,
    ],
    sections,
    ...AT_THE_TABLE,
  },
  mortal: { fields: [...WRITTEN, ...abilityLists(LISTS).fields], sections, ...AT_THE_TABLE },
  powers: PLAIN_POWERS,
  strength: { tier: 'tier', levels: range(11).map((value) => ({ value, label: `Strength ${value}` })) },
})
