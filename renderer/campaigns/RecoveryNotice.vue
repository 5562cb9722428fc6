<script setup lang="ts">
import { Download, History } from '@lucide/vue'
import { computed } from 'vue'
import { host } from '@renderer/host'
import { canRecover, toCampaign, useLibrary, type Finding } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import EraseButton from './EraseButton.vue'
import { exportCampaign } from './files'
import { waitFor } from './task'

const EXPLANATIONS: Record<Finding['kind'], string> = {
  missing: 'It is not in this window’s database, which is new or has been erased. The backups have it.',
  damaged: 'It is damaged in this window’s database. The backups have a whole copy.',
  behind: 'The backups hold newer work than this window’s database. Restoring loses nothing.',
  diverged: 'It was edited both here and elsewhere. Restoring keeps both, as two campaigns.',
  newer: 'It was saved by a newer Veilkeeper, and has been left untouched. Update Veilkeeper to open it.',
  lost: 'No whole copy of it was found. If you have a campaign file or a second backup folder, open that.',
}

const library = useLibrary()
const recoverable = computed(() => library.findings.some(canRecover))

const saveAsFile = async ({ id }: Finding): Promise<void> =>
  exportCampaign(toCampaign(await host.latestCampaign(id)))
</script>

<template>
  <section v-if="library.findings.length > 0" class="recovery notice stack" aria-label="Recovery">
    <h2>{{ recoverable ? 'Your work is in the backups' : 'Some campaigns cannot be opened' }}</h2>
    <ul class="plain-list stack">
      <li v-for="finding in library.findings" :key="finding.id" class="row">
        <div class="grow">
          <h3>{{ finding.name }}</h3>
          <p>{{ EXPLANATIONS[finding.kind] }}</p>
          <p v-if="finding.passedOver.length > 0" class="small">
            Damaged and passed over: {{ finding.passedOver.join(', ') }}
          </p>
        </div>
        <AppButton
          v-if="canRecover(finding)"
          variant="ghost"
          :icon="Download"
          :label="`Save ${finding.name} as a file`"
          @click="saveAsFile(finding)"
        />
        <EraseButton v-else-if="finding.kind === 'lost'" :campaign="finding" />
      </li>
    </ul>
    <div v-if="recoverable">
      <AppButton variant="primary" :icon="History" @click="waitFor('Restoring', library.recoverAll())">
        Restore from backups
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.recovery {
  gap: var(--space-3);
  padding: var(--space-4);
}
</style>
