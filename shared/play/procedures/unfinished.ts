import type { Campaign, Draft, Unfinished } from '@shared/campaign'

/** A campaign has one record of unfinished play, and only while there is some. */
const NONE: Unfinished = { id: 'unfinished', action: null, encounter: null }

export const unfinishedIn = ({ unfinished }: Campaign): Unfinished => unfinished.get(NONE.id) ?? NONE

export function setUnfinished(draft: Draft, patch: Partial<Omit<Unfinished, 'id'>>): void {
  const next = { ...(draft.get('unfinished', NONE.id) ?? NONE), ...patch }
  if (next.action ?? next.encounter) draft.put('unfinished', next)
  else draft.remove('unfinished', [next.id])
}
