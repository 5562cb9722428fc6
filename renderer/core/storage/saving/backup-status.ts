import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { host } from '@renderer/core/host'
import type { BackupStatus } from '@shared/archive'
import { useCampaign } from '../campaign-store'

const ASK_EVERY_MS = 3000

/** How the backups stand, kept fresh. */
export const useBackupStatus = defineStore('backup-status', () => {
  const store = useCampaign()
  const status = shallowRef<BackupStatus | null>(null)

  async function refresh(): Promise<void> {
    // A host that is out of reach shows as the journal's problem, as soon as there is an edit to lose.
    status.value = await host.backupStatus().catch(() => status.value)
  }

  const lastBackup = computed(() => (store.id === null ? undefined : status.value?.lastBackups[store.id]))

  useIntervalFn(refresh, ASK_EVERY_MS, { immediateCallback: true })
  watch(
    () => store.saving,
    (saving) => saving || lastBackup.value !== undefined || refresh(),
  )

  return {
    status,
    lastBackup,
    elsewhere: computed(() => status.value?.elsewhere ?? []),
    /** Counts the GM's requests for a backup, including those that needed none. */
    timesAsked: ref(0),
    problem: computed(() => store.queue?.journalling.problem.value ?? status.value?.problem ?? null),
    refresh,
  }
})
