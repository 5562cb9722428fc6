<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { host } from '@renderer/core/host'
import { useBackupStatus, useLibrary } from '@renderer/core/storage'
import { AppButton, AppDialog, AppForm, TextField } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { counted } from '@shared/base/text'
import { waitFor } from '../task'

const open = defineModel<boolean>('open', { required: true })

const backups = useBackupStatus()
const library = useLibrary()
const hasDialog = computedAsync(async () => (await host.info()).kind === 'electron')
const second = computed(() => backups.status?.second)
const typed = ref('')

async function choose(): Promise<void> {
  await waitFor('Copying backups', host.chooseSecondFolder(typed.value.trim()))
  // The folder may hold campaigns from another computer.
  await Promise.all([backups.refresh(), library.refresh()])
  if (library.findings.length === 0) return
  showToast({
    message: `${counted(library.findings.length, 'campaign')} in the backups can be seen under “All campaigns”.`,
  })
}

async function drop(): Promise<void> {
  await host.dropSecondFolder()
  await backups.refresh()
}
</script>

<template>
  <AppDialog v-model:open="open" title="Second backup folder">
    <template v-if="second">
      <p class="path">{{ second.folder }}</p>
      <p v-if="second.problem" class="notice">
        {{ second.problem }} Backups will catch up once that is mended.
      </p>
      <p v-else class="muted">Every backup is copied there too.</p>
      <div><AppButton @click="drop">Stop using this folder</AppButton></div>
    </template>
    <AppForm v-else class="stack" @submit="choose">
      <p class="muted">
        Copies on a USB stick or in a synced folder outlive this computer’s disk. Campaigns already backed up
        there are offered for restoring.
      </p>
      <TextField
        v-if="!hasDialog"
        v-model="typed"
        label="Full path of the folder"
        hint="Such as /Volumes/Stick or E:\Games. A browser cannot look for it."
      />
      <div>
        <AppButton type="submit" :icon="FolderOpen" :disabled="!hasDialog && !typed.trim()">
          {{ hasDialog ? 'Choose a folder' : 'Use this folder' }}
        </AppButton>
      </div>
    </AppForm>
  </AppDialog>
</template>

<style scoped>
.path {
  overflow-wrap: anywhere;
}
</style>
