import type { Draft, InputOf } from '@shared/campaign'
import { mortal, place, spirit } from './refs'
import { at } from './veil'

/** The last truth is a clue short of three, to show the warning. */
const TRUTHS: (InputOf<'truths'> & { clues: InputOf<'clues'>[] })[] = [
  {
    id: 'barred',
    name: 'The priest barred the doors',
    notes: 'She meant to keep the water out. If someone says it to her kindly, she will stop counting.',
    clues: [
      {
        id: 'no-bodies',
        name: 'Nobody was washed out',
        notes: 'The flood carried off every hen-house in the parish, yet not one body ever left the chapel.',
        sources: [place('marrow-fen'), spirit('reed')],
        foundAt: at('1021-9-13 19:30'),
        revealed: true,
      },
      {
        id: 'oak-bar',
        name: 'An oak bar, on the inside',
        notes:
          'A diver finds the doors whole and the bar in its brackets. A priest’s stole is knotted round it.',
        sources: [place('chapel'), spirit('mere')],
      },
      {
        id: 'latches',
        name: 'She always did latch things',
        notes: '“Our Annis would shut a gate on a bee,” says Gran, and then will not say another word.',
        sources: [spirit('gran')],
      },
    ],
  },
  {
    id: 'silenced',
    name: 'The bell’s clapper lies under the inn',
    notes:
      '[[Reeve Hobb]] sold the bell, but could not bear to hear it again. He hid its clapper in [[The Salt Cellar]].',
    clues: [
      {
        id: 'receipt',
        name: 'A founder’s receipt',
        notes:
          '“Bought of a boy, one bell, wet, no tongue.” The boy gave his address as the Gaff and Lantern.',
        sources: [place('saltgate'), spirit('miller')],
      },
      {
        id: 'rope-scars',
        name: 'Rope scars on both palms',
        notes:
          'The reeve eats in his gloves. Asked why, he looks towards Saltgate, and not towards the mere.',
        sources: [mortal('reeve')],
        foundAt: at('1021-9-14 13:00'),
        revealed: true,
      },
      {
        id: 'knocking',
        name: 'Knocking at the hour of prayer',
        notes: 'Guests in the back rooms hear it through the floor: nine strokes, a pause, and nine more.',
        sources: [place('gaff'), spirit('cask')],
      },
    ],
  },
  {
    id: 'collected',
    name: 'The old king was collected',
    notes: 'Nobody had mourned him for forty years, so [[Mislaid]] took him in. The chapel is next.',
    clues: [
      {
        id: 'label',
        name: 'A label on an empty bier',
        notes: 'Tied on with grey thread: “King, one. Unclaimed. Apply below.”',
        sources: [place('barrow')],
      },
      {
        id: 'odd-glove',
        name: 'An odd glove on the tideline',
        notes: 'It is full of barrow earth, and a royal signet is caught in one finger.',
        sources: [place('strand')],
      },
    ],
  },
]

export function addMystery(draft: Draft): void {
  for (const { clues, ...truth } of TRUTHS) {
    const truthId = draft.put('truths', truth).id
    for (const clue of clues) draft.put('clues', { ...clue, truthId })
  }
}
