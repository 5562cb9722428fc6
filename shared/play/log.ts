import { sessionUnderWay, type Campaign, type Draft, type LogEntry } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'

export type NewLogEntry = Pick<LogEntry, 'at' | 'title' | 'lines'> & Partial<Pick<LogEntry, 'id'>>

/** Adds to the log, after everything already there. It reads the whole log, so give it all entries at once. */
export function appendToLog(draft: Draft, entries: readonly NewLogEntry[]): void {
  if (entries.length === 0) return
  const sessionId = sessionUnderWay(draft.campaign)?.id
  let sequence = 0
  for (const entry of draft.campaign.log.values()) sequence = Math.max(sequence, entry.sequence)
  for (const entry of entries) draft.put('log', { ...entry, sequence: ++sequence, sessionId })
}

/** Adds one entry, at the campaign's clock. */
export const writeLog = (draft: Draft, title: string, lines: string[] = []): void =>
  appendToLog(draft, [{ at: draft.campaign.settings.clock, title, lines }])

export const inTimeOrder = byIdentity((log: Campaign['log']): readonly LogEntry[] =>
  [...log.values()].sort((a, b) => a.at - b.at || a.sequence - b.sequence),
)
