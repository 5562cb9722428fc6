import pLimit from 'p-limit'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { host } from '@renderer/core/host'
import { showError, showToast } from '@renderer/core/ui/overlays/toasts'
import type { CampaignHead, WholeCampaign } from '@shared/archive'
import type { Campaign, Id } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { byName } from '@shared/base/text'
import { useBackupStatus } from './saving/backup-status'
import { useCampaign } from './campaign-store'
import { asNewCampaign, revised } from './copies'
import type { CampaignDatabase } from './database'
import { usePreference } from './preferences'
import { canRecover, recover, survey, upgrade, type Finding } from './recovery'
import { WriteQueue, type SaveTargets } from './saving/write-queue'

/** All the campaigns on this computer. */
export const useLibrary = defineStore('library', () => {
  const store = useCampaign()
  const backups = useBackupStatus()
  const heads = shallowRef<CampaignHead[]>([])
  const findings = shallowRef<Finding[]>([])
  const lastOpened = usePreference('campaign', z.string(), '')
  const lastWriter = usePreference('writer', z.string(), '')
  const damaged = new Set<Id>()
  let targets: SaveTargets

  const all = computed(() =>
    heads.value
      .map((head) => (head.id === store.id ? { ...head, name: store.campaign.settings.name } : head))
      .sort(byName),
  )

  // Two quick clicks must not open one campaign while another is half closed.
  const turn = pLimit(1)
  const inTurn =
    <Args extends unknown[], Result>(work: (...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      turn(() => work(...args))

  function list(head: CampaignHead): void {
    heads.value = [...heads.value.filter(({ id }) => id !== head.id), head]
  }

  async function refresh(): Promise<void> {
    const found = await survey(targets, damaged)
    for (const warning of found.warnings) showError(new InputError(warning))
    heads.value = found.heads
    // The open campaign may be in mid-edit, and its write queue watches over it.
    findings.value = found.findings.filter(({ id }) => id !== store.id)
    if (store.queue) list(store.queue.head)
  }

  async function close(): Promise<void> {
    const { queue } = store
    if (!queue) return
    await queue.flush()
    if (queue.atRisk)
      throw new InputError(
        'This campaign has changes that are not saved anywhere yet. Export it before you leave.',
      )
    queue.stop()
    store.hide()
    list(queue.head)
    // A failure stays in the backup status, and the host tries again.
    Promise.allSettled([host.backUp(queue.head.id, 'closed')])
    if (queue.saving.waiting.value || queue.overtaken.value) await refresh()
  }

  function show(head: CampaignHead, campaign: Campaign): void {
    const queue = new WriteQueue(targets, head, campaign)
    store.show(head.id, campaign, queue)
    list(head)
    lastOpened.value = head.id
    lastWriter.value = queue.writer
    Promise.allSettled([queue.flush().then(() => host.backUp(head.id, 'opened'))])
  }

  async function load(id: Id): Promise<{ whole: WholeCampaign; campaign: Campaign }> {
    try {
      return await targets.database.open(id)
    } catch (error) {
      damaged.add(id)
      await close()
      await refresh()
      throw new InputError('That campaign is damaged in the database.', { cause: error })
    }
  }

  async function open(id: Id): Promise<void> {
    if (id === store.id) return
    // The campaign that is open stays open until the next has loaded.
    const { whole, campaign } = await load(id)
    const head = await upgrade(targets, whole)
    await close()
    show(head, campaign)
  }

  /** Stores a new campaign, and opens it. */
  async function add(campaign: Campaign): Promise<void> {
    const whole = asNewCampaign(campaign)
    await targets.database.replace(whole)
    list(whole.head)
    await close()
    show(whole.head, campaign)
  }

  async function setDeleted(id: Id, deletedAt: number | null): Promise<void> {
    if (id === store.id) await close()
    if (deletedAt === null) await fetchIfOnlyOnDisk(id)
    const { whole } = await load(id)
    const changed = { ...whole, head: revised(whole.head, { deletedAt }) }
    await targets.database.replace(changed)
    list(changed.head)
    // If this fails, the next start finds the database ahead and sends it.
    await Promise.allSettled([host.storeCampaign(changed, deletedAt === null ? 'opened' : 'deleted')])
  }

  async function fetchIfOnlyOnDisk(id: Id): Promise<void> {
    const stored = (await targets.database.heads()).find((head) => head.id === id)
    const listed = heads.value.find((head) => head.id === id)
    if (stored?.lineage[0].number !== listed?.lineage[0].number)
      await recover(targets, { id, kind: 'behind' })
  }

  /** Deletes a campaign and its backups for good. */
  async function erase(id: Id): Promise<void> {
    await host.eraseBackups(id)
    await targets.database.remove(id)
    heads.value = heads.value.filter((head) => head.id !== id)
    findings.value = findings.value.filter((finding) => finding.id !== id)
  }

  /** Returns whether the campaign has become several. */
  async function recoverOne(finding: Finding): Promise<boolean> {
    const ourName = await recover(targets, finding)
    damaged.delete(finding.id)
    if (finding.kind !== 'diverged' && !ourName) return false
    const ours = ourName ? ` The edits made here are in “${ourName}”.` : ''
    showToast({
      message: `“${finding.name}” was edited in two places, and both versions are now listed.${ours}`,
    })
    return true
  }

  /** Recovers all that can be, and goes back to the open campaign, or the only one, unless it has been split. */
  async function recoverAll(): Promise<void> {
    const wasOpen = store.queue?.head.id
    await close()
    await refresh()
    const wanted = findings.value.filter(canRecover)
    const split = new Set<Id>()
    for (const finding of wanted) if (await recoverOne(finding).catch(showError)) split.add(finding.id)
    await Promise.all([refresh(), backups.refresh()])
    const next = wasOpen ?? (wanted.length === 1 ? wanted[0]?.id : undefined)
    if (next ? !split.has(next) : split.size === 0) await reopen(next)
  }

  async function reopen(id = lastOpened.value): Promise<void> {
    const fit = heads.value.some((head) => head.id === id && head.deletedAt === null)
    if (fit && !findings.value.some(canRecover)) await open(id)
  }

  async function start(database: CampaignDatabase): Promise<void> {
    targets = { database, disk: host }
    await refresh()
    // The window closed with its last edit in the journal alone. Finishing that save needs no asking.
    const unfinished = findings.value.find(
      ({ kind, writer }) => kind === 'behind' && writer === lastWriter.value,
    )
    if (unfinished) await recover(targets, unfinished).then(refresh, showError)
    // Only now is it certain that this window has no undo history, which could still need an image.
    Promise.allSettled([host.sweepImages(await database.heads())])
    await reopen().catch((error: unknown) => damaged.size > 0 || showError(error))
  }

  async function lookAgain(): Promise<void> {
    await store.queue?.flush()
    await refresh()
  }

  // Work on the open campaign is offered as it is. Any other has to be compared with the database.
  watch(
    () => JSON.stringify(backups.elsewhere.filter(({ id }) => id !== store.id)),
    () => turn(() => targets && lookAgain()).catch(showError),
  )
  watch(
    () => store.queue?.overtaken.value,
    (overtaken) => overtaken && inTurn(close)(),
  )

  return {
    campaigns: computed(() => all.value.filter(({ deletedAt }) => deletedAt === null)),
    trashed: computed(() => all.value.filter(({ deletedAt }) => deletedAt !== null)),
    findings,
    /** The names of the campaigns whose backups hold work that this window lacks, the open one included. */
    awaitingRestore: computed(() => [
      ...(backups.elsewhere.some(({ id }) => id === store.id) ? [store.campaign.settings.name] : []),
      ...findings.value.filter(canRecover).map(({ name }) => name),
    ]),
    start: inTurn(start),
    refresh: inTurn(lookAgain),
    open: inTurn(open),
    close: inTurn(close),
    add: inTurn(add),
    read: inTurn(async (id: Id) => (id === store.id ? store.campaign : (await load(id)).campaign)),
    discard: inTurn((id: Id) => setDeleted(id, Date.now())),
    restore: inTurn((id: Id) => setDeleted(id, null)),
    erase: inTurn(erase),
    recoverAll: inTurn(recoverAll),
  }
})
