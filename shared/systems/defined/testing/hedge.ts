import { DEFAULT_RULES, newSheet } from '@shared/rules'
import { defineSystem, systemFrom } from '..'

/** A small game with one of everything. */
export const HEDGE = defineSystem({
  id: 'hedge',
  name: 'Hedge',
  spirit: {
    fields: [
      {
        key: 'might',
        label: 'Might',
        place: 'row',
        beside: ['bonus', 'cunning'],
        min: 1,
        max: 20,
        from: '4 + strength',
        to: '6 + strength',
      },
      { key: 'guard', label: 'Guard Score', type: 'figure', formula: '10 + bonus + bySize(size)' },
      {
        key: 'bonus',
        label: 'Bonus',
        type: 'figure',
        formula: 'floor(might / 3)',
        place: 'unlisted',
        signed: true,
      },
      {
        key: 'size',
        label: 'Size',
        type: 'choice',
        place: 'subtitle',
        options: [
          { key: 's', label: 'Small' },
          { key: 'l', label: 'Large' },
        ],
      },
      { key: 'body', label: 'Body', type: 'dice', from: 'dice(1 + 2 * strength, 8) + bonus' },
      { key: 'skills', label: 'Skills', type: 'list', amount: 'Chance', unit: '%' },
      { key: 'powers', label: 'Gifts', type: 'list', abilities: true, from: '1' },
      { key: 'cunning', label: 'Cunning', place: 'hidden', from: '3d6' },
      { key: 'tricks', label: 'Tricks', type: 'list', abilities: true, place: 'hidden' },
      { key: 'guile', label: 'Guile', type: 'figure', formula: 'byCunning(cunning)' },
    ],
    sections: [{ key: 'hidden', label: 'Behind the screen', secret: true }],
    pools: [
      { key: 'vigour', label: 'Vigour', formula: 'might * 2', refillsAtDawn: true },
      { key: 'doom', label: 'Doom' },
    ],
    rolls: [
      {
        key: 'strike',
        label: 'Strike',
        dice: '1d20 + bonus',
        degrees: [
          { label: 'Triumph', formula: 'target + 10' },
          { label: 'Disaster', formula: 'target - 5', fails: true },
        ],
      },
      {
        key: 'skill',
        label: 'Skill',
        type: 'under',
        dice: 'd%',
        among: ['skills'],
        target: 'chosen',
        degrees: [{ label: 'Fine', formula: 'floor(target / 5)' }],
      },
      { key: 'surge', label: 'Surge', type: 'successes', dice: 'dice(bonus, 6)', target: '5' },
    ],
  },
  mortal: {
    fields: [{ key: 'luck', label: 'Luck' }],
    pools: [{ key: 'luck', label: 'Luck', formula: 'luck' }],
  },
  tables: [
    {
      key: 'bySize',
      label: 'By size',
      rows: [
        { when: 'Small', value: '+1' },
        { when: 'Large', value: '−1' },
      ],
    },
    {
      key: 'byCunning',
      label: 'By cunning',
      rows: [
        { when: '0–9', value: 'Dull' },
        { when: '10+', value: 'Sly' },
      ],
    },
  ],
  kinds: [{ key: 'bogle', label: 'Bogle' }],
  powers: [
    { key: 'chill', label: 'Chill', description: 'Frost follows it.' },
    { key: 'wail', label: 'Wail', description: 'It is heard for a mile.' },
  ],
  strength: { hitDice: 'count(body)' },
})

export const bogle = (fields = {}) =>
  newSheet('bogle', { might: 10, size: 'l', body: '7d8+3', cunning: 13, ...fields })

/** A spirit's figures by key. */
export const figuresIn = (definition, sheet) =>
  Object.fromEntries(
    systemFrom(definition)
      .spirit.derive(sheet, DEFAULT_RULES)
      .map(({ key, value }) => [key, value]),
  )
