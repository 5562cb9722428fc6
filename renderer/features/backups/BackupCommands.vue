<script setup lang="ts">
import { Save, Trash2 } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { waitFor } from '@renderer/features/campaigns'
import { useCommands } from '@renderer/core/commands'
import { useBackupStatus, useCampaign } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'

const store = useCampaign()
const backups = useBackupStatus()
const router = useRouter()

async function backUp(): Promise<void> {
  await backups.refresh()
  const before = backups.lastBackup
  await waitFor('Backing up', store.backUp('asked')).finally(backups.refresh)
  backups.timesAsked++
  showToast({
    message: backups.lastBackup === before ? 'The last backup already holds everything.' : 'Backed up.',
  })
}

useCommands('Campaign', [
  {
    id: 'backups.now',
    label: 'Back up now',
    icon: Save,
    shortcuts: ['mod+s'],
    whileTyping: true,
    run: backUp,
  },
  {
    id: 'backups.trash',
    label: 'Open the trash',
    icon: Trash2,
    run: () => router.push('/backups?show=trash'),
  },
])
</script>

<template><slot /></template>
