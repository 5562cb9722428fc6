import type { Draft, InputOf } from '@shared/campaign'
import { DAY } from '@shared/world/calendar'
import { court, spirit } from './refs'
import { at } from './veil'

type Step = Omit<InputOf<'plotSteps'>, 'plotId' | 'order'>

const PLOTS: (InputOf<'plots'> & { steps: Step[] })[] = [
  {
    id: 'last-name',
    name: 'The Last Name on the Roll',
    owner: spirit('annis'),
    start: at('1021-9-14 21:00'),
    notes:
      'One parishioner is missing. If he will not come to the service, the service will come to [[Marrow Fen]].',
    secrets: 'Ringing the bell ends it. So does [[Reeve Hobb]] answering to his name, but he would drown.',
    steps: [
      {
        id: 'summons',
        name: 'A child is sent to fetch him',
        locationId: 'marrow-fen',
        trigger: { kind: 'date', at: at('1021-9-19 23:00') },
        words: 'The Chorister goes from door to door, asking whether his brother can come out.',
        omen: 'Small wet footprints climb every ladder in the village.',
        effects: [{ kind: 'move', spiritId: 'choirboy', locationId: 'marrow-fen' }],
      },
      {
        id: 'doors',
        name: 'The doors rise from the water',
        locationId: 'chapel',
        trigger: { kind: 'veil', locationId: 'chapel', dc: 7 },
        words: 'The mere draws back as far as the porch. The doors are shut, and someone is leaning on them.',
        omen: 'The eels leave the mere overland, all in one night.',
        effects: [
          { kind: 'veil', locationId: 'chapel', amount: -6, duration: 60 * DAY },
          { kind: 'clue', clueId: 'oak-bar' },
        ],
      },
      {
        id: 'visiting',
        name: 'The priest visits her parish',
        locationId: 'marrow-fen',
        trigger: { kind: 'manifestation' },
        words: 'She walks under the stilts with the roll in her hand, and adds everyone born since.',
        omen: 'Sleepers answer “Here” in the night, one house after another.',
        effects: [
          { kind: 'move', spiritId: 'annis', locationId: 'marrow-fen' },
          { kind: 'attitude', spiritId: 'reed', attitude: 'neutral' },
        ],
      },
      {
        id: 'second-flood',
        name: 'The second flood',
        locationId: 'marrow-fen',
        trigger: {
          kind: 'condition',
          condition: { kind: 'all', of: [{ kind: 'moon', moonId: 'moon', phase: 'new' }, { kind: 'night' }] },
        },
        words: 'The water comes up through the floors without a sound. By morning the pews are full.',
        omen: 'Every door in the village swells in its frame, and will not open.',
        effects: [
          { kind: 'veil', locationId: 'marrow-fen', amount: -4 },
          { kind: 'attitude', spiritId: 'mere', attitude: 'hostile' },
        ],
      },
    ],
  },
  {
    id: 'unclaimed',
    name: 'Forty Years Unclaimed',
    owner: court('finders'),
    start: at('1021-9-14 21:00'),
    notes:
      'The chapel’s forty years are nearly up. The Finders mean to have all of it, and that includes its bell.',
    secrets: 'Anyone born in the parish can stop them, by claiming the chapel aloud with all that it owes.',
    steps: [
      {
        id: 'notice',
        name: 'The bailiff serves notice',
        locationId: 'saltgate',
        trigger: { kind: 'date', at: at('1021-9-24 12:00') },
        words: 'Jack comes to town, and nails the bell’s bill of sale to the harbour tower.',
        omen: 'Floury footprints lead out of Saltgate, so something has walked in.',
        effects: [
          { kind: 'move', spiritId: 'miller', locationId: 'saltgate' },
          { kind: 'clue', clueId: 'receipt' },
        ],
      },
      {
        id: 'carters',
        name: 'The carters’ road is opened',
        locationId: 'barrow',
        trigger: {
          kind: 'condition',
          condition: {
            kind: 'all',
            of: [{ kind: 'moon', moonId: 'moon', phase: 'full' }, { kind: 'night' }],
          },
        },
        words: 'The back wall of the barrow swings open, and empty carts roll out of it until dawn.',
        omen: 'Nobody on the coast can find their keys.',
        effects: [
          { kind: 'crossing', crossingId: 'carters-road' },
          { kind: 'veil', locationId: 'barrow', amount: -4, duration: 14 * DAY, fading: true },
        ],
      },
      {
        id: 'search',
        name: 'The guard looks behind him',
        locationId: 'harrow-ford',
        trigger: { kind: 'after', minutes: 9 * DAY },
        words: 'The Housecarl sees the empty bier at last, and marches on the nearest town to search it.',
        omen: 'A war horn sounds under the hill, badly out of practice.',
        effects: [{ kind: 'move', spiritId: 'housecarl', locationId: 'harrow-ford' }],
      },
      {
        id: 'collection',
        name: 'Saltgate loses its bell',
        locationId: 'saltgate',
        trigger: { kind: 'after', minutes: 21 * DAY },
        words: 'The tower holds only a label. With no bell to steer by, the grain ships stay out in the fog.',
        omen: 'The harbour bell rings a little further away each day.',
        effects: [{ kind: 'veil', locationId: 'saltgate', amount: -5, duration: 30 * DAY, fading: true }],
      },
    ],
  },
]

export function addPlots(draft: Draft): void {
  for (const { steps, ...plot } of PLOTS) {
    const plotId = draft.put('plots', plot).id
    steps.forEach((step, index) => draft.put('plotSteps', { ...step, plotId, order: index + 1 }))
  }
}
