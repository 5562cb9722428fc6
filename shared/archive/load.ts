import {
  fromDocument,
  parseRecord,
  TABLE_NAMES,
  type Campaign,
  type IsValidated,
  type TrashEntry,
} from '@shared/campaign'
import { checkCampaignRules, checkRules } from '@shared/systems'
import { migrate, MIGRATIONS, NewerFormatError, type StoredTables } from './migrations'

function checkDeleted({ changes }: TrashEntry, campaign: Campaign): void {
  for (const { table: name, before, after } of changes) {
    const table = TABLE_NAMES.find((each) => each === name)
    for (const copy of [before, after])
      if (table && copy) checkRules(table, parseRecord(table, copy), campaign)
  }
}

interface LoadOptions {
  migrations?: typeof MIGRATIONS
  /** Spares such records a second validation, unless they need migrating. Their links are still checked. */
  isValidated?: IsValidated
}

/**
 * The one way from stored tables to a campaign, whether they come from the database, the backups or a file.
 * It migrates them, and throws an InputError unless every record, link, sheet and play state is whole.
 */
export function loadCampaign(
  tables: StoredTables,
  format: number,
  { migrations = MIGRATIONS, isValidated }: LoadOptions = {},
): Campaign {
  const present = migrations.length + 1
  if (format > present) throw new NewerFormatError('The campaign')
  const isSpared = format === present ? isValidated : undefined
  const campaign = fromDocument(migrate(tables, format, migrations), isSpared)
  checkCampaignRules(campaign, isSpared)
  for (const entry of campaign.trash.values()) if (!isSpared?.(entry)) checkDeleted(entry, campaign)
  return campaign
}
