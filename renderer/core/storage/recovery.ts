import {
  advance,
  compareLineages,
  hasRevision,
  FORMAT_VERSION,
  loadCampaign,
  MIGRATIONS,
  type CampaignHead,
  type DiskCampaign,
  type WholeCampaign,
} from '@shared/archive'
import { toDocument, type Campaign, type Id } from '@shared/campaign'
import { InputError, messageOf } from '@shared/base/errors'
import { asNewCampaign, toCampaign, withRemark } from './copies'
import { formatMoment } from './when'
import type { SaveTargets } from './saving/write-queue'

/** A campaign that cannot simply be opened. */
export interface Finding {
  id: Id
  name: string
  /** How the database's copy stands against the backups; `lost` if no whole backup is left either. */
  kind: 'missing' | 'damaged' | 'behind' | 'diverged' | 'newer' | 'lost'
  /** Damaged backups, newer than the one on offer. */
  passedOver: string[]
  /** Says that the copy on offer may lack the latest work. */
  doubt?: string
  /** Who made the last edit that the disk has. */
  writer?: string
}

export const canRecover = ({ kind }: Finding): boolean => kind !== 'newer' && kind !== 'lost'

export interface Survey {
  /** Those that are fit to open, and those in the trash. */
  heads: CampaignHead[]
  findings: Finding[]
  /** What the GM should know, though it stops nothing from opening. */
  warnings: string[]
}

/**
 * Compares the database with the backups. What only the database has goes to the disk at once. What only the
 * disk has is reported, and waits for the GM. `damaged` lists campaigns that failed to load.
 */
export async function survey(targets: SaveTargets, damaged: ReadonlySet<Id> = new Set()): Promise<Survey> {
  const stored = new Map((await targets.database.heads()).map((head) => [head.id, head]))
  const result: Survey = { heads: [], findings: [], warnings: [] }
  // With the host out of reach the GM can still work. The write queue shows the fault, and catches up.
  const backedUp = await targets.disk.surveyBackups().catch((error: unknown) => {
    result.warnings.push(`The backups could not be checked. ${messageOf(error)}`)
    return []
  })
  const onDisk = new Map(backedUp.map((campaign) => [campaign.id, campaign]))
  for (const id of new Set([...stored.keys(), ...onDisk.keys()])) {
    const [ours, theirs] = [stored.get(id), onDisk.get(id)]
    const kind = compareCopies(ours, theirs, damaged.has(id))
    const doubt =
      theirs?.doubtAfter === undefined
        ? undefined
        : `Check that it has your work since ${formatMoment(theirs.doubtAfter)}.`
    if (kind === 'ahead') await Promise.allSettled([sendToDisk(targets, id)])
    if ((kind === 'missing' || kind === 'behind') && theirs?.head?.deletedAt) {
      // Nobody needs telling about a campaign that they deleted. It is fetched if it leaves the trash.
      result.heads.push(theirs.head)
    } else if (kind === 'same' || kind === 'ahead') {
      if (ours) result.heads.push(ours)
      if (doubt && ours?.deletedAt === null)
        result.warnings.push(
          `Part of the backups of “${ours.name}” is damaged, and this window’s copy is in use. ${doubt}`,
        )
    } else {
      const name = (theirs?.head ?? ours)?.name ?? 'A campaign whose name cannot be read'
      result.findings.push({
        id,
        name,
        kind,
        passedOver: theirs?.passedOver ?? [],
        doubt,
        writer: theirs?.head?.lineage[0].writer,
      })
    }
  }
  return result
}

function compareCopies(
  ours: CampaignHead | undefined,
  theirs: DiskCampaign | undefined,
  damaged: boolean,
): Finding['kind'] | 'same' | 'ahead' {
  if (theirs?.newer || (ours?.format ?? 0) > FORMAT_VERSION) return 'newer'
  if (damaged) return theirs?.head ? 'damaged' : 'lost'
  if (!theirs?.head) return !ours && theirs?.passedOver.length ? 'lost' : ours ? 'ahead' : 'same'
  if (theirs.forked) return 'diverged'
  return ours ? compareLineages(ours.lineage, theirs.head.lineage) : 'missing'
}

