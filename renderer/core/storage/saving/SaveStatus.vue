<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useTimestamp } from '@vueuse/core'
import { computed } from 'vue'
import { runCommand } from '@renderer/core/commands'
import AppButton from '@renderer/core/ui/AppButton.vue'
import AppPopover from '@renderer/core/ui/overlays/AppPopover.vue'
import { useBackupStatus } from './backup-status'
import { useCampaign } from '../campaign-store'
import { formatAge } from '../when'

const store = useCampaign()
const backups = useBackupStatus()
const now = useTimestamp({ interval: 20_000 })

const saveProblem = computed(() => store.queue?.saving.problem.value)
const second = computed(() => backups.status?.second)

const warning = computed(() => {
  if (saveProblem.value) return 'Not saved'
  if (backups.problem) return 'Saved · not backed up'
  return second.value?.problem ? 'Saved · second folder behind' : null
})

const age = computed(() => backups.lastBackup && formatAge(backups.lastBackup, now.value))
const state = computed(() => (store.saving && !saveProblem.value ? 'Saving…' : (warning.value ?? 'Saved')))
</script>

<template>
  <AppPopover label="Saving and backups" align="end">
    <template #trigger>
      <button
        type="button"
        class="item small status"
        :aria-label="state"
        :class="{ warning, failed: saveProblem }"
      >
        <TriangleAlert v-if="warning" :size="14" />
        <span role="status">{{ state }}</span>
        <span v-if="!warning && age" class="backed"
          >· backed up <span class="age">{{ age }}</span></span
        >
      </button>
    </template>
    <div class="details stack">
      <p v-if="saveProblem" class="notice danger">
        {{ saveProblem }} Your changes are kept in this window{{
          backups.problem ? '' : ' and in the journal'
        }}, and Veilkeeper keeps trying.
      </p>
      <p v-if="backups.problem" class="notice">
        Backups are failing. {{ backups.problem }} They will catch up once that is mended.
      </p>
      <p v-if="second?.problem" class="notice">
        Backups are not reaching {{ second.folder }}. {{ second.problem }} They will catch up once that is
        mended.
      </p>
      <p v-if="!warning">
        Every change is stored as you make it, in the database and in a journal on disk.
        <template v-if="age">Last backup: {{ age }}.</template>
      </p>
      <div class="row wrap">
        <AppButton v-if="saveProblem" variant="primary" @click="store.queue?.flush()">Try again</AppButton>
        <AppButton @click="runCommand('campaign.export')">Export campaign file</AppButton>
        <AppButton @click="runCommand('go.backups')">Show backups</AppButton>
      </div>
    </div>
  </AppPopover>
</template>

<style scoped>
.status {
  justify-content: flex-end;
  gap: var(--space-1);
  width: auto;
  color: var(--text-muted);
  white-space: nowrap;
}
/* Wide enough for either word, so that typing does not shake the bar. */
[role='status'] {
  min-width: 4.2em;
  text-align: right;
}
.warning {
  color: var(--warning);
  font-weight: 600;
}
.failed {
  color: var(--danger);
}
.details {
  width: 340px;
}
@media (max-width: 1300px) {
  .age {
    display: none;
  }
}
@media (max-width: 900px) {
  .backed {
    display: none;
  }
}
</style>
