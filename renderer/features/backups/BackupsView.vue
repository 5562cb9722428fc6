<script setup lang="ts">
import { Download, HardDrive, Save } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { SecondFolderDialog } from '@renderer/features/campaigns'
import { runCommand } from '@renderer/core/commands'
import { host } from '@renderer/core/host'
import { useQueryValue } from '@renderer/core/navigation'
import { useBackupStatus, useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState, SegmentedControl, ViewFrame } from '@renderer/core/ui'
import { compareLineages, type BackupListing } from '@shared/archive'
import BackupContents from './BackupContents.vue'
import BackupList from './BackupList.vue'
import TrashList from './TrashList.vue'

const PAGES = [
  { value: 'backups', label: 'Backups' },
  { value: 'trash', label: 'Trash' },
]

const store = useCampaign()
const status = useBackupStatus()
const show = useQueryValue('show')
const page = computed({ get: () => show.value ?? 'backups', set: (value) => (show.value = value) })
const choosingFolder = ref(false)

const backups = shallowRef<BackupListing[] | null>(null)
// The queue is not reactive, but its head moves on whenever the campaign does.
const now = computed(() => store.campaign && store.queue?.head.lineage)
// A backup is chosen by when it was taken, since naming a backup renames its file, and two computers may use one number.
const chosen = ref<number>()
const selected = computed(() => {
  const whole = backups.value?.flatMap(({ file, info }) => (info ? [{ file, info }] : [])) ?? []
  return (
    whole.find(({ info }) => info.takenAt === chosen.value) ??
    // A backup that is the same as now has nothing to bring back.
    whole.find(({ info }) => now.value && compareLineages(info.head.lineage, now.value) !== 'same') ??
    whole[0]
  )
})

async function reload(): Promise<void> {
  if (store.id) backups.value = await host.listBackups(store.id)
  chosen.value = selected.value?.info.takenAt
}

watch([() => status.lastBackup, () => status.elsewhere.length], reload, { immediate: true })
// A backup that the GM has just asked for is the one that they would name.
watch(
  () => status.timesAsked,
  async () => {
    await reload()
    chosen.value = backups.value?.find(({ info }) => info)?.info?.takenAt
  },
)
</script>

<template>
  <ViewFrame title="Backups">
    <template #tools><SegmentedControl v-model="page" label="Show" :options="PAGES" /></template>
    <template #actions>
      <AppButton :icon="HardDrive" @click="choosingFolder = true">Second folder</AppButton>
      <AppButton :icon="Download" @click="runCommand('campaign.export')">Export campaign file</AppButton>
      <AppButton variant="primary" :icon="Save" @click="runCommand('backups.now')">Back up now</AppButton>
    </template>
    <TrashList v-if="page === 'trash'" />
    <div v-else-if="backups?.length" class="panes">
      <BackupList :backups="backups" :selected="selected?.file" :now="now" @select="chosen = $event" />
      <BackupContents v-if="selected" :key="selected.info.takenAt" :backup="selected" :reload="reload" />
    </div>
    <EmptyState
      v-else-if="backups"
      :icon="Save"
      title="No backups yet"
      text="Veilkeeper takes one when you open and close a campaign, and every five minutes while you edit."
    >
      <AppButton @click="runCommand('backups.now')">Take the first backup</AppButton>
    </EmptyState>
    <SecondFolderDialog v-model:open="choosingFolder" />
  </ViewFrame>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(280px, 22vw, 310px) minmax(0, 1fr);
  height: 100%;
}
</style>
