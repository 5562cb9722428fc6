import type { Draft, InputOf } from '@shared/campaign'
import { redraftRecap } from '@shared/players/recap'
import { mortal, place, spirit } from './refs'
import { at } from './veil'

const clue = (id: string) => ({ table: 'clues', id }) as const

const PAST: InputOf<'sessions'> = {
  id: 'first-night',
  name: 'Session 1: A bell under the water',
  order: 1,
  start: at('1021-9-13 09:00'),
  end: at('1021-9-14 21:00'),
  notes: 'Get them from [[Saltgate]] to the fen, and end at the door of the [[Drowned Chapel]].',
  secrets: '[[Reeve Hobb]] will pay them to go away. Let them wonder why.',
  pins: [place('gaff'), place('marrow-fen'), place('eel-mill'), spirit('reed'), mortal('reeve')],
  beats: [
    { kind: 'visited', what: place('gaff') },
    { kind: 'revealed', what: { table: 'notes', id: 'rumours' } },
    { kind: 'visited', what: place('harrow-ford') },
    { kind: 'visited', what: place('marrow-fen') },
    { kind: 'appeared', what: spirit('reed') },
    { kind: 'revealed', what: spirit('reed') },
    { kind: 'found', what: clue('no-bodies') },
    { kind: 'appeared', what: mortal('reeve') },
    { kind: 'found', what: clue('rope-scars') },
    { kind: 'visited', what: place('chapel') },
    { kind: 'revealed', what: { table: 'courts', id: 'congregation' } },
  ],
}

const LOG: [time: string, title: string, annotation?: string][] = [
  ['1021-9-13 09:00', 'The party hears the talk at the Gaff and Lantern'],
  ['1021-9-13 14:00', 'Corin pays the toll at Harrow Ford', 'In buttons. The river will remember.'],
  ['1021-9-13 19:30', 'Wren asks the reeds about the flood'],
  [
    '1021-9-14 13:00',
    'Dinner with the reeve, who keeps his gloves on',
    'Odile saw his palms, and said nothing.',
  ],
  ['1021-9-14 21:00', 'The party wades out to the chapel, and hears singing'],
]

const TONIGHT: InputOf<'sessions'> = {
  id: 'second-night',
  name: 'Session 2: The third hymn',
  order: 2,
  notes: 'Open on the singing. If anyone dives, they find [[An oak bar, on the inside]].',
  pins: [
    place('marrow-fen'),
    place('chapel'),
    spirit('annis'),
    spirit('reed'),
    { table: 'notes', id: 'start' },
    clue('oak-bar'),
  ],
}

export function addSessions(draft: Draft): void {
  redraftRecap(draft, draft.put('sessions', PAST))
  LOG.forEach(([time, title, annotation], index) => {
    const sequence = index + 1
    draft.put('log', {
      id: `entry-${sequence}`,
      at: at(time),
      sequence,
      title,
      annotation,
      sessionId: PAST.id,
    })
  })
  draft.put('sessions', TONIGHT)
}
