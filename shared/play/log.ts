import type { Campaign, Draft, LogEntry } from '@shared/campaign'
import { byIdentity } from '@shared/memo'

/** Adds to the log at the campaign's clock, after everything already there. */
export function writeLog(draft: Draft, title: string, lines: string[] = []): void {
  const { log, settings } = draft.campaign
  const sequence = [...log.values()].reduce((last, entry) => Math.max(last, entry.sequence), 0) + 1
  draft.put('log', { at: settings.clock, sequence, title, lines })
}

export const inTimeOrder = byIdentity((log: Campaign['log']): readonly LogEntry[] =>
  [...log.values()].sort((a, b) => a.at - b.at || a.sequence - b.sequence),
)
