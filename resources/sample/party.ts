import { DAY } from '@shared/world/calendar'
import type { Draft, InputOf } from '@shared/campaign'
import { picksNamed } from '@shared/rules'
import { at } from './veil'

const IN_THE_PARTY = { role: 'pc', locationId: 'marrow-fen', revealed: true } as const

const MORTALS: InputOf<'mortals'>[] = [
  {
    id: 'wren',
    name: 'Wren Teasel',
    ...IN_THE_PARTY,
    notes: 'A shaman who was taught at [[Osier Ring]], home for the first time in six years.',
    sheets: {
      mythras: {
        fields: {
          str: 9,
          con: 12,
          siz: 10,
          dex: 13,
          int: 14,
          pow: 16,
          cha: 14,
          rank: 'Shaman',
          tradition: 'otter lodge',
          trance: 72,
          binding: 70,
          willpower: 64,
          endurance: 48,
          influence: 55,
          insight: 60,
          perception: 58,
        },
      },
      veil: { fields: { hd: '4', willBonus: 3, sensitive: true } },
    },
  },
  {
    id: 'corin',
    name: 'Corin Ashlock',
    ...IN_THE_PARTY,
    notes: 'A toll guard from [[Harrow Ford]], who lends his body to the river’s knight.',
    sheets: {
      veil: { fields: { hd: '4', ac: '4 [15]', hp: 22, attacks: '1 × spear (1d6)', willBonus: 0 } },
      osr: { fields: { level: 4, con: 13 } },
      runequest: { fields: { pow: 12, cha: 11, int: 11, skill: 40, hp: 13 } },
    },
  },
  {
    id: 'odile',
    name: 'Sister Odile',
    ...IN_THE_PARTY,
    notes: 'Sent by the [[Abbey of the Last Lamp]] to find out why the fen has stopped sending its dead.',
    sheets: {
      veil: { fields: { hd: '3', willBonus: 5 } },
      osr: { fields: { level: 3, con: 10 } },
      runequest: { fields: { pow: 16, cha: 14, int: 15, skill: 75, hp: 10, binder: true } },
      rip: {
        fields: {
          paths: [{ name: 'Shamanic', amount: 2 }],
          focus: 'a lamp on a chain',
          prepared: picksNamed('Banish Spirit', 'Spirit Sight', 'Ward Against Spirits', 'Hold'),
        },
      },
    },
  },
  {
    id: 'reeve',
    name: 'Reeve Hobb',
    locationId: 'marrow-fen',
    secrets: 'As a boy he climbed out of the chapel by the bell rope, and sold the bell that winter.',
  },
]

const BONDS: InputOf<'bonds'>[] = [
  {
    id: 'eels',
    kind: 'pact',
    spiritId: 'reed',
    mortalId: 'reeve',
    terms: 'No child of the village is lost in the fen.',
    spiritOwes: 'Safe paths',
    mortalOwes: 'The first eel of the week',
    since: at('1003-3-21'),
    due: at('1021-9-16 06:00'),
    every: 7 * DAY,
  },
  {
    id: 'river',
    kind: 'pact',
    spiritId: 'toll',
    mortalId: 'corin',
    terms: 'She fights through him, and he keeps her bridge.',
    spiritOwes: 'Her strength, when called',
    mortalOwes: 'A tenth of his pay',
    since: at('1019-5-2'),
    due: at('1021-10-1 06:00'),
    every: 30 * DAY,
  },
  {
    id: 'errand',
    kind: 'service',
    system: 'mythras',
    spiritId: 'gran',
    mortalId: 'wren',
    terms: 'For one good piece of advice.',
    mortalOwes: 'Lay her sister to rest before the equinox',
    since: at('1021-9-2'),
    due: at('1021-9-21 18:00'),
  },
]

const NOTES: InputOf<'notes'>[] = [
  {
    id: 'start',
    name: 'Start here',
    notes: [
      'In seven days it will be forty years since the [[Drowned Chapel]] went under, and the Veil there is wearing through.',
      '',
      '## Things to try',
      '',
      '1. In the **Atlas**, point anywhere to read the Veil, then drag the time slider to 03:30.',
      '2. Switch to the spirit face, and follow the crossing from the chapel.',
      '3. In **Readings**, ask the forecast when the Veil is next thinnest.',
      '4. In the **Roster**, open [[Mother Annis Vey]] and click any number.',
      '5. At the **Table**, let her try a Veil Check. Undo takes back anything.',
      '6. In **Story**, read [[The Last Name on the Roll]], then let a week pass and see what stirs.',
    ].join('\n'),
  },
]

export function addParty(draft: Draft): void {
  for (const mortal of MORTALS) draft.put('mortals', mortal)
  for (const bond of BONDS) draft.put('bonds', bond)
  for (const note of NOTES) draft.put('notes', note)
  draft.updateSettings({
    scene: {
      locationId: 'chapel',
      party: { mapId: 'coast', at: [312, 160] },
      spiritIds: ['annis'],
      mortalIds: ['wren', 'corin', 'odile'],
    },
  })
}
