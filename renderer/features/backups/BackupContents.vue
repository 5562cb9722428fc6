<script setup lang="ts">
import { Bookmark, Copy, History } from '@lucide/vue'
import { onMounted, onUnmounted, ref, shallowRef } from 'vue'
import { addCampaign, unpackCampaign, waitFor } from '@renderer/features/campaigns'
import { host } from '@renderer/core/host'
import { formatMoment, useBackupStatus, useCampaign } from '@renderer/core/storage'
import { AppButton, AppForm, NameField, ProgressBar } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import type { BackupInfo } from '@shared/archive'
import { diffCampaigns, summariseCampaign, type Campaign, type Draft } from '@shared/campaign'
import { messageOf } from '@shared/base/errors'
import { bringBackInPlace } from '@shared/world/maps'
import type { RecordComparison } from './comparison'
import RecordBrowser from './RecordBrowser.vue'
import { REASONS } from './wording'

const { backup, reload } = defineProps<{
  backup: { file: string; info: BackupInfo }
  reload(): Promise<void>
}>()

const store = useCampaign()
const status = useBackupStatus()
const campaignId = backup.info.head.id
const contents = shallowRef<Campaign>()
const problem = ref('')
const label = ref(backup.info.label)
const leaving = new AbortController()

onMounted(async () => {
  try {
    contents.value = (
      await unpackCampaign(await host.readBackup(campaignId, backup.file), leaving.signal)
    ).campaign
  } catch (error) {
    problem.value = messageOf(error)
  }
})
onUnmounted(() => leaving.abort())

async function name(): Promise<void> {
  await host.nameBackup(campaignId, backup.file, label.value.trim())
  await reload()
}

/** A restore is an ordinary edit, after a backup. So it can be undone, and no earlier save can overtake it. */
async function restore(
  what: string,
  change: (draft: Draft, from: Campaign) => void,
  verbatim = false,
): Promise<void> {
  const from = contents.value
  await waitFor('Backing up first', store.backUp('restore'))
  if (!from || store.id !== campaignId) return
  const before = store.campaign
  const accepted = store.edit(
    `Restore ${what}`,
    (draft) => {
      change(draft, from)
      return true
    },
    { verbatim },
  )
  if (store.campaign !== before) showToast({ message: `Restored ${what}.`, action: store.undoAction() })
  else if (accepted) showToast({ message: 'There was nothing to restore.' })
  await status.refresh()
}

const restoreAll = (): Promise<void> =>
  restore('the whole campaign', (draft, from) => draft.apply(diffCampaigns(draft.original, from)), true)

async function restoreCopy(backup: Campaign): Promise<void> {
  await addCampaign(backup, 'restored')
  showToast({ message: 'This is the restored copy. The original is in the campaign menu.' })
}

const restoreOne = ({ table, id, name }: RecordComparison): Promise<void> =>
  restore(`“${name}”`, (draft, from) => bringBackInPlace(draft, from, table, id))
</script>

<template>
  <section class="contents stack gap-3" aria-label="Selected backup">
    <div class="row wrap">
      <div class="grow title">
        <h2>{{ backup.info.label || formatMoment(backup.info.takenAt) }}</h2>
        <p class="muted">
          {{ REASONS[backup.info.reason] }}{{ contents ? ` · ${summariseCampaign(contents)}` : '' }}
        </p>
      </div>
      <template v-if="contents">
        <AppButton :icon="Copy" @click="restoreCopy(contents)">Restore as a copy</AppButton>
        <AppButton :icon="History" @click="restoreAll">Restore whole campaign</AppButton>
      </template>
    </div>
    <AppForm class="row naming align-start" @submit="name">
      <NameField
        v-model="label"
        class="grow"
        label="Backup name"
        hide-label
        placeholder="Name it to keep it for good"
        optional
      />
      <AppButton type="submit" :icon="Bookmark" :disabled="label.trim() === backup.info.label">
        {{ backup.info.label && !label.trim() ? 'Stop keeping' : 'Keep' }}
      </AppButton>
    </AppForm>
    <RecordBrowser v-if="contents" :backup="contents" @bring-back="restoreOne" />
    <p v-else-if="problem" class="notice danger">This backup cannot be restored. {{ problem }}</p>
    <ProgressBar v-else label="Reading the backup" />
  </section>
</template>

<style scoped>
.contents {
  min-height: 0;
  padding: var(--space-4);
}
.title {
  flex-basis: 240px;
}
.naming {
  max-width: 420px;
}
</style>
