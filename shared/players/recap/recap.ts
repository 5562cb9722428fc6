import type { Campaign, Draft, Id, Session, Settings } from '@shared/campaign'
import { endSession } from '@shared/story/sessions'
import { formatDate } from '@shared/world/calendar'
import type { Names } from '@shared/world/prose'
import type { Pages } from '@shared/world/prose/markdown'
import { playerView } from '../edition'
import { draftRecap } from './draft-recap'

/** Stores the GM's own wording. A recap that is wiped has nothing left to lose. */
export const writeRecap = (draft: Draft, id: Id, recap: string): Session =>
  draft.update('sessions', id, { recap, recapEdited: recap.trim() !== '' })

/** Puts a new draft in place of the recap, or after it. */
export function redraftRecap(
  draft: Draft,
  session: Session,
  where: 'instead' | 'after' = 'instead',
): Session {
  const recap = draftRecap(draft.campaign, session)
  return where === 'after'
    ? writeRecap(draft, session.id, `${session.recap.trimEnd()}\n\n${recap}`.trim())
    : draft.update('sessions', session.id, { recap, recapEdited: false })
}

/** Ends a session and drafts its recap, unless the GM has already written in it. */
export function endWithRecap(draft: Draft, id: Id): Session {
  const session = endSession(draft, id)
  return session.recapEdited ? session : redraftRecap(draft, session)
}

export interface ToldRecap {
  campaignName: string
  title: string
  markdown: string
  /** What its links lead to. */
  names: Names
  /** What its embeds show. */
  pages: Pages
}

/** A recap as players may read it. A session's name is as secret as any other, until it is revealed. */
export function toldRecap(campaign: Campaign, session: Session | undefined): ToldRecap {
  const players = playerView(campaign)
  const { name, calendar } = players.get('settings', 'settings') as Settings
  const time = session?.end ?? session?.start ?? null
  const byDate = time === null ? 'Recap' : `Recap of ${formatDate(calendar, time)}`
  return {
    campaignName: name,
    title: players.get('sessions', session?.id ?? null)?.name ?? byDate,
    markdown: players.tell.prose(session?.recap ?? ''),
    names: players.tell.names,
    pages: players.pages,
  }
}