async function sendToDisk({ database, disk }: SaveTargets, id: Id): Promise<void> {
  const whole = await database.load(id)
  // A damaged copy must never become the newest backup.
  toCampaign(whole)
  await disk.storeCampaign(whole, 'opened')
}

/**
 * Takes the disk's latest copy into the database. Every other history becomes a campaign of its own. If this
 * window's is one of those, its new name is returned.
 */
export async function recover(
  targets: SaveTargets,
  { id, kind }: Pick<Finding, 'id' | 'kind'>,
): Promise<string | undefined> {
  const { database, disk } = targets
  const [latest, ...others] = await disk.readHistories(id)
  const campaign = toCampaign(latest)
  const stored = (await database.heads()).find((head) => head.id === id)
  const holdsOurs = ({ head }: WholeCampaign): boolean =>
    !!stored && hasRevision(head.lineage, stored.lineage[0])
  // A copy that seemed damaged gets another try, since the fault may have passed.
  const onlyHere = stored && ![latest, ...others].some(holdsOurs) && (await tryToLoad(targets, id, kind))
  let ourName = onlyHere ? await keepApart(targets, onlyHere) : undefined
  for (const other of others) {
    const alreadyKept = onlyHere && hasRevision(stored.lineage, other.head.lineage[0])
    const name = alreadyKept ? undefined : await keepApart(targets, toCampaign(other))
    if (holdsOurs(other) && !holdsOurs(latest)) ourName ??= name
    await disk.setAside(other)
  }
  // An older format stays as it is, until `upgrade` has backed it up.
  const tables = latest.head.format === FORMAT_VERSION ? toDocument(campaign) : latest.tables
  await database.replace({ ...latest, tables })
  // If this fails, the write queue sends it when the campaign is opened.
  await Promise.allSettled([disk.storeCampaign(latest, 'opened')])
  return ourName
}

const tryToLoad = ({ database }: SaveTargets, id: Id, kind: Finding['kind']): Promise<Campaign | null> =>
  database
    .load(id)
    .then(toCampaign)
    .catch((error: unknown) => {
      if (kind === 'damaged' || error instanceof InputError) return null
      throw error
    })

/** Gives the copy's name. That travels to every computer on the second folder, so it must be true on all of them. */
async function keepApart({ database, disk }: SaveTargets, campaign: Campaign): Promise<string> {
  const names = new Set((await database.heads()).map(({ name }) => name))
  let number = 2
  while (names.has(withRemark(campaign, `version ${number}`).settings.name)) number++
  const whole = asNewCampaign(withRemark(campaign, `version ${number}`))
  await database.replace(whole)
  // If this fails, the next survey finds the database ahead and sends it.
  await Promise.allSettled([disk.storeCampaign(whole, 'created')])
  return whole.head.name
}

/** Throws an InputError unless a backup now holds all of this copy. */
async function backUpBeforeUpgrade({ disk }: SaveTargets, whole: WholeCampaign): Promise<void> {
  try {
    if (!(await disk.storeCampaign(whole, 'migration')))
      throw new InputError('The backups hold work on it that was done elsewhere.')
    await disk.backUp(whole.head.id, 'migration')
  } catch (error) {
    throw new InputError(
      `“${whole.head.name}” must be backed up before this version of Veilkeeper opens it, and was left as it is. ${messageOf(error)}`,
      { cause: error },
    )
  }
}

/** Brings a stored campaign to the present format, in one transaction, once that is whole and the old is backed up. */
export async function upgrade(
  targets: SaveTargets,
  whole: WholeCampaign,
  migrations = MIGRATIONS,
): Promise<CampaignHead> {
  const format = migrations.length + 1
  if (whole.head.format === format) return whole.head
  const tables = toDocument(loadCampaign(whole.tables, whole.head.format, { migrations }))
  await backUpBeforeUpgrade(targets, whole)
  // Two computers that upgrade the same copy get the same records, so they reach the same revision too.
  const { lineage } = whole.head
  const head = { ...whole.head, format, lineage: advance(lineage, `${lineage[0].writer}>${format}`) }
  await targets.database.replace({ head, tables })
  return head
}
