import type { Draft } from '@shared/campaign'
import { defineSystem } from '../defined'

const figure = (key, label, formula, place = 'lines') => ({ key, label, type: 'figure', formula, place })
const POWERS = { key: 'powers', label: 'Powers', type: 'list', abilities: true, from: '1' }

/** A system that a GM might make. All that players must not learn from it says HUSH. */
export const HOLLOW = defineSystem({
  id: 'hollow-id',
  name: 'Hollow Hills',
  summary: 'HUSH: our own game.',
  spirit: {
    fields: [
      { key: 'dread', label: 'Dread', place: 'row', from: '2 * strength + 1', hint: 'HUSH' },
      // Once called Grit.
      { key: 'grit', label: 'Nerve', place: 'row', from: '3' },
      { key: 'bite', label: 'Bite', type: 'dice', from: '1d6' },
      {
        key: 'type',
        label: 'Type',
        type: 'choice',
        from: '"Cold"',
        options: [{ key: 'cold', label: 'Cold' }, { key: 'HUSH king' }],
      },
      { key: 'notes', label: 'Manner', type: 'text' },
      figure('vigour', 'Vigour', 'dread * 3 + grit'),
      POWERS,
      { key: 'bane', label: 'HUSH bane', type: 'text', place: 'hidden' },
      { key: 'debt', label: 'HUSH debt', place: 'hidden' },
      { key: 'tricks', label: 'HUSH tricks', type: 'list', abilities: true, place: 'hidden' },
      figure('toll', 'HUSH toll', 'tolls(debt)'),
      { key: 'old', label: 'HUSH of old', type: 'text', removed: true },
    ],
    sections: [{ key: 'hidden', label: 'HUSH lore', secret: true }],
    pools: [{ key: 'essence', label: 'Essence', formula: 'vigour', refillsAtDawn: true }],
    rolls: [{ key: 'frighten', label: 'Frighten', dice: '1d20 + dread', target: '15' }],
  },
  mortal: {
    fields: [
      { key: 'faith', label: 'Faith', place: 'row', from: '4' },
      figure('calm', 'Calm', 'faith * 5'),
      { key: 'sin', label: 'HUSH sin', type: 'text', place: 'hidden' },
    ],
    sections: [{ key: 'hidden', label: 'HUSH past', secret: true }],
    pools: [{ key: 'calm', label: 'Calm', formula: 'calm' }],
  },
  tables: [{ key: 'tolls', label: 'HUSH tolls', rows: [{ when: '0', value: 'HUSH' }] }],
  kinds: [
    { key: 'wight', label: 'Wight' },
    { key: 'lord', label: 'Barrow lord', description: 'HUSH' },
  ],
  powers: [
    { key: 'chill', label: 'Chill', description: 'Breath freezes.' },
    { key: 'doom', label: 'Doom', description: 'A death is foretold.' },
  ],
  strength: { tier: 'floor(dread / 2)' },
})

const pick = (name, entryId = null) => ({ entryId, name, detail: '', amount: null })

/** Adds it, with a spirit of tier 2 and a mortal, both revealed. */
export function addHollow(draft: Draft): void {
  draft.put('systems', HOLLOW)
  draft.updateSettings({ systems: [...draft.campaign.settings.systems, HOLLOW.id] })
  const open = {
    dread: 5,
    grit: 2,
    bite: '2d4',
    type: 'cold',
    notes: 'Slow',
    powers: [pick('Chill', 'chill')],
  }
  const secret = { bane: 'HUSH iron', debt: 3, tricks: [pick('HUSH step')], old: 'HUSH' }
  draft.put('spirits', {
    id: 'wight',
    name: 'Hill wight',
    kind: 'Wight',
    revealed: true,
    sheets: { [HOLLOW.id]: { kind: 'wight', fields: { ...open, ...secret } } },
  })
  draft.put('mortals', {
    id: 'sexton',
    name: 'Hill sexton',
    revealed: true,
    sheets: { [HOLLOW.id]: { fields: { faith: 4, sin: 'HUSH' } } },
  })
}
