import type { Draft, InputOf } from '@shared/campaign'
import { recordSightings } from '@shared/story/sightings'
import { DAY } from '@shared/world/calendar'
import { at } from './veil'

const HISTORY: (Omit<InputOf<'events'>, 'when'> & { on: string })[] = [
  {
    id: 'battle',
    name: 'Two armies meet',
    on: '788-6-9 05:00',
    locationId: 'crowfield',
    description: 'Both heralds fell in the first hour, so nobody could tell [[The Bannerman]] the result.',
  },
  {
    id: 'last-mourner',
    name: 'The old king’s last mourner dies',
    on: '981-9-11 02:00',
    locationId: 'barrow',
    description: 'She had brought flowers every spring. [[The Queen’s Finders]] made a note of the date.',
  },
  {
    id: 'flood',
    name: 'The chapel goes under',
    on: '981-9-21 18:00',
    locationId: 'chapel',
    description: 'The sea wall broke during evening prayer. [[Mother Annis Vey]] had just read the roll.',
  },
  {
    id: 'recast',
    name: 'A harbour bell is cast',
    on: '982-1-12 12:00',
    locationId: 'saltgate',
    description: 'The founder had the bronze cheap, and did not ask [[Reeve Hobb|the boy]] why it was wet.',
  },
]

/** What happened long ago, and what the rules say was seen in the past week. */
export function addHistory(draft: Draft): void {
  for (const { on, ...event } of HISTORY)
    draft.put('events', { ...event, when: { kind: 'once', start: at(on) } })
  const { clock } = draft.campaign.settings
  recordSightings(draft, [{ campaign: draft.campaign, start: clock - 7 * DAY, end: clock }])
}
