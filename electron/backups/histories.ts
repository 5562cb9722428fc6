import { hasRevision, extendLineage, sameRevision, type Lineage, type Revision } from '@shared/archive'
import type { JournalFile, EditRun } from './journal'
import type { WholeBackup } from './backup-store'

/** A state of a campaign that the files can rebuild: a backup, and the journals that lead on from it. */
export interface DiskHistory {
  lineage: Lineage
  backup: WholeBackup
  journals: JournalFile[]
}

export const backupsHolding = (backups: readonly WholeBackup[], revision: Revision): WholeBackup[] =>
  backups.filter(({ head }) => hasRevision(head.lineage, revision))

/** Whether this work has been kept as a campaign of its own, and so is offered no more. */
export const isSetAside = (backups: readonly WholeBackup[], revision: Revision): boolean =>
  backupsHolding(backups, revision).some(({ reason }) => reason === 'set-aside')

const leadsOn = ({ from, to }: EditRun, revision: Revision): boolean =>
  sameRevision(from, revision) ||
  (revision.writer === to.writer && from.number < revision.number && revision.number < to.number)

/** Every history that no other continues, longest first. There are several if computers worked apart. */
export function latestHistories(
  backups: readonly WholeBackup[],
  journals: readonly JournalFile[],
): DiskHistory[] {
  const histories: DiskHistory[] = backups.map((backup) => ({
    lineage: backup.head.lineage,
    backup,
    journals: [],
  }))
  const runs = journals
    .flatMap((file) => file.runs.map((run) => ({ file, run })))
    .sort((a, b) => a.run.from.number - b.run.from.number)
  for (const { file, run } of runs) {
    const start = histories.find(({ lineage }) => leadsOn(run, lineage[0]))
    if (!start || histories.some(({ lineage }) => hasRevision(lineage, run.to))) continue
    histories.push({
      lineage: extendLineage(start.lineage, run.to),
      backup: start.backup,
      journals: start.journals.at(-1) === file ? start.journals : [...start.journals, file],
    })
  }
  // Each is compared with all that are longer, since the longest may have forgotten its writer.
  return histories
    .sort((a, b) => b.lineage[0].number - a.lineage[0].number)
    .filter(
      ({ lineage }, index, all) => !all.slice(0, index).some((it) => hasRevision(it.lineage, lineage[0])),
    )
}

/** Two backups must hold all of a journal before it goes, so that damage to the newer loses nothing. */
export const isSpent = ({ runs }: JournalFile, backups: readonly WholeBackup[]): boolean =>
  runs.length > 0 && runs.every(({ to }) => backupsHolding(backups, to).length >= 2)
