<script setup lang="ts">
import { Download, History } from '@lucide/vue'
import { computed } from 'vue'
import { host } from '@renderer/core/host'
import { canRecover, toCampaign, useLibrary, type Finding } from '@renderer/core/storage'
import AppButton from '@renderer/core/ui/AppButton.vue'
import { counted } from '@shared/base/text'
import EraseButton from '../EraseButton.vue'
import { exportCampaign } from '../files'
import { waitFor } from '../task'

const EXPLANATIONS: Record<Finding['kind'], string> = {
  missing: 'This window’s database does not have it, but the backups do.',
  damaged: 'It is damaged in this window’s database. The backups have a whole copy.',
  behind: 'The backups hold newer work than this window’s database. Restoring loses nothing.',
  diverged:
    'It was edited in two places, apart. Restoring keeps both: one becomes a campaign of its own, with a version number after its name.',
  newer: 'It was saved by a newer Veilkeeper, and has been left untouched. Update Veilkeeper to open it.',
  lost: 'No whole copy of it was found. If you have a campaign file or a second backup folder, open that.',
}

const library = useLibrary()
const recoverable = computed(() => library.findings.some(canRecover))
const heading = computed(() => {
  const unfit = library.findings.filter((finding) => !canRecover(finding)).length
  if (unfit > 0) return `${counted(unfit, 'campaign')} cannot be opened`
  if (library.findings.some(({ doubt }) => doubt)) return 'Part of the backups is damaged'
  return library.findings.some(({ kind }) => kind === 'diverged')
    ? 'Edited in two places'
    : 'Your work is in the backups'
})

const saveAsFile = async ({ id }: Finding): Promise<void> =>
  exportCampaign(toCampaign(await host.latestCampaign(id)))
</script>

<template>
  <section v-if="library.findings.length > 0" class="recovery notice stack" aria-label="Recovery">
    <h2>{{ heading }}</h2>
    <ul class="plain-list">
      <li v-for="finding in library.findings" :key="finding.id" class="row">
        <div class="grow">
          <h3>{{ finding.name }}</h3>
          <p class="muted">{{ EXPLANATIONS[finding.kind] }}</p>
          <p v-if="finding.doubt" class="strong">{{ finding.doubt }}</p>
          <details v-if="finding.passedOver.length > 0" class="muted small">
            <summary>{{ counted(finding.passedOver.length, 'damaged file') }} passed over</summary>
            <p>In the folder backups/{{ finding.id }}:</p>
            <p v-for="file in finding.passedOver" :key="file">{{ file }}</p>
          </details>
        </div>
        <AppButton
          v-if="canRecover(finding)"
          :icon="Download"
          :label="`Save the backup of ${finding.name} as a file`"
          @click="saveAsFile(finding)"
          >Save the backup</AppButton
        >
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
li {
  padding: var(--space-2) 0;
  border-top: 1px solid var(--border-strong);
  overflow-wrap: anywhere;
}
</style>
