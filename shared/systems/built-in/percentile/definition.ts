import { range } from 'es-toolkit'
import type { z } from 'zod'
import type { rollDefinition } from '@shared/campaign'
import { defineSystem } from '../../defined'
import { abilityLists, entries, figure, group, list, lookup, number, text, type WrittenField } from '../parts'
import { PLAIN_POWERS } from '../powers'

const UNLISTED = { place: 'unlisted' }

/** Each characteristic, with what the generator gives it, and its half and fifth. */
const characteristics = (rolled: Record<string, [from?: string, to?: string]>): WrittenField[] =>
  group(
    'Characteristics',
    Object.entries(rolled).flatMap(([key, [from, to]]) => [
      number(key, key.toUpperCase(), {
        place: 'row',
        beside: [`${key}Half`, `${key}Fifth`],
        min: 0,
        from,
        to,
      }),
      figure(`${key}Half`, `Half ${key.toUpperCase()}`, `floor(${key} / 2)`, UNLISTED),
      figure(`${key}Fifth`, `Fifth of ${key.toUpperCase()}`, `floor(${key} / 5)`, UNLISTED),
    ]),
  )

/** A thing with no CON has no hit points, and one with no STR no build. */
const FIGURES = [
  figure('hp', 'Hit Points', 'if(con > 0, floor((con + siz) / 10))', { spellings: ['HP'] }),
  figure('magicPoints', 'Magic Points', 'floor(pow / 5)', { spellings: ['MP'] }),
  figure('damageBonus', 'Damage Bonus', 'if(build > 1, dice(build - 1, 6), smallBonus(build))', {
    spellings: ['DB'],
  }),
  figure(
    'build',
    'Build',
    'if(str > 0, if(str + siz > 204, 2 + ceil((str + siz - 204) / 80), smallBuild(str + siz)))',
  ),
]

const skills = list('skills', 'Skills', { amount: 'Chance', unit: '%' })

const POOLS = [
  { key: 'hp', label: 'Hit Points', formula: 'hp' },
  { key: 'magicPoints', label: 'Magic Points', formula: 'magicPoints', refillsAtDawn: true },
]

const FUMBLE = { label: 'Fumble', formula: 'if(target < 50, 96, 100)', fails: true }

const check = (...among: string[]): z.input<typeof rollDefinition> => ({
  key: 'check',
  label: 'Characteristic or skill roll',
  type: 'under',
  dice: '1d100',
  target: 'chosen',
  among: ['str', 'con', 'siz', 'dex', 'int', 'pow', 'app', 'edu', ...among, 'skills'],
  degrees: [
    { label: 'Hard success', formula: 'floor(target / 2)' },
    { label: 'Extreme success', formula: 'floor(target / 5)' },
    { label: 'Critical success', formula: '1' },
    FUMBLE,
  ],
})

const LISTS = { attacks: 'Attacks', powers: 'Powers', spells: 'Spells' }
const spiritLists = abilityLists(LISTS, { powers: { from: '1', to: '2 + floor(strength / 100)' } })
const mortalLists = abilityLists({ attacks: 'Attacks', spells: 'Spells' })
const [LOW, HIGH]: [[string], [string]] = [['3d6 * 5'], ['(2d6 + 6) * 5']]

export const definition = defineSystem({
  id: 'percentile',
  name: 'Percentile horror',
  summary: 'Characteristics out of 100, with half and fifth values, magic points and Sanity loss.',
  credit: 'Percentile horror follows the arithmetic of the seventh edition of Chaosium’s Call of Cthulhu.',
  spirit: {
    fields: [
      ...characteristics({
        str: [],
        con: [],
        siz: [],
        dex: LOW,
        int: HIGH,
        pow: ['strength - 10', 'strength + 10'],
        app: [],
        edu: [],
      }),
      ...group('In a fight', [
        ...FIGURES,
        text('move', 'Move', { spellings: ['MOV'], from: '"8"' }),
        text('attacksPerRound', 'Attacks per round'),
        text('armor', 'Armor', { spellings: ['Armour'] }),
        skills,
        text('sanityLoss', 'Sanity Loss', {
          hint: 'On a success and on a failure, such as 1/1D6.',
          from: 'usualLoss(strength)',
        }),
        ...spiritLists.fields,
      ]),
    ],
    sections: spiritLists.sections,
    pools: POOLS,
    rolls: [check()],
  },
  mortal: {
    fields: [
      text('occupation', 'Occupation', { place: 'subtitle' }),
      ...characteristics({
        str: LOW,
        con: LOW,
        siz: HIGH,
        dex: LOW,
        int: HIGH,
        pow: LOW,
        app: LOW,
        edu: HIGH,
      }),
      ...group('In a fight', [
        ...FIGURES,
        number('san', 'Sanity', { spellings: ['SAN'], min: 0, max: 99, from: 'pow' }),
        number('luck', 'Luck', { min: 0, max: 99, from: LOW[0] }),
        text('move', 'Move', { spellings: ['MOV'], from: '"8"' }),
        text('armor', 'Armor', { spellings: ['Armour'] }),
        skills,
        ...mortalLists.fields,
      ]),
    ],
    sections: mortalLists.sections,
    pools: [
      ...POOLS,
      { key: 'san', label: 'Sanity', formula: 'san' },
      { key: 'luck', label: 'Luck', formula: 'luck' },
    ],
    rolls: [
      check('luck'),
      { key: 'sanity', label: 'Sanity roll', type: 'under', dice: '1d100', target: 'san', degrees: [FUMBLE] },
    ],
  },
  tables: [
    lookup('smallBuild', 'Build by STR and SIZ', [
      [0, -2],
      [65, -1],
      [85, 0],
      [125, 1],
      [165, 2],
    ]),
    lookup('smallBonus', 'Damage bonus by build', [
      [-2, -2],
      [-1, -1],
      [0, 0],
      [1, '1d4'],
    ]),
    lookup('usualLoss', 'Sanity loss by POW', [
      [0, '0/1D3'],
      [35, '0/1D6'],
      [65, '1/1D6'],
      [95, '1/1D8'],
      [125, '1/1D10'],
      [155, '1D4/2D8'],
    ]),
  ],
  kinds: entries({
    ghost: ['Ghost', 'One of the dead, held by something left undone.'],
    poltergeist: ['Poltergeist', 'A force that is known only by what it moves.'],
    presence: ['Presence', 'Something that was never alive.'],
  }),
  powers: PLAIN_POWERS,
  strength: {
    label: 'POW',
    tier: 'max(0, floor((pow - 5) / 30))',
    levels: range(20, 291, 30).map((value) => ({ value, label: `POW ${value}` })),
  },
})
