<script setup lang="ts">
import { Download, RefreshCw } from '@lucide/vue'
import { ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { openExport } from '@renderer/features/exporting'
import { MarkdownField } from '@renderer/features/notes'
import type { Session } from '@shared/campaign'
import { redraftRecap, writeRecap } from '@shared/players/recap'

const { session } = defineProps<{ session: Session }>()

const store = useCampaign()
const asking = ref(false)

const write = (text: string): unknown =>
  store.edit('Edit the recap', (draft) => writeRecap(draft, session.id, text))

function redraft(where?: 'after'): void {
  asking.value = false
  const before = session.recap
  const after = store.edit('Draft the recap again', (draft) => redraftRecap(draft, session, where))
  if (after?.recap === before)
    showToast({ message: 'Nothing more that players know of happened in this session.' })
}
</script>

<template>
  <section class="stack" aria-label="Player recap">
    <MarkdownField
      class="recap"
      label="Recap"
      placeholder="Tell the players what happened"
      :model-value="session.recap"
      @update:model-value="write"
    />
    <div class="row wrap">
      <AppButton
        variant="primary"
        :icon="Download"
        :disabled="!session.recap.trim()"
        @click="openExport({ subject: 'recap', sessionId: session.id })"
        >Export the recap…</AppButton
      >
      <AppButton :icon="RefreshCw" @click="session.recapEdited ? (asking = true) : redraft()"
        >Draft again</AppButton
      >
    </div>
    <AppDialog v-model:open="asking" title="Draft the recap again">
      <p>You have edited this recap. The new draft can go below your words, or take their place.</p>
      <template #actions>
        <AppButton variant="danger" @click="redraft()">Replace my words</AppButton>
        <AppButton variant="primary" @click="redraft('after')">Add it below</AppButton>
      </template>
    </AppDialog>
  </section>
</template>

<style scoped>
.recap {
  --text-height: 6rem;
  --text-padding: var(--space-3) var(--space-4);
  font: 1.0625rem / 1.5 var(--font-serif);
  font-variant-numeric: lining-nums;
}
</style>
